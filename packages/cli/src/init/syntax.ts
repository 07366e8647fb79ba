import { isToml } from "@toolshape/mcp-adapter/internal";
import { json } from "./json-entries.ts";
import { toml } from "./toml-entries.ts";

/** The keys that lead to a table of servers. */
export type Table = string[];

/** One entry as it was written, with the comments around it. */
export interface Block {
  name: string;
  text: string;
  /** In JSON, the comment after its comma. */
  trail?: string;
}

/** Takes entries out of a file's text and puts them into one. All other bytes stay as they are. */
export interface Syntax {
  extension: string;
  /** @throws with the line and column. */
  read(text: string, path: string): unknown;
  write(document: object): string;
  take(text: string, table: Table, names: string[]): { rest: string; blocks: Block[] };
  /** Adds to the end of the table, which is made if it is missing. */
  put(text: string, table: Table, blocks: Block[]): string;
  /** A new entry, in the style of the text. */
  blockOf(text: string, table: Table, name: string, entry: object): Block;
}

export function syntaxOf(text: string, path: string): Syntax {
  return isToml(text, path) ? toml : json;
}
