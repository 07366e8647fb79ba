import { groupBy, isObject } from "@toolshape/schema-ast/internal";
import { quote } from "../values.ts";
import type { Fault } from "./faults.ts";
import { entriesOf, type Key } from "./schema.ts";

/** Characters of one value that holds no fault. */
const MAX_VALUE_LENGTH = 120;
/** Entries without a fault that are shown for context, in the whole text. */
const MAX_CONTEXT_ENTRIES = 40;
/** Past this, the way down to a fault is written as one path. */
const MAX_DEPTH = 12;

/** The arguments as JSON, with a `// ❌` note at each wrong place. What is right and long is cut short. */
export function writeFeedback(args: unknown, faults: Fault[]): string {
  let contextLeft = MAX_CONTEXT_ENTRIES;

  const write = (value: unknown, within: Fault[], depth: number, label: string, comma: string): string[] => {
    const indent = "  ".repeat(depth);
    const isNotedHere = ({ place }: Fault): boolean => place.length === depth || depth === MAX_DEPTH;
    const notes = within.filter(isNotedHere).map(({ place, message }) => {
      return place.length === depth ? message : `at ${quote(place.slice(depth), 400)}: ${message}`;
    });
    const note = notes.length > 0 ? ` // ❌ ${notes.join("; ")}` : "";
    const deeper = groupBy(
      within.filter((fault) => !isNotedHere(fault)),
      ({ place }) => place[depth] as Key,
    );
    if (deeper.size === 0) return [`${indent}${label}${preview(value, MAX_VALUE_LENGTH)}${comma}${note}`];

    const { entries, size } = withMissing(value, deeper.keys());
    const lines: string[] = [];
    let position = 0;
    let skipped = 0;
    for (const [key, entry] of entries) {
      const isLast = ++position === size;
      const isShown = deeper.has(key) || ((typeof key === "string" || key < 3) && contextLeft-- > 0);
      if (!isShown) skipped++;
      if (skipped > 0 && (isShown || isLast)) lines.push(`${indent}  // … ${skipped} not shown`);
      if (!isShown) continue;
      skipped = 0;
      const name = typeof key === "string" ? `${quote(key)}: ` : "";
      lines.push(...write(entry, deeper.get(key) ?? [], depth + 1, name, isLast ? "" : ","));
    }
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    return [`${indent}${label}${open}${note}`, ...lines, `${indent}${close}${comma}`];
  };

  return write(args, faults, 0, "", "").join("\n");
}

/** A value's entries, and one for each key that it should have had. Only an object can lack a key. */
function withMissing(value: unknown, keys: Iterable<Key>): { entries: Iterable<[Key, unknown]>; size: number } {
  if (Array.isArray(value)) return { entries: entriesOf(value), size: value.length };
  const entries = new Map(entriesOf(value));
  for (const key of keys) if (!entries.has(key)) entries.set(key, undefined);
  return { entries, size: entries.size };
}

/** A value on one line of about this many characters, without reading more of it than that. */
function preview(value: unknown, room: number): string {
  if (typeof value === "string") {
    const length = Math.max(room, 20);
    return JSON.stringify(value.length > length ? `${value.slice(0, length)}…` : value);
  }
  if (!Array.isArray(value) && !isObject(value)) return typeof value === "function" ? "function" : String(value);
  let text = "";
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (text) text += ", ";
    if (text.length >= room) {
      text += "…";
      break;
    }
    if (typeof key === "string") text += `${quote(key)}: `;
    text += preview((value as Record<Key, unknown>)[key], room - text.length - 2);
  }
  return Array.isArray(value) ? `[${text}]` : `{${text}}`;
}
