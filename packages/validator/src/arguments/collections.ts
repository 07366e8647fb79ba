// The keywords that hold many schemas. Ajv nests its code one level for each, which is slow for hundreds and overflows
// the stack for a thousand. These tests compile a member only when a value needs it.
import { isObject } from "@toolshape/schema-ast/internal";
import type { Matcher } from "./matcher.ts";
import { propertyOf, type Schema } from "./schema.ts";

type Test = (owner: Required<Schema>, value: unknown, matcher: Matcher) => boolean;

export const COLLECTIONS: Record<string, Test> = {
  allOf: ({ allOf }, value, matcher) => allOf.every((member) => matcher.accepts(member, value)),
  anyOf: ({ anyOf }, value, matcher) => anyOf.some((member) => matcher.accepts(member, value)),
  oneOf: ({ oneOf }, value, matcher) => oneOf.filter((member) => matcher.accepts(member, value)).length === 1,
  prefixItems: ({ prefixItems }, value, matcher) =>
    !Array.isArray(value) ||
    prefixItems.slice(0, value.length).every((member, index) => matcher.accepts(member, value[index])),
  properties: eachProperty((owner, key, entry) => (entry === undefined ? [] : [propertyOf(owner, key)])),
  patternProperties: eachProperty((owner, key, _entry, matcher) => matcher.patternsAt(owner, key)),
  additionalProperties: eachProperty((owner, key, _entry, matcher) =>
    propertyOf(owner, key) || matcher.patternsAt(owner, key).length > 0 ? [] : [owner.additionalProperties],
  ),
};

/** Ajv's code for `additionalProperties` tries each pattern beside it. */
export function sizeOfCollection(owner: Schema, keyword: string): number {
  const collection = owner[keyword === "additionalProperties" ? "patternProperties" : (keyword as keyof Schema)];
  return Object.keys(collection ?? {}).length;
}

function eachProperty(
  schemasAt: (owner: Schema, key: string, entry: unknown, matcher: Matcher) => (Schema | undefined)[],
): Test {
  return (owner, value, matcher) =>
    !isObject(value) ||
    Object.entries(value).every(([key, entry]) =>
      schemasAt(owner, key, entry, matcher).every((schema) => !schema || matcher.accepts(schema, entry)),
    );
}
