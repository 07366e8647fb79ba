import { isObject } from "@toolshape/schema-ast/internal";
import type { Matcher } from "./matcher.ts";
import { admitsTypeOf, hasKey, partsOf, type Schema, unionsOf } from "./schema.ts";

const WRONG_TYPE = Number.NEGATIVE_INFINITY;
/** A tag says more than any number of shared keys. */
const TAG_WEIGHT = 1e6;

/** The members of a union that a value which fits none was most likely meant for; several if nothing tells them apart. */
export function meantMembers(members: Schema[], value: unknown, matcher: Matcher): Schema[] {
  const scores = members.map((member) => likeness(member, value, matcher, new Set()));
  const best = scores.reduce((a, b) => Math.max(a, b), WRONG_TYPE);
  const meant = best === WRONG_TYPE ? [] : members.filter((_, index) => scores[index] === best);
  return best > 0 ? meant.slice(0, 1) : meant;
}

/** The property by whose fixed value each member differs, if the value has it right for none of them. */
export function unmatchedTag(members: Schema[], value: unknown, matcher: Matcher): [string, Schema[]] | undefined {
  const candidates = members.map(partsOf).filter((parts) => parts.every((part) => admitsTypeOf(part, value)));
  if (!isObject(value) || candidates.length < 2) return undefined;
  const tagsByMember = candidates.map((parts) => new Map(parts.flatMap(tagsOf)));
  for (const key of tagsByMember[0]?.keys() ?? []) {
    const tags = tagsByMember.flatMap((byKey) => byKey.get(key) ?? []);
    if (tags.length < tagsByMember.length) continue;
    const isUnmatched = hasKey(value, key)
      ? !tags.some((tag) => matcher.accepts(tag, value[key]))
      : candidates.every((parts) => parts.some((part) => part.required?.includes(key)));
    if (isUnmatched) return [key, tags];
  }
  return undefined;
}

function likeness(member: Schema, value: unknown, matcher: Matcher, visited: Set<Schema>): number {
  let score = 0;
  for (const part of partsOf(member)) {
    if (!admitsTypeOf(part, value)) return WRONG_TYPE;
    for (const key of Object.keys(part.properties ?? {})) if (hasKey(value, key)) score += 2;
    for (const key of isObject(value) ? (part.required ?? []) : []) score += hasKey(value, key) ? 1 : -1;
    for (const [key, tag] of tagsOf(part)) {
      if (hasKey(value, key)) score += matcher.accepts(tag, value[key]) ? TAG_WEIGHT : -TAG_WEIGHT;
    }
    if (visited.has(part)) continue;
    visited.add(part);
    for (const union of unionsOf(part)) {
      score += union.reduce((best, inner) => Math.max(best, likeness(inner, value, matcher, visited)), WRONG_TYPE);
    }
  }
  return score;
}

/** The properties that have one fixed value, or a required choice of them. */
function tagsOf(schema: Schema): [string, Schema][] {
  return Object.entries(schema.properties ?? {}).filter(([key, property]) => {
    const values = partsOf(property).find((part) => part.enum)?.enum;
    return values && (values.length === 1 || schema.required?.includes(key));
  });
}
