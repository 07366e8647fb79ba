import { isObject } from "@toolshape/schema-ast/internal";
import { listSome, quote } from "../values.ts";
import { describe, describeUnion } from "./describe.ts";
import type { Matcher } from "./matcher.ts";
import {
  admitsTypeOf,
  entriesOf,
  hasKey,
  type Key,
  NOTHING,
  partsOf,
  propertyOf,
  type Schema,
  unionsOf,
} from "./schema.ts";
import { meantMembers, unmatchedTag } from "./union.ts";

export interface Fault {
  place: Key[];
  message: string;
  /** The place is a property that need not be there. */
  isOptional?: boolean;
}

/** Each wrong place in a value, lazily, so that a huge wrong value costs only the faults that are read. */
export function* faultsOf(schema: Schema, value: unknown, matcher: Matcher, place: Key[] = []): Generator<Fault> {
  if (matcher.accepts(schema, value)) return;
  const parts = partsOf(schema);
  const expected = (): Fault => ({ place, message: `expected ${describe(schema)}${adviceOn(value)}` });
  if (!parts.every((part) => admitsTypeOf(part, value))) return yield expected();

  let isExplained = !parts.every((part) => matcher.acceptsWhole(part, value));
  if (isExplained) yield expected();
  for (const part of parts) {
    for (const fault of faultsByPart(part, parts, value, matcher, place)) {
      isExplained = true;
      const key = fault.place.length === place.length + 1 && fault.isOptional && fault.place.at(-1);
      yield key && isRequired(schema, key as string, value, matcher) ? { ...fault, isOptional: false } : fault;
    }
  }
  // A member of a union that fails evaluates nothing, so until all else is right, its entries would seem unexpected.
  for (const part of isExplained ? [] : parts) {
    for (const [key, entry, rest] of matcher.unevaluated(part, value)) {
      if (rest === NOTHING) yield { place: [...place, key], message: notAllowed(matcher.appliedTo(part, value), key) };
      else yield* faultsOf(rest, entry, matcher, [...place, key]);
    }
  }
}

function* faultsByPart(part: Schema, all: Schema[], value: unknown, matcher: Matcher, place: Key[]): Generator<Fault> {
  for (const key of isObject(value) ? (part.required ?? []) : []) {
    if (hasKey(value, key)) continue;
    const property = all.map((each) => propertyOf(each, key)).find(Boolean);
    yield { place: [...place, key], message: property ? `missing; expected ${describe(property)}` : "missing" };
  }
  for (const [key, entry] of entriesOf(value)) {
    if (typeof key === "string" && part.propertyNames && !matcher.accepts(part.propertyNames, key)) {
      yield { place: [...place, key], message: `wrong key; expected ${describe(part.propertyNames)}` };
    }
    if (entry === undefined && typeof key === "string" && propertyOf(part, key)) continue;
    for (const schema of matcher.schemasAt(part, key)) {
      if (schema === NOTHING) yield { place: [...place, key], message: notAllowed([part], key) };
      else {
        const isNamed = typeof key === "string" && propertyOf(part, key) !== undefined;
        for (const fault of faultsOf(schema, entry, matcher, [...place, key])) {
          yield isNamed && fault.place.length === place.length + 1 ? { ...fault, isOptional: true } : fault;
        }
      }
    }
  }
  for (const members of unionsOf(part)) yield* unionFaults(members, members === part.oneOf, value, matcher, place);
  const branch = matcher.branchFor(part, value);
  if (branch) yield* faultsOf(branch, value, matcher, place);
}

function* unionFaults(
  members: Schema[],
  isExclusive: boolean,
  value: unknown,
  matcher: Matcher,
  place: Key[],
): Generator<Fault> {
  const fitting = members.filter((member) => matcher.accepts(member, value));
  if (isExclusive && fitting.length > 1) {
    yield { place, message: `expected exactly one to fit, but ${fitting.length} do: ${describeUnion(fitting)}` };
  }
  if (fitting.length > 0) return;

  const tag = unmatchedTag(members, value, matcher);
  if (tag) {
    const [key, choices] = tag;
    const message = `${hasKey(value, key) ? "" : "missing; "}expected ${describeUnion(choices)}`;
    return yield { place: [...place, key], message };
  }
  const meant = meantMembers(members, value, matcher);
  const isComposite = typeof value === "object" && value !== null;
  const [first] = meant;
  if (first && isComposite && (meant.length === 1 || Array.isArray(value))) {
    yield* faultsOf(first, value, matcher, place);
  } else yield { place, message: `expected ${describeUnion(first ? meant : members)}${adviceOn(value)}` };
}

/** Also if only a member of a union, or the branch that applies, requires the key. */
function isRequired(schema: Schema, key: string, value: unknown, matcher: Matcher): boolean {
  const applied = new Set(partsOf(schema));
  for (const part of applied) {
    for (const inner of [...unionsOf(part).flat(), matcher.branchFor(part, value) ?? []].flat()) {
      for (const each of partsOf(inner)) applied.add(each);
    }
  }
  return [...applied].some(({ required }) => required?.includes(key));
}

function adviceOn(value: unknown): string {
  const isInexact = Number.isInteger(value) && !Number.isSafeInteger(value);
  return isInexact ? "; a number this large may have lost digits, so give an integer as a string of digits" : "";
}

function notAllowed(parts: Schema[], key: Key): string {
  if (typeof key === "number") return "one item too many; remove it";
  const allowed = parts.flatMap(({ properties = {} }) => Object.keys(properties)).filter((name) => name !== key);
  const choice = allowed.length > 0 ? `, or use one of ${listSome(allowed.map((name) => quote(name)))}` : "";
  return `unexpected property; remove it${choice}`;
}
