// Moving entries between two texts.
import { isDeepStrictEqual } from "node:util";
import { at, tableAt } from "@toolshape/mcp-adapter/internal";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Syntax, Table } from "./syntax.ts";

export const NOT_EDITABLE =
  "its servers cannot be edited safely. Does a key stand twice, or are they in an inline table?";

/** What a user may have written into a moved entry, and most clients do not know. */
const OWN_KEYS = ["enabledTools", "disabledTools", "toolRules", "openapi"];

/** What happens in one table of a client's file. */
export interface Move {
  table: Table;
  names: string[];
  gateway: { name: string; entry: object };
}

export interface Texts {
  client: string;
  moved: string;
}

/** The tables of servers in a client's file, or in a moved one. */
export function tablesOf(document: unknown): Table[] {
  const hasNested = isObject(at(document, "mcp", "servers"));
  const ofProjects = Object.keys(tableAt(document, "projects")).map((folder) => ["projects", folder, "mcpServers"]);
  return [
    ["mcpServers"],
    ["mcp_servers"],
    ["servers"],
    ["mcp.servers"],
    ["context_servers"],
    hasNested ? ["mcp", "servers"] : ["mcp"],
    ...ofProjects,
  ].filter((table) => serversIn(document, table).length > 0);
}

/** The folder of a table under Claude Code's `projects`. */
export function projectOf([first, folder]: Table): string | undefined {
  return first === "projects" ? folder : undefined;
}

/** `mcp` also holds settings. */
export function serversIn(document: unknown, table: Table): string[] {
  const entries = tableAt(document, ...table);
  return Object.keys(entries).filter((name) => isObject(entries[name]) && `${table},${name}` !== "mcp,timeout");
}

export function ownKeysOf(entry: unknown): string[] {
  return OWN_KEYS.filter((key) => at(entry, key) !== undefined);
}

/** An entry replaces one of its name that was moved earlier. */
export function movedOut(syntax: Syntax, texts: Texts, moves: Move[]): Texts {
  return moves.reduce(({ client, moved }, { table, names, gateway }) => {
    const isInPlace = holdsSame(at(syntax.read(client, ""), ...table, gateway.name), gateway.entry);
    const { rest, blocks } = syntax.take(client, table, isInPlace ? names : [...names, gateway.name]);
    const servers = blocks.filter(({ name }) => name !== gateway.name);
    return {
      client: isInPlace ? rest : syntax.put(rest, table, [syntax.blockOf(client, table, gateway.name, gateway.entry)]),
      moved: servers.length > 0 ? syntax.put(syntax.take(moved, table, names).rest, table, servers) : moved,
    };
  }, texts);
}

export interface Edit {
  table: Table;
  name: string;
  /** Without it, the entry is gone. */
  entry?: unknown;
}

/** The last guard against damage: an edited text must say what the earlier one did, but for these entries. */
export function assertEdited(syntax: Syntax, before: string, after: string, edits: Edit[]): void {
  const expected = syntax.read(before, "") ?? {};
  for (const { table, name, entry } of edits) {
    let holder = tableAt(expected);
    for (const key of table) {
      holder[key] ??= {};
      holder = tableAt(holder, key);
    }
    if (entry === undefined) delete holder[name];
    else holder[name] = entry;
  }
  if (!holdsSame(withoutEmptyTables(readIfSound(syntax, after)), withoutEmptyTables(expected))) {
    throw new Error(NOT_EDITABLE);
  }
}

export function readIfSound(syntax: Syntax, text: string): unknown {
  try {
    return syntax.read(text, "");
  } catch {
    return undefined;
  }
}

/** TOML has a table only as long as it has an entry. */
function withoutEmptyTables(document: unknown): unknown {
  const isEmpty = (value: unknown): boolean => isObject(value) && Object.keys(value).length === 0;
  return document && Object.fromEntries(Object.entries(document).filter(([, value]) => !isEmpty(value)));
}

/** The parsers' objects have no prototype. */
export function holdsSame(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(structuredClone(one), structuredClone(other));
}
