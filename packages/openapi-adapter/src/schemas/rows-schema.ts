import type { Offer } from "../document/content.ts";
import { EVENT_STREAM, essenceOf } from "../http/media-types.ts";
import type { Schema } from "./schema.ts";
import type { SchemaTranslator } from "./schema-translator.ts";

const EVENT_FIELDS = ["data", "event", "id", "retry"];

/** The list that `rowsOf` makes of an answer. */
export function rowsSchemaOf({ mediaType, schema, itemSchema }: Offer, translator: SchemaTranslator): Schema {
  // Before OpenAPI 3.2 had `itemSchema`, documents described one row, or all of them as a list, or their text.
  const written = translator.translate(itemSchema ?? schema ?? {});
  const { type, items = {} } = translator.definitions.resolve(written);
  const row = itemSchema ? written : type === "array" ? items : type === "string" ? {} : written;
  if (essenceOf(mediaType) !== EVENT_STREAM) return { type: "array", items: row };
  const properties: Schema["properties"] = {
    event: { type: "string" },
    id: { type: "string" },
    data: dataOf(row, translator),
  };
  return { type: "array", items: { type: "object", properties, required: ["data"] } };
}

/** Some documents describe an event's data, and others the event around it. */
function dataOf(row: Schema, { definitions }: SchemaTranslator): Schema {
  const { properties = {}, anyOf = [], oneOf = [] } = definitions.resolve(row);
  const isEvent = (fields: object): boolean =>
    "data" in fields && Object.keys(fields).every((name) => EVENT_FIELDS.includes(name));
  if ([...anyOf, ...oneOf].some((kind) => isEvent(definitions.resolve(kind).properties ?? {}))) return {};
  const data = isEvent(properties) ? (properties.data as Schema) : row;
  // A text may hold JSON, and is then parsed. A number is not.
  return ["object", "array", undefined].includes(definitions.resolve(data).type as string) ? data : {};
}
