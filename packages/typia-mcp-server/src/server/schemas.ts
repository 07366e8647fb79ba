// What MCP and its clients demand of a listed schema. One tool that breaks a rule makes a client refuse the whole list.
import { type JSONSchema, parseSchema } from "@toolshape/schema-ast";
import { isObject, isSchema } from "@toolshape/schema-ast/internal";
import { type Keywords, toKeywords } from "../keywords.ts";
import { perSchema } from "../memoize.ts";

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
    if (isSchema(property)) return [key, toKeywords(property)];
    throw new Error(`Its property "${key}" is not a schema.`);
  });
  return { ...keywords, type: "object", properties: Object.fromEntries(spelledOut) };
});
