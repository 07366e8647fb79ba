export { type ConsoleOptions, type ConsolePage, createConsole } from "./create-console.ts";
export type { Viewer } from "./viewer.ts";
