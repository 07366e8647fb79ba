// What MCP and its clients demand of a listed schema. One tool that breaks a rule makes a client refuse the whole list.
import { type ASTNode, forEachChild, isObject, type JSONSchema, parseSchema } from "@toolshape/schema-ast";

export type Keywords = Record<string, unknown>;
export type ObjectSchema = Keywords & { type: "object" };

export function isObjectSchema(schema: JSONSchema): schema is ObjectSchema {
  return isObject(schema) && schema.type === "object";
}

/** Spells `true` and `false` as objects. */
export function toKeywords(schema: JSONSchema): Keywords {
  if (typeof schema !== "boolean") return schema;
  return schema ? {} : { not: {} };
}

/**
 * The schema as that of an object, with the `properties` and `required` that clients parse.
 * @throws if it admits no object, or one of the two is malformed.
 */
export function asObjectSchema(schema: JSONSchema): ObjectSchema {
  const keywords: unknown = toKeywords(schema);
  if (!isObject(keywords)) throw new Error("it is not a schema");
  const { type = "object", properties = {}, required = [] } = keywords;
  if (![type].flat().includes("object")) throw new Error(`its type is ${JSON.stringify(type)}, not "object"`);
  if (!Array.isArray(required) || required.some((key) => typeof key !== "string")) {
    throw new Error('its "required" is not a list of strings');
  }
  if (!isObject(properties)) throw new Error('its "properties" is not an object');
  if (Object.values(properties).every(isObject)) return { ...keywords, type: "object" };

  const spelledOut = Object.entries(properties).map(([key, property]) => {
    if (typeof property === "boolean" || isObject(property)) return [key, toKeywords(property)];
    throw new Error(`its property "${key}" is not a schema`);
  });
  return { ...keywords, type: "object", properties: Object.fromEntries(spelledOut) };
}

/** The schema of `{ result: value }`, which is how a value that is no object travels before MCP 2026-07-28. */
export function wrapAsResult(schema: JSONSchema): ObjectSchema {
  const root = parseCopy(schema);
  const { $schema, ...keywords } = root.source as Keywords;
  const wrapper = { ...($schema === undefined ? {} : { $schema }), type: "object" as const, required: ["result"] };
  if (startsResource(root)) return { ...wrapper, properties: { result: keywords } };

  movePointers(root);
  const { $schema: _, $defs, definitions, ...result } = root.source as Keywords;
  return { ...wrapper, properties: { result }, ...(root.$defs && { $defs }), ...(root.definitions && { definitions }) };
}

/** A tree whose nodes' `source` may be edited. */
export function parseCopy(schema: JSONSchema): ASTNode {
  return parseSchema(JSON.parse(JSON.stringify(toKeywords(schema))));
}

function movePointers(node: ASTNode): void {
  const pointer = node.$ref?.written;
  if (pointer !== undefined && /^#($|\/(?!(\$defs|definitions)\/))/.test(pointer)) {
    (node.source as Keywords).$ref = `#/properties/result${pointer.slice(1)}`;
  }
  forEachChild(node, (child) => startsResource(child) || movePointers(child));
}

/** Pointers within a schema that has an address of its own are relative to it, wherever it stands. */
function startsResource(node: ASTNode): boolean {
  return /^[^#]/.test(node.identity?.$id ?? "");
}
