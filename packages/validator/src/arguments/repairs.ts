import { appendPointer, isObject } from "@toolshape/schema-ast/internal";
import { listSome } from "../values.ts";
import { readJson } from "./read-json.ts";
import type { Repairs } from "./repair.ts";
import { admitsTypeOf, entriesOf, type Key, NOTHING, propertyOf } from "./schema.ts";

/** A caller's slips that have only one reading. */
export const SLIPS: Repairs = {
  convert(part, value) {
    if (admitsTypeOf(part, value)) return value;
    const meant = typeof value === "string" ? readJson(value) : String(value);
    return meant !== undefined && admitsTypeOf(part, meant) ? meant : value;
  },
  drops: (part, parts, key, entry) =>
    entry === null && propertyOf(part, key) !== undefined && !parts.some(({ required }) => required?.includes(key)),
  guesses: false,
};

/** The keys of a result that a closed object does not name. */
export const UNKNOWN_KEYS: Repairs = {
  convert: (_part, value) => value,
  drops: (part, _parts, key) => part.additionalProperties === NOTHING && !propertyOf(part, key),
  guesses: true,
};

/** Tells the caller of each `null` that was left out, since it may have meant "clear this". */
export function notesOnNulls(given: unknown, repaired: unknown): string[] {
  const places = [...droppedPlaces(given, repaired, "")];
  if (places.length === 0) return [];
  const subject = places.length === 1 ? "this optional argument was" : "these optional arguments were";
  return [`null is not allowed for ${listSome(places, ", ", 10)}, so ${subject} left out.`];
}

function* droppedPlaces(given: unknown, repaired: unknown, pointer: string): Generator<string> {
  if (given === repaired || typeof repaired !== "object" || repaired === null) return;
  for (const [key, entry] of entriesOf(typeof given === "string" ? readJson(given) : given)) {
    const place = appendPointer(pointer, key);
    if (isObject(repaired) && !Object.hasOwn(repaired, key)) yield place.slice(1);
    else yield* droppedPlaces(entry, (repaired as Record<Key, unknown>)[key], place);
  }
}
