import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Entry, Warn } from "../server-config.ts";
import type { Environment } from "../variables.ts";

export interface ConfigFile {
  document: unknown;
  /** Absolute. A text that came without a name counts as a file in the current folder. */
  path: string;
}

export interface EntryContext extends ConfigFile {
  /** The server's key in the file. */
  name: string;
  env: Environment;
  warn: Warn;
}

/** How one MCP client writes its configuration. */
export interface Client {
  /** The entries by name. */
  servers(file: ConfigFile): Record<string, unknown>;
  /** Puts an entry into the common shape, with its variables replaced. Keys that it does not know stay. */
  translate(entry: Entry, context: EntryContext): Entry;
}

const PROJECT_SETTINGS = [".vscode", ".cursor", ".gemini", ".zed", ".opencode"];

/** The folder that a client has open when it reads this file, and in which it starts the servers. */
export function projectOf(path: string): string | undefined {
  const folder = dirname(path);
  return PROJECT_SETTINGS.includes(basename(folder)) && dirname(folder) !== homedir() ? dirname(folder) : undefined;
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (parent, key) => (isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    value,
  );
}

/** The object at this place, or an empty one. */
export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  const table = at(value, ...keys);
  return isObject(table) ? table : {};
}

/** Seconds as milliseconds. What is no number is left for the entry's check to refuse. */
export function fromSeconds(seconds: unknown): unknown {
  return Number(seconds) > 0 ? Number(seconds) * 1000 : seconds;
}
