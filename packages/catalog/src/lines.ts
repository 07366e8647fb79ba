// Short texts about tools, for the index and for the comments of a search's result.
import type { Tool } from "@toolshape/schema-ast";
import { inputSchemaOf, isObject } from "@toolshape/schema-ast/internal";
import { gateMark } from "./as-declared.ts";
import type { Catalog } from "./catalog.ts";

const MAX_SUMMARY_CHARACTERS = 80;
const MAX_SHOWN_NAMES = 5;
const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

export function firstSentence(description: unknown): string {
  return typeof description === "string" ? (/\S.{0,200}?(?=\.\s|$)|\S.{200}/m.exec(description)?.[0] ?? "") : "";
}

/** A tool in one line, with its required parameters and its result's fields, which is often enough to call it. */
export function summaryOf(catalog: Catalog, place: number): string {
  const tool = catalog.toolAt(place);
  const schema = inputSchemaOf(tool);
  const required = isObject(schema) && Array.isArray(schema.required) ? schema.required : [];
  // Some servers mark nothing as required, not even a lone parameter.
  const optional = fieldsOf(schema).map((name) => `${name}?`);
  const parameters = inBraces(required.length === 0 && optional.length === 1 ? optional : required);
  const result = inBraces(fieldsOf(tool.outputSchema));
  const call = `${catalog.spell(place)}${parameters && `(${parameters})`}${result && ` → ${result}`}`;
  const sentence = cut(firstSentence(tool.description) || firstSentence(tool.title), MAX_SUMMARY_CHARACTERS);
  const mark = gateMark(tool);
  return `${call}${sentence && `: ${sentence}`}${mark ? ` (${mark})` : ""}`.replace(/\s+/g, " ");
}

function fieldsOf(schema: unknown): string[] {
  return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
}

function inBraces(names: string[]): string {
  const shown = names.length > MAX_SHOWN_NAMES ? [...names.slice(0, MAX_SHOWN_NAMES), "…"] : names;
  return shown.length > 0 ? `{${shown.join(", ")}}` : "";
}

/** What the servers of these tools say of all their tools: once for each namespace, and in so much room between them. */
export function instructionsOf(
  catalog: Catalog,
  places: Iterable<number>,
  room: { each: number; all: number },
): string[] {
  const byListing = new Map<string, Set<string>>();
  for (const place of places) {
    const { instructions } = catalog.toolAt(place) as Partial<Tool>;
    if (typeof instructions !== "string" || !instructions.trim()) continue;
    const listing = listingOf(catalog.identifiers[place]?.namespace);
    byListing.set(listing, (byListing.get(listing) ?? new Set<string>()).add(instructions));
  }
  const share = Math.min(room.each, Math.floor(room.all / byListing.size));
  return [...byListing].map(
    ([listing, texts]) => `Instructions from the server of ${listing}: ${cut([...texts].join("\n").trim(), share)}`,
  );
}

/** The query that lists a namespace. */
export function listingOf(namespace: string | undefined): string {
  return namespace ? `${namespace}.*` : "*";
}

/** Texts as line comments, which nothing in them can end. */
export function asComments(texts: string[]): string[] {
  const lines = texts.flatMap((text) => text.split(LINE_BREAK)).filter((line) => line.trim());
  return lines.map((line) => `// ${line.replace(/\p{Cc}/gu, " ").replaceAll("@ts-", "\\@ts-")}`);
}

export function cut(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$| \S{0,20}$/, "")}…`;
}
