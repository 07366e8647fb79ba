import { essenceOf, FORM, isJsonType } from "../http/media-types.ts";
import { type Entry, entryOf, type OpenApiDocument, textOf, type Warn } from "./document.ts";
import { nameIn, PLACEHOLDER, patternIn, spansSegments } from "./path-template.ts";

export const GROUPS = ["header", "cookie", "query"] as const;

const PLACES = [...GROUPS, "path", "querystring", "body", "formData"];
/** OpenAPI describes the first three elsewhere, and ignores a parameter of their name. fetch writes the others. */
const RESERVED_HEADERS = ["accept", "content-type", "authorization", "content-length", "host"];
const COLLECTION_STYLES = new Map([
  ["ssv", "spaceDelimited"],
  ["tsv", "tabDelimited"],
  ["pipes", "pipeDelimited"],
]);

export interface Serialization {
  /** One of OpenAPI's styles, Swagger's `tabDelimited`, or `json` for a parameter that has `content`. */
  style: string;
  explode: boolean;
  allowReserved?: boolean;
  /** In Swagger 2, how a list within this list is written. */
  items?: Serialization;
}

export interface Parameter extends Serialization {
  name: string;
  in: string;
  schema: unknown;
  required: boolean;
  description: string | undefined;
  /** Its value is the query, with no name before it: OpenAPI 3.2's `querystring`. */
  isWholeQuery?: boolean;
  /** In a path, its slashes stay slashes. */
  spansSegments?: boolean;
}

/** The parameters of a path and of its operation, which replace those of the same name and place. */
export function declaredParameters(document: OpenApiDocument, lists: unknown[], warn: Warn): Entry[] {
  const entries = new Map<string, Entry>();
  for (const written of lists.flatMap((list) => list ?? [])) {
    const entry = document.follow(written);
    if (entry.name !== undefined && PLACES.includes(String(entry.in))) entries.set(`${entry.in} ${entry.name}`, entry);
    else
      warn("parameter_skipped", `The parameter "${entry.name ?? ""}" lacks a name or a known "in", and is left out.`);
  }
  return [...entries.values()];
}

/** Those of the path, the query, the headers and the cookies. */
export function readParameters(document: OpenApiDocument, path: string, entries: Entry[]): Parameter[] {
  // The path says which it has: documents forget to declare some, and declare others that it lacks.
  const placeholders = new Map(
    Array.from(path.matchAll(PLACEHOLDER), ([, written = ""]) => [nameIn(written), written]),
  );
  const inPath = Array.from(placeholders, ([name, written]): Parameter => {
    const declared = entries.find((entry) => entry.in === "path" && (entry.name === name || entry.name === written));
    const entry = { ...(declared ?? { in: "path", type: "string" }), name, required: true };
    const parameter = readParameter(document, entry);
    const pattern = patternIn(written);
    const schema = pattern ? { pattern, ...entryOf(parameter.schema) } : parameter.schema;
    return { ...parameter, schema, spansSegments: spansSegments(document, written, entry) };
  });
  return [...inPath, ...entries.filter(isGrouped).map((entry) => readParameter(document, entry))];
}

function isGrouped({ name, in: place }: Entry): boolean {
  if (place === "header") return !RESERVED_HEADERS.includes(String(name).toLowerCase());
  return place === "query" || place === "querystring" || place === "cookie";
}

function readParameter(document: OpenApiDocument, entry: Entry): Parameter {
  const [mediaType = "", media] = Object.entries(document.follow(entry.content))[0] ?? [];
  const isQueryString = entry.in === "querystring";
  return {
    name: String(entry.name),
    in: isQueryString ? "query" : String(entry.in),
    // In Swagger 2 the parameter is its own schema.
    schema: entry.schema ?? document.follow(media).schema ?? entry,
    required: entry.required === true,
    description: document.prose(entry.description),
    isWholeQuery: isQueryString && essenceOf(mediaType) !== FORM,
    ...(isJsonType(mediaType) ? { style: "json", explode: false } : readSerialization(entry)),
  };
}

export function readSerialization(entry: Entry): Serialization {
  const { in: place, style, explode, allowReserved, type, collectionFormat, items } = entry;
  const usual = place === "path" || place === "header" ? "simple" : "form";
  if (type === "array" && style === undefined) {
    return {
      style: COLLECTION_STYLES.get(String(collectionFormat)) ?? usual,
      explode: collectionFormat === "multi",
      items: entryOf(items).type === "array" ? readSerialization(entryOf(items)) : undefined,
    };
  }
  const chosen = textOf(style) ?? usual;
  return {
    style: chosen,
    explode: typeof explode === "boolean" ? explode : chosen === "form" || chosen === "cookie",
    allowReserved: allowReserved === true,
  };
}
