// A rule's conditions, as people and models read them.
import { type JSONSchema, stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

const MAX_CHARACTERS = 400;

const PHRASES = new Map([
  ["const", "is"],
  ["enum", "is one of"],
  ["minimum", "is at least"],
  ["maximum", "is at most"],
  ["exclusiveMinimum", "is over"],
  ["exclusiveMaximum", "is under"],
  ["pattern", "matches"],
]);

/** In words if it only compares single arguments, and else as JSON, which leaves nothing out. */
export function conditionInWords(schema: JSONSchema): string {
  const text = comparisonsOf(schema)?.join(" and ") || `the arguments match ${stringifyJson(schema)}`;
  return text.length <= MAX_CHARACTERS ? text : `${text.slice(0, MAX_CHARACTERS)}…`;
}

function comparisonsOf(schema: JSONSchema): string[] | undefined {
  if (!isObject(schema)) return undefined;
  const { properties = {}, required = [], ...rest } = schema as { properties?: object; required?: string[] };
  if (Object.keys(rest).length > 0) return undefined;
  const comparisons = required.filter((name) => !Object.hasOwn(properties, name)).map((name) => `${name} is given`);
  for (const [name, field] of Object.entries(properties)) {
    const keywords = isObject(field) ? Object.entries(field) : [];
    if (keywords.length === 0 || !keywords.every(([keyword]) => PHRASES.has(keyword))) return undefined;
    const tests = keywords.map(([keyword, value]) => `${PHRASES.get(keyword)} ${stringifyJson(value)}`);
    comparisons.push(`${name} ${tests.join(" and ")}${required.includes(name) ? "" : " (or is left out)"}`);
  }
  return comparisons;
}
