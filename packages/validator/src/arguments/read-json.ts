import { losesDigits, parseJson } from "@toolshape/schema-ast/internal";

const CANDIDATE = /^(?:-?\d[\d.eE+-]*$|true$|false$|\s*[[{])/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

/** The number, boolean, object or array that a text spells in strict JSON, if reading it loses no digit. */
export function readJson(text: string): unknown {
  if (!CANDIDATE.test(text)) return undefined;
  try {
    const value = parseJson(text);
    for (const [, number] of text.matchAll(STRING_OR_NUMBER)) if (number && !isExact(number)) return undefined;
    return value;
  } catch {
    return undefined;
  }
}

function isExact(written: string): boolean {
  // A long integer is read as a BigInt.
  return /^-?\d+$/.test(written) || !losesDigits(written);
}
