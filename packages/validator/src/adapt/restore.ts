import { isObject, parseJson } from "@toolshape/schema-ast/internal";
import type { Fault } from "../arguments/faults.ts";
import type { Key } from "../arguments/schema.ts";
import { type Field, type Form, type Leaf, leavesOf, type ObjectForm, tagValuesOf } from "./form.ts";

/** A tag says more than any number of shared keys. */
const TAG_WEIGHT = 1e6;

const knownLeaves = new WeakMap<Form, Leaf[]>();

/**
 * The original arguments of an adapted call. What is not in the form that was asked for is left as it is, for the check
 * against the original schema to judge. Where that check could not see the fault, it is added to `faults`.
 */
export function restoreValue(form: Form, value: unknown, faults: Fault[] = [], place: Key[] = []): unknown {
  const leaf = leafFor(form, value);
  if (leaf?.kind === "text") return readText(value as string, faults, place);
  if (leaf?.kind === "array") {
    return (value as unknown[]).map((item, index) => restoreValue(leaf.items, item, faults, [...place, index]));
  }
  return leaf?.kind === "object" ? restoreObject(leaf, value as Record<string, unknown>, faults, place) : value;
}

function restoreObject(form: ObjectForm, value: Record<string, unknown>, faults: Fault[], place: Key[]): unknown {
  const entries = new Map<string, unknown>();
  const put = (name: string, entry: unknown, key: string): void => {
    if (entries.has(name)) faults.push({ place: [...place, key], message: `gives "${name}" a second value` });
    else entries.set(name, entry);
  };
  for (const [key, entry] of Object.entries(value)) {
    const field = form.fields.get(key);
    if (field && isAbsent(field, entry)) continue;
    const inner = field?.form ?? form.others;
    const restored = inner ? restoreValue(inner, entry, faults, [...place, key]) : entry;
    const { holds = { property: key } } = field ?? {};
    if (typeof holds === "object") put(holds.property, restored, key);
    else if (holds === "others" && isObject(restored)) {
      for (const [name, other] of Object.entries(restored)) put(name, other, key);
    } else if (holds === "others") {
      // An empty text or `null` is how a model says that there are none.
      if (restored) faults.push({ place: [...place, key], message: "expected a JSON object" });
    } else {
      for (const other of Object.keys(value).filter((each) => each !== key)) {
        faults.push({ place: [...place, other], message: `unexpected property; put it into "${key}"` });
      }
      return restored;
    }
  }
  return Object.fromEntries(entries);
}

function isAbsent({ absence }: Field, value: unknown): boolean {
  if (typeof absence !== "object") return absence === "null" && value === null;
  return isObject(value) && value[absence.marker] === true && Object.keys(value).length === 1;
}

/** A plain word is taken for the string that it is. A broken object or array is never one. */
function readText(text: string, faults: Fault[], place: Key[]): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (/^\s*[[{"]/.test(text)) faults.push({ place, message: `expected JSON text: ${(error as Error).message}` });
    return text;
  }
}

/** The alternative that an adapted value is in, or comes closest to. Scalars need none. */
export function leafFor(form: Form, value: unknown): Leaf | undefined {
  const kind = typeof value === "string" ? "text" : Array.isArray(value) ? "array" : isObject(value) && "object";
  if (!kind) return undefined;
  const leaves = knownLeaves.get(form) ?? leavesOf(form);
  knownLeaves.set(form, leaves);
  const candidates = leaves.filter((leaf) => leaf.kind === kind);
  if (candidates.length < 2 || kind !== "object") return candidates[0];
  const scores = candidates.map((leaf) => likeness(leaf as ObjectForm, value as Record<string, unknown>));
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** Zero if the object has a form's keys and tags, and lower the more it differs. */
function likeness({ fields }: ObjectForm, value: Record<string, unknown>): number {
  let score = -Object.keys(value).filter((key) => !fields.has(key)).length;
  for (const [key, field] of fields) {
    if (!Object.hasOwn(value, key)) score -= Number(field.isRequired || field.absence !== undefined);
    else if (tagValuesOf(field)?.includes(value[key]) === false) score -= TAG_WEIGHT;
  }
  return score;
}
