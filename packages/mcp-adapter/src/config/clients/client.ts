import { isObject } from "@toolshape/schema-ast/internal";
import type { OtherFile, OtherFiles } from "../other-files.ts";
import type { Entry, Warn } from "../server-config.ts";
import type { Environment } from "../variables.ts";

export interface ConfigFile {
  document: unknown;
  /** Absolute. A text that came without a name counts as a file in the current folder. */
  path: string;
  /** The folder that the client works in. */
  cwd: string;
  env: Environment;
  others: OtherFiles;
}

export interface EntryContext extends ConfigFile {
  /** The server's key in the file. */
  name: string;
  /** All entries of the file. */
  entries: Record<string, unknown>;
  /** What the client's `settings` gave. */
  settings: OtherFile[];
  warn: Warn;
}

/** How one MCP client writes its configuration. */
export interface Client {
  /** Absent where the file does not tell one client from another. */
  name?: string;
  /** The entries by name. */
  servers(file: ConfigFile): Record<string, unknown>;
  /** The other files whose restrictions the client applies to this one's servers. */
  settings?(file: ConfigFile): OtherFile[];
  /**
   * Puts an entry into the common shape, with its variables replaced. Keys that it does not know stay.
   * It gives nothing for a server that the client would not start.
   */
  translate(entry: Entry, context: EntryContext): Entry | undefined;
}

/** The gateway cannot tell which of a client's agents or profiles is calling. */
export function warnOfOwnRules({ warn }: EntryContext, owner: string): void {
  warn("ignored_key", `has other tools for ${owner}, which only its client can tell apart`);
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
