// OpenAI's strict mode has no optional fields, so the SDK makes them required and nullable. A script may leave them out.
import type { JSONSchema } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

interface StrictSchema {
  type?: string | string[];
  properties?: Record<string, StrictSchema>;
  required?: string[];
  items?: StrictSchema;
  anyOf?: StrictSchema[];
}

export function withOptionalFields(schema: object): JSONSchema {
  const copy: StrictSchema = JSON.parse(JSON.stringify(schema));
  const relax = (part: StrictSchema): void => {
    const node = withoutNull(part);
    const { properties = {}, items } = node;
    node.required &&= node.required.filter((key) => !isNullable(properties[key]));
    for (const child of [...Object.values(properties), ...(items ? [items] : [])]) relax(child);
  };
  relax(copy);
  return copy as JSONSchema;
}

/** The arguments as a model in strict mode would have sent them. */
export function withNulls(value: unknown, schema: object = {}): unknown {
  const { properties, items } = withoutNull(schema);
  if (Array.isArray(value)) return value.map((item) => withNulls(item, items));
  if (!isObject(value) || !properties) return value;
  const filled = { ...value };
  for (const [key, property] of Object.entries(properties)) {
    if (Object.hasOwn(value, key)) filled[key] = withNulls(value[key], property);
    else if (isNullable(property)) filled[key] = null;
  }
  return filled;
}

function isNullable({ type, anyOf = [] }: StrictSchema = {}): boolean {
  return [type].flat().includes("null") || anyOf.some(isNullable);
}

function withoutNull(schema: StrictSchema): StrictSchema {
  const [only, ...others] = schema.anyOf?.filter(({ type }) => type !== "null") ?? [];
  return only && others.length === 0 ? only : schema;
}
