export { parseData } from "./parse-data.ts";
export { readText, type TextFile } from "./read-text.ts";
export { describeSystemError } from "./system-error.ts";
