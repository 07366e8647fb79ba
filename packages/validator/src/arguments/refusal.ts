import { appendPointer } from "@toolshape/schema-ast/internal";
import { cut } from "../values.ts";
import type { Fault } from "./faults.ts";
import { writeFeedback } from "./feedback.ts";

const MAX_FAULTS = 20;
const MAX_MESSAGE_LENGTH = 600;

export interface Refusal {
  success: false;
  /** Each with a JSON pointer into the value. A message says what was expected, and never repeats a value. */
  errors: { path: string; message: string }[];
  /** The value as JSON, with a `// ❌` note at each wrong place. */
  feedback: string;
}

export function refuse(value: unknown, found: Iterable<Fault>): Refusal {
  const faults = new Map<string, Fault>();
  let trailer = "";
  for (const { place, message } of found) {
    if (faults.size === MAX_FAULTS) {
      trailer = `\n// Only the first ${MAX_FAULTS} faults are marked.`;
      break;
    }
    const short = cut(message, MAX_MESSAGE_LENGTH);
    faults.set(JSON.stringify([place, short]), { place, message: short.toWellFormed() });
  }
  const distinct = [...faults.values()];
  const errors = distinct.map(({ place, message }) => ({ path: place.reduce<string>(appendPointer, ""), message }));
  return { success: false, errors, feedback: writeFeedback(value, distinct) + trailer };
}
