// What the command line shares. Nothing here, or under /internal/…, is a promise to other programs.
export { followFiles } from "./configuration/follow.ts";
export { readConfigurations } from "./configuration/read.ts";
