import { canonicalJson } from "@toolshape/schema-ast/internal";
import type { Matcher } from "./matcher.ts";
import { entriesOf, type Key, partsOf, type Schema, unionsOf } from "./schema.ts";
import { meantMembers } from "./union.ts";

/** What may be done to a value that does not fit. */
export interface Repairs {
  /** What a string or a BigInt can only have meant, or else itself. */
  convert(part: Schema, value: string | bigint): unknown;
  /** Whether to leave out an object's entry, which one of a schema's parts refuses. */
  drops(part: Schema, parts: Schema[], key: string, entry: unknown): boolean;
  /** Whether to go by the likeliest member of a union, where several would repair a value differently. */
  guesses: boolean;
}

/** A copy of a value, repaired where it is wrong and can be. What is right is shared with the original. */
export function repair(root: Schema, whole: unknown, matcher: Matcher, repairs: Repairs): unknown {
  // Without this, the members of a recursive union would each repair the same subtree, at every level.
  const repaired = new Map<Schema, Map<unknown, unknown>>();

  const repairValue = (schema: Schema, value: unknown): unknown => {
    if (!isConvertible(value) && (typeof value !== "object" || value === null)) return value;
    const known = repaired.get(schema) ?? new Map<unknown, unknown>();
    repaired.set(schema, known);
    if (!known.has(value)) {
      known.set(value, matcher.accepts(schema, value) ? value : partsOf(schema).reduce(repairByPart, value));
    }
    return known.get(value);
  };

  const repairByPart = (value: unknown, part: Schema, _index: number, parts: Schema[]): unknown => {
    const withEntries = repairEntries(part, parts, isConvertible(value) ? repairs.convert(part, value) : value);
    const result = unionsOf(part).reduce(repairByUnion, withEntries);
    const branch = matcher.branchFor(part, result);
    return branch ? repairValue(branch, result) : result;
  };

  const repairEntries = (part: Schema, parts: Schema[], value: unknown): unknown => {
    let copy: object | undefined;
    const isDropped = (key: Key, entry: unknown, schemas: Schema[]): boolean =>
      typeof key === "string" &&
      repairs.drops(part, parts, key, entry) &&
      !schemas.every((schema) => matcher.accepts(schema, entry));
    for (const [key, entry] of entriesOf(value)) {
      const schemas = matcher.schemasAt(part, key);
      const drop = isDropped(key, entry, schemas);
      const after = drop ? entry : schemas.reduce((current, schema) => repairValue(schema, current), entry);
      if (!drop && Object.is(entry, after)) continue;
      copy ??= Array.isArray(value) ? [...value] : { ...(value as object) };
      if (drop) Reflect.deleteProperty(copy, key);
      else Reflect.set(copy, key, after);
    }
    return copy ?? value;
  };

  const repairByUnion = (value: unknown, members: Schema[]): unknown => {
    if (members.some((member) => matcher.accepts(member, value))) return value;
    const mending = members.filter((member) => matcher.accepts(member, repairValue(member, value)));
    const valid = mending.map((member) => repairValue(member, value));
    if (valid.length === 1 || new Set(valid.map(canonicalJson)).size === 1) return valid[0];
    if (valid.length > 1 && !repairs.guesses) return value;
    // Where it stays wrong, repairing what can be repaired keeps the feedback on the real fault.
    const [meant] = meantMembers(valid.length > 0 ? mending : members, value, matcher);
    if (meant) return repairValue(meant, value);
    return members.map((member) => repairValue(member, value)).find((attempt) => attempt !== value) ?? value;
  };

  return repairValue(root, whole);
}

function isConvertible(value: unknown): value is string | bigint {
  return typeof value === "string" || typeof value === "bigint";
}
