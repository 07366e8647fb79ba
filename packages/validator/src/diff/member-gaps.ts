import { appendPointer } from "@toolshape/schema-ast/internal";
import { NOTHING, partsOf, propertyOf, type Schema, unionsOf } from "../arguments/schema.ts";
import { quote } from "../values.ts";
import { type Case, requiredKeys } from "./cases.ts";
import { maxItemsOf } from "./constraint-gaps.ts";
import { asDoubts, type Comparison, doubt, type Gap, gap, within } from "./gap.ts";

const STRING: Schema = { types: ["string"] };

/** The gaps that `outer` leaves among the properties of a case of objects. */
export function propertyGaps(inner: Case, outer: Schema, comparison: Comparison): Gap[] {
  const { cases } = comparison;
  const placeOf = (key: string): string => appendPointer("/properties", key);
  const required = new Set(requiredKeys(inner));
  const missing = (outer.required ?? []).filter((key) => !required.has(key));
  const gaps = missing.map((key) => gap(`an object without ${quote(key)}`, placeOf(key)));

  const nameSchemas = inner.parts.flatMap(({ propertyNames }) => propertyNames ?? []);
  const named = new Set([outer, ...inner.parts].flatMap(({ properties = {} }) => Object.keys(properties)));
  for (const key of named) {
    if (!comparison.isLiteral && isUnheardOf(key, inner)) continue;
    if (!nameSchemas.every((names) => cases.matcher.accepts(names, key))) continue;
    for (const schema of cases.matcher.schemasAt(outer, key)) {
      const found = comparison.gaps(cases.schemasAt(inner, key), schema);
      gaps.push(...within(placeOf(key), asOne(found, schema, `an object with ${quote(key)}`)));
    }
  }

  gaps.push(...unnamedPropertyGaps(inner, outer, comparison));
  if (outer.propertyNames) {
    gaps.push(...within("/propertyNames", comparison.gaps([STRING, ...nameSchemas], outer.propertyNames)));
  }
  if (outer.unevaluatedProperties) gaps.push(doubt('an object that "unevaluatedProperties" refuses'));
  return gaps;
}

/**
 * An object that lists its properties, and is silent on others, is taken not to have a key that only the other schema
 * names. JSON Schema allows it any value, by which every new optional argument would break callers.
 */
function isUnheardOf(key: string, { parts }: Case): boolean {
  const mentions = (schema: Schema): boolean =>
    Boolean(propertyOf(schema, key) ?? schema.required?.includes(key)) ||
    Boolean(schema.additionalProperties ?? schema.patternProperties ?? schema.unevaluatedProperties) ||
    [schema.if, schema.then, schema.else].some((branch) => branch && mentionsAnywhere(branch));
  const mentionsAnywhere = (schema: Schema): boolean =>
    partsOf(schema).some((part) => mentions(part) || unionsOf(part).flat().some(mentionsAnywhere));
  return parts.some(({ properties }) => properties) && !parts.some(mentions);
}

function unnamedPropertyGaps({ parts }: Case, outer: Schema, comparison: Comparison): Gap[] {
  const patternsOf = ({ patternProperties = {} }: Schema): string[] => Object.keys(patternProperties);
  const outerPatterns = patternsOf(outer);
  // Whether two different patterns match the same keys is not worked out.
  const hasOwnPattern = (part: Schema): boolean => patternsOf(part).some((each) => !outerPatterns.includes(each));
  const gaps = Object.entries(outer.patternProperties ?? {}).flatMap(([pattern, schema]) => {
    const known = parts.flatMap(({ patternProperties, additionalProperties }) => {
      if (!patternProperties) return additionalProperties ?? [];
      return Object.hasOwn(patternProperties, pattern) ? (patternProperties[pattern] as Schema) : [];
    });
    return within(appendPointer("/patternProperties", pattern), comparison.gaps(known, schema));
  });
  if (outer.additionalProperties) {
    const known = parts.flatMap((part) => (hasOwnPattern(part) ? [] : (part.additionalProperties ?? [])));
    const found = comparison.gaps(known, outer.additionalProperties);
    const others = asOne(found, outer.additionalProperties, "an object with keys that it does not name");
    gaps.push(...within("/additionalProperties", others));
  }
  return parts.some(hasOwnPattern) ? asDoubts(gaps) : gaps;
}

/** The gaps that `outer` leaves among the items of a case of arrays. */
export function itemGaps(inner: Case, outer: Schema, comparison: Comparison): Gap[] {
  const { cases, sameness } = comparison;
  const tupleLength = Math.max(...[outer, ...inner.parts].map(({ prefixItems = [] }) => prefixItems.length));
  const gaps: Gap[] = [];
  // The item after the longest tuple stands for all further ones.
  for (let index = 0; index <= tupleLength && index < maxItemsOf(inner); index++) {
    for (const schema of cases.matcher.schemasAt(outer, index)) {
      const found = comparison.gaps(cases.schemasAt(inner, index), schema);
      const place = index < tupleLength ? `/prefixItems/${index}` : "/items";
      gaps.push(...within(place, asOne(found, schema, `an array with an item at index ${index}`)));
    }
  }
  const containsAlike = (part: Schema): boolean =>
    sameness.holds(part.contains, outer.contains) &&
    (part.minContains ?? 1) >= (outer.minContains ?? 1) &&
    (part.maxContains ?? Infinity) <= (outer.maxContains ?? Infinity);
  if (outer.contains && !inner.parts.some(containsAlike)) gaps.push(doubt('an array that "contains" refuses'));
  if (outer.unevaluatedItems) gaps.push(doubt('an array that "unevaluatedItems" refuses'));
  return gaps;
}

/** Where a member is forbidden, saying so beats listing each type that it could have. */
function asOne(gaps: Gap[], schema: Schema, values: string): Gap[] {
  return schema === NOTHING && gaps.length > 0 ? [gap(values)] : gaps;
}
