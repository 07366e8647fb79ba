import { fromRoot } from "./paths.ts";

/** With this in its environment, a program strips the types of its files and compiles them only once. */
export const COMPILE_CACHE: Record<string, string> = { NODE_COMPILE_CACHE: fromRoot(".cache/compiled") };

export interface StdioEntry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** A configuration's entry for a server that runs on this Node. */
export function onNode(...args: string[]): StdioEntry {
  return { command: process.execPath, args, env: COMPILE_CACHE };
}
