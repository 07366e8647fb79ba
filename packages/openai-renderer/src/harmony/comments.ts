// Harmony puts `//` before a text's first line only, and escapes nothing.
import type { ASTNode } from "@toolshape/schema-ast";
import type { Losses } from "../shared/losses.ts";
import { stringsIn } from "../shared/written.ts";
import { serdeJson } from "./json.ts";
import { OTHER_EXAMPLES } from "./losses.ts";

export function commentLine(text: string | undefined, indent: string): string {
  return text === undefined ? "" : `${indent}// ${text}\n`;
}

export function trailingComment(...notes: (string | undefined)[]): string {
  const parts = notes.filter((part) => part !== undefined);
  return parts.length === 0 ? "" : ` // ${parts.join(" ")}`;
}

export function titleLines({ title }: ASTNode, indent: string): string {
  return title === undefined ? "" : `${indent}// ${title}\n${indent}//\n`;
}

export function exampleLines(node: ASTNode, indent: string, losses: Losses): string {
  const examples = node.annotations?.examples;
  if (!examples?.length) return "";
  const strings = stringsIn(examples);
  if (strings.length < examples.length) losses.at(node, OTHER_EXAMPLES);
  return `${indent}// Examples:\n${strings.map((example) => `${indent}// - "${example}"\n`).join("")}`;
}

/** A string default is quoted unless the schema has an `enum`; `spellMember` then says how it is written. */
export function defaultNote(node: ASTNode, spellMember: (value: string) => string = String): string | undefined {
  const value = node.default;
  if (value === undefined) return undefined;
  if (typeof value !== "string") return `default: ${serdeJson(value)}`;
  return `default: ${node.enum?.length ? spellMember(value) : `"${value}"`}`;
}
