import { canonical } from "../values.ts";
import type { Matcher } from "./matcher.ts";
import { readJson } from "./read-json.ts";
import { entriesOf, partsOf, type Schema, unionsOf } from "./schema.ts";
import { admitsTypeOf, meantMembers } from "./union.ts";

/** A copy of the arguments in which each string that can only have meant a number, boolean, object or array is one. */
export function repair(root: Schema, args: unknown, matcher: Matcher): unknown {
  // Without this, the members of a recursive union would each repair the same subtree, at every level.
  const repaired = new Map<Schema, Map<unknown, unknown>>();

  const repairValue = (schema: Schema, value: unknown): unknown => {
    if (typeof value !== "string" && (typeof value !== "object" || value === null)) return value;
    const known = repaired.get(schema) ?? new Map<unknown, unknown>();
    repaired.set(schema, known);
    if (!known.has(value)) {
      known.set(value, matcher.accepts(schema, value) ? value : partsOf(schema).reduce(repairByPart, value));
    }
    return known.get(value);
  };

  const repairByPart = (value: unknown, part: Schema): unknown => {
    const withEntries = repairEntries(part, typeof value === "string" ? unquote(part, value) : value);
    const result = unionsOf(part).reduce(repairByUnion, withEntries);
    const branch = matcher.branchFor(part, result);
    return branch ? repairValue(branch, result) : result;
  };

  const repairEntries = (part: Schema, value: unknown): unknown => {
    let copy: object | undefined;
    for (const [key, entry] of entriesOf(value)) {
      const after = matcher.schemasAt(part, key).reduce((current, schema) => repairValue(schema, current), entry);
      if (Object.is(entry, after)) continue;
      copy ??= Array.isArray(value) ? [...value] : { ...(value as object) };
      Reflect.set(copy, key, after);
    }
    return copy ?? value;
  };

  const repairByUnion = (value: unknown, members: Schema[]): unknown => {
    if (members.some((member) => matcher.accepts(member, value))) return value;
    const attempts = members.map((member) => repairValue(member, value));
    const valid = attempts.filter((attempt, index) => matcher.accepts(members[index] as Schema, attempt));
    if (valid.length > 0) return valid.length === 1 || new Set(valid.map(canonical)).size === 1 ? valid[0] : value;
    // It stays wrong. Repairing what can be repaired keeps the feedback on the real fault.
    const [meant] = meantMembers(members, value, matcher);
    return meant ? repairValue(meant, value) : (attempts.find((attempt) => attempt !== value) ?? value);
  };

  return repairValue(root, args);
}

function unquote(part: Schema, text: string): unknown {
  if (admitsTypeOf(part, text)) return text;
  const value = readJson(text);
  return value !== undefined && admitsTypeOf(part, value) ? value : text;
}
