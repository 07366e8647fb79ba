import { stringifyJson } from "@toolshape/schema-ast";
import type { Operation } from "../document/operation.ts";
import { GROUPS } from "../document/parameters.ts";
import { isJsonType, isRowsType, isTextType } from "../http/media-types.ts";
import { pathKeys } from "../names.ts";
import type { Definitions } from "./definitions.ts";
import { rowsSchemaOf } from "./rows-schema.ts";
import { defined, isAnything, type Schema, union } from "./schema.ts";
import type { SchemaTranslator } from "./schema-translator.ts";

/** Each tool carries all that it refers to, and in a large API nearly everything refers to everything. */
const MAX_INPUT_SCHEMAS = 10_000;
const MAX_OUTPUT_SCHEMAS = 2000;

interface Member {
  key: string;
  schema: Schema;
  required: boolean;
  description?: string;
}

/**
 * Path parameters by name, beside `header`, `cookie`, `query` and `body`.
 * @throws if the schema is too large.
 */
export function parametersOf(operation: Operation, body: Schema | undefined, translator: SchemaTranslator): Schema {
  const within = (place: string, keys?: Map<string, string>): Member[] =>
    operation.parameters
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema, required, description }) => ({
        key: keys?.get(name) ?? name,
        schema: translator.translate(schema),
        required,
        description,
      }));

  const members = within("path", pathKeys(operation));
  for (const key of GROUPS) {
    const group = within(key);
    if (group.length > 0)
      members.push({ key, schema: closedObject(group), required: group.some((each) => each.required) });
  }
  if (operation.body && body) members.push({ ...operation.body, key: "body", schema: body });
  return translator.definitions.selfContained(closedObject(members), MAX_INPUT_SCHEMAS);
}

/**
 * The schema of every answer of success, if each has one: an empty or binary answer fits none.
 * @throws if it is too large.
 */
export function outputOf({ responses }: Operation, translator: SchemaTranslator): Schema | undefined {
  const { definitions } = translator;
  const schemas = responses
    .flatMap((offers) => (offers.length > 0 ? offers : [undefined]))
    .map((offer): Schema => {
      if (!offer) return {};
      const { mediaType, schema } = offer;
      if (isRowsType(mediaType)) return rowsSchemaOf(offer, translator);
      if (isJsonType(mediaType)) return translator.translate(schema);
      return isTextType(mediaType) ? { type: "string" } : {};
    });
  const distinct = new Map(schemas.map((schema) => [schema.$ref ?? stringifyJson(schema), schema]));
  const output = union([...distinct.values()]);
  const { $defs } = definitions.selfContained(output, MAX_OUTPUT_SCHEMAS);
  if (isAnything(definitions.resolve(output))) return undefined;
  // A reference at the root keeps its component's name. MCP looks for the type beside it.
  return defined({ type: typeOf(output, definitions), ...output, $defs });
}

function typeOf(schema: Schema, definitions: Definitions): Schema["type"] {
  const parts = new Set([schema]);
  for (const { type, $ref, allOf = [] } of parts) {
    if (type) return type;
    for (const part of $ref ? [definitions.get($ref), ...allOf] : allOf) parts.add(part);
  }
  return undefined;
}

/** A misplaced argument is refused, where it would otherwise be dropped and the request sent without it. */
function closedObject(members: Member[]): Schema {
  const properties = members.map(({ key, schema, description }) => [key, { ...schema, ...defined({ description }) }]);
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: members.filter(({ required }) => required).map(({ key }) => key),
    additionalProperties: false,
  };
}
