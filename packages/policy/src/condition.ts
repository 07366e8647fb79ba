// A rule's `when` and `unless`: the JSON Schema keywords that they may use, and what they say of a call's arguments.
import { type JSONSchema, stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

/** What a keyword's value is. */
export type Operand =
  "schema" | "schemas" | "fields" | "names" | "number" | "boolean" | "list" | "regex" | "type" | "any";

/**
 * Each with the type of value that it speaks of. `format` is not among them, since nothing would enforce it.
 */
export const KEYWORDS: ReadonlyMap<string, { operand: Operand; speaksOf?: string }> = new Map(
  (
    [
      ["any", undefined, "const description title $comment"],
      ["type", undefined, "type"],
      ["list", undefined, "enum"],
      ["schemas", undefined, "allOf anyOf oneOf"],
      ["schema", undefined, "not if then else"],
      ["number", "number", "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"],
      ["number", "string", "minLength maxLength"],
      ["regex", "string", "pattern"],
      ["schema", "array", "items contains"],
      ["number", "array", "minItems maxItems minContains maxContains"],
      ["boolean", "array", "uniqueItems"],
      ["fields", "object", "properties"],
      ["names", "object", "required"],
      ["schema", "object", "additionalProperties propertyNames"],
      ["number", "object", "minProperties maxProperties"],
    ] as const
  ).flatMap(([operand, speaksOf, names]) => names.split(" ").map((name) => [name, { operand, speaksOf }] as const)),
);

/** `undefined` if the condition cannot say. */
export type Condition = (args: unknown) => boolean | undefined;

/** @param usually is the outcome that is to take the least time. */
export type CompileCondition = (schema: JSONSchema, usually: boolean) => Condition;

/** Without these, all that matches a schema with types also matches the one without. */
const NEGATES = /"(not|oneOf|if|maxContains)":/;

/** The validator is large, and most programs have no conditions. */
export async function loadConditions(): Promise<CompileCondition> {
  const { createSchemaCompiler } = await import("@toolshape/validator/arguments");
  const compile = createSchemaCompiler();
  return (schema, usually) => {
    const [asWritten, typed] = [compile(schema), compile(withTypes(schema))];
    const [first, second] = usually ? [typed, asWritten] : [asWritten, typed];
    const firstSettles = NEGATES.test(stringifyJson(schema) as string) ? undefined : usually;
    return (args) => {
      const holds = first(args);
      return holds === firstSettles || holds === second(args) ? holds : undefined;
    };
  };
}

/**
 * JSON Schema passes a value of which a keyword does not speak, so a list of any addresses would match a `pattern`.
 * This schema wants the types that its keywords speak of. Where it disagrees, the rule was not written for the value.
 */
function withTypes(schema: JSONSchema): JSONSchema {
  if (!isObject(schema)) return schema;
  const types = new Set(Object.keys(schema).flatMap((keyword) => KEYWORDS.get(keyword)?.speaksOf ?? []));
  const members = Object.entries(schema).map(([keyword, value]) => {
    const operand = KEYWORDS.get(keyword)?.operand;
    if (operand === "schema") return [keyword, withTypes(value as JSONSchema)];
    if (operand === "schemas") return [keyword, (value as JSONSchema[]).map(withTypes)];
    if (operand !== "fields") return [keyword, value];
    const fields = Object.entries(value as Record<string, JSONSchema>);
    return [keyword, Object.fromEntries(fields.map(([name, field]) => [name, withTypes(field)]))];
  });
  return { ...(types.size > 0 && { type: [...types, "null"] }), ...Object.fromEntries(members) };
}
