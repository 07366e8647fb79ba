// typia lists a `Date` parameter as a string, and its compiled check then wants a Date. The schema cannot tell such a
// string from one that should stay a string, so the places are taken from the check's own errors.
import { isObject } from "@toolshape/schema-ast/internal";
import type { Validation } from "./controller.ts";

type Failure = Validation & { success: false };

/** One step of a path such as `$input.shifts[0]["starts-at"]`. */
const PATH_STEP = /\.([^.[]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

/** The verdict on a copy of the arguments with a Date wherever the type wants one and a text spells one. */
export function reviveDates(failure: Failure, validate: (args: unknown) => Validation): Validation {
  // Of a union of objects that it cannot tell apart, typia names only the whole.
  const places = failure.errors.filter(({ expected, value }) => isObject(value) || /\bDate\b/.test(expected));
  if (places.length === 0) return failure;
  const root = { $input: structuredClone(failure.data) };
  for (const { path, value } of places) {
    const keys = Array.from(`.${path}`.matchAll(PATH_STEP), ([, name, literal = ""]) => name ?? JSON.parse(literal));
    const key = keys.pop();
    const owner = keys.reduce((parent, step) => parent?.[step], root);
    if (owner && Object.hasOwn(owner, key)) owner[key] = withDates(value);
  }
  return validate(root.$input);
}

function withDates(value: unknown): unknown {
  if (typeof value === "string") return dateOf(value) ?? value;
  if (Array.isArray(value)) return value.map(withDates);
  if (!isObject(value) || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withDates(entry)]));
}

/** A time without a zone is none, since it would be read in the server's. Nor is 30 February, which Date rolls over. */
function dateOf(text: string): Date | undefined {
  const day = DATE_TIME.exec(text)?.[1];
  if (!day || Number.isNaN(Date.parse(text))) return undefined;
  return new Date(day).toISOString().startsWith(day) ? new Date(text) : undefined;
}
