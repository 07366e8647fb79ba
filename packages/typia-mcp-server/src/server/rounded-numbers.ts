import { type JSONSchema, parseSchema, walk } from "@toolshape/schema-ast";
import { appendPointer, mayBeRounded } from "@toolshape/schema-ast/internal";

const MAX_DEPTH = 1000;
const FLOATS = { isFloatWelcome: true };

/**
 * The place of an argument that may have lost digits. The SDKs read a message with JSON.parse, which rounds an integer
 * beyond 2^53 before a server sees it. A transport that keeps the digits gives a BigInt instead.
 */
export function placeOfRoundedNumber(value: unknown, schema: JSONSchema, depth = 0): string | undefined {
  if (typeof value === "number") {
    // Where the schema wants an integer, its own check refuses any number this large.
    return mayBeRounded(value, FLOATS) && !isListed(value, schema) ? "" : undefined;
  }
  return typeof value === "object" && value !== null && depth < MAX_DEPTH
    ? placeWithin(value, schema, depth)
    : undefined;
}

function placeWithin(value: object, schema: JSONSchema, depth: number): string | undefined {
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const place = placeOfRoundedNumber(value[index], schema, depth + 1);
      if (place !== undefined) return `/${index}${place}`;
    }
    return undefined;
  }
  for (const key in value) {
    const place = placeOfRoundedNumber((value as Record<string, unknown>)[key], schema, depth + 1);
    if (place !== undefined) return appendPointer("", key) + place;
  }
  return undefined;
}

/** A number that the tool itself offers in an `enum` or `const` is taken to be meant. */
function isListed(value: number, schema: JSONSchema): boolean {
  let isFound = false;
  walk(parseSchema(schema), (node) => {
    isFound ||= node.const === value || (node.enum?.includes(value) ?? false);
  });
  return isFound;
}
