import { canonicalJson } from "@toolshape/schema-ast/internal";
import type { Schema } from "../arguments/schema.ts";
import type { Effort } from "./effort.ts";

type Pair = [Schema, Schema];

const HOLDS_ONE = /^(additionalProperties|unevaluated\w+|propertyNames|items|contains|not|if|then|else)$/;
const HOLDS_SEVERAL = /^(properties|patternProperties|prefixItems|allOf|anyOf|oneOf)$/;

/** Tells whether two schemas have the same keywords throughout, wherever their references stand. */
export class Sameness {
  private readonly known = new Map<Schema, Map<Schema, boolean>>();
  private readonly effort: Effort;

  constructor(effort: Effort) {
    this.effort = effort;
  }

  holds(first: Schema | undefined, second: Schema | undefined): boolean {
    if (!first || !second) return first === second;
    const pending: Pair[] = [[first, second]];
    // A pair counts as the same while it is being compared, which ends the walk through recursive schemas.
    const assumed: Pair[] = [];
    for (const pair of pending) {
      this.effort.spend();
      const [a, b] = pair.map(withoutIndirection) as Pair;
      const known = this.verdictsOn(a).get(b);
      if (known) continue;
      if (known === false || !pairSubschemas(a, b, pending)) {
        for (const [one, other] of assumed) this.verdictsOn(one).delete(other);
        this.verdictsOn(withoutIndirection(first)).set(withoutIndirection(second), false);
        return false;
      }
      this.verdictsOn(a).set(b, true);
      assumed.push([a, b]);
    }
    return true;
  }

  private verdictsOn(schema: Schema): Map<Schema, boolean> {
    const verdicts = this.known.get(schema) ?? new Map<Schema, boolean>();
    this.known.set(schema, verdicts);
    return verdicts;
  }
}

/** The schema that a schema only leads to, or else itself. */
export function withoutIndirection(schema: Schema): Schema {
  const only = schema.reference?.() ?? (schema.allOf?.length === 1 ? schema.allOf[0] : undefined);
  return only && keywordsIn(schema).length === 1 ? withoutIndirection(only) : schema;
}

export function keywordsIn(schema: Schema): (keyof Schema)[] {
  return (Object.keys(schema) as (keyof Schema)[]).filter((keyword) => schema[keyword] !== undefined);
}

/** Adds the subschemas that must be the same to `pairs`. Gives false if the two differ already. */
function pairSubschemas(a: Schema, b: Schema, pairs: Pair[]): boolean {
  const keywords = keywordsIn(a);
  if (keywords.length !== keywordsIn(b).length) return false;
  for (const keyword of keywords) {
    const [one, other] = [a[keyword], b[keyword]];
    if (other === undefined) return false;
    if (HOLDS_ONE.test(keyword)) pairs.push([one, other] as Pair);
    else if (HOLDS_SEVERAL.test(keyword)) {
      const [members, others] = [one, other].map((held) => new Map(Object.entries(held as object)));
      if (members?.size !== others?.size) return false;
      for (const [key, member] of members ?? []) {
        if (!others?.has(key)) return false;
        pairs.push([member, others.get(key)]);
      }
    } else if (unordered(one) !== unordered(other)) return false;
  }
  return true;
}

/** The order of `types`, `enum` and `required` means nothing. */
function unordered(value: unknown): string {
  return Array.isArray(value) ? value.map(canonicalJson).sort().join() : canonicalJson(value);
}
