// What MCP and its clients demand of a listed schema. One tool that breaks a rule makes a client refuse the whole list.
import { isObject, type JSONSchema, parseSchema } from "@toolshape/schema-ast";
import { editSchema, type Keywords, toKeywords } from "../json.ts";
import { perSchema } from "../memoize.ts";

const POINTER_OUTSIDE_DEFINITIONS = /^#($|\/(?!(\$defs|definitions)\/))/;

export type ObjectSchema = Keywords & { type: "object" };

export function isObjectSchema(schema: JSONSchema): schema is ObjectSchema {
  return isObject(schema) && schema.type === "object";
}

/**
 * The schema as that of an object, with the `properties` and `required` that clients parse.
 * @throws if it is no schema, admits no object, or one of the two is malformed.
 */
export const asObjectSchema: (schema: Keywords) => ObjectSchema = perSchema((keywords) => {
  // This refuses, among others, an object that contains itself, which no transport could send.
  parseSchema(keywords);
  const { type = "object", properties = {}, required = [] } = keywords;
  if (![type].flat().includes("object")) throw new Error(`Its type is ${JSON.stringify(type)}, not "object".`);
  if (!Array.isArray(required) || required.some((key) => typeof key !== "string")) {
    throw new Error('Its "required" is not a list of strings.');
  }
  if (!isObject(properties)) throw new Error('Its "properties" is not an object.');
  if (Object.values(properties).every(isObject)) return { ...keywords, type: "object" };

  const spelledOut = Object.entries(properties).map(([key, property]) => {
    if (typeof property === "boolean" || isObject(property)) return [key, toKeywords(property)];
    throw new Error(`Its property "${key}" is not a schema.`);
  });
  return { ...keywords, type: "object", properties: Object.fromEntries(spelledOut) };
});

/** The schema of `{ result: value }`, which is how a value that is no object travels before MCP 2026-07-28. */
export function wrapAsResult(schema: JSONSchema): ObjectSchema {
  // Pointers within a schema that has an address of its own are relative to it, wherever it stands.
  const resources: string[] = [];
  const { $schema, ...result } = editSchema(schema, (keywords, { identity, path, $ref }) => {
    if (/^[^#]/.test(identity?.$id ?? "")) resources.push(`${path}/`);
    if (!$ref || !POINTER_OUTSIDE_DEFINITIONS.test($ref.written)) return;
    if (resources.some((resource) => `${path}/`.startsWith(resource))) return;
    keywords.$ref = `#/properties/result${$ref.written.slice(1)}`;
  });
  const wrapper: ObjectSchema = { type: "object", properties: { result }, required: ["result"] };
  // Definitions stay at the root, where every reader of schemas looks for them.
  for (const keyword of resources.includes("/") ? [] : ["$defs", "definitions"]) {
    if (keyword in result) wrapper[keyword] = result[keyword];
    delete result[keyword];
  }
  return $schema === undefined ? wrapper : { $schema, ...wrapper };
}
