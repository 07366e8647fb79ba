// The script's side of the marks.
import { stringifyJson } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { applyMarks, isOrdinaryNumber, type Mark, type Path } from "../wire/marks.ts";
import { isWrapper, standFor, standForMember, textOf } from "./parsed-text.ts";

/** From here on JSON writes a number with an exponent, so nobody takes it for an exact integer. */
const EXPONENT_FROM = 1e21;
/** Round figures such as 1e18 have few significant digits. A number with more is a long integer that was rounded. */
const MAX_ROUND_DIGITS = 13;

/** A float that may look like a rounded integer. Matching from its decimal point is ten times as fast. */
const LONG_FLOAT = /\.(?:\d{13,20}[eE]\+?\d|(?<=\d{16}\.))/;

/** The absolute values of the large numbers that came from tools. These never count as rounded by the script. */
const received = new Set<number>();

export function markOf(value: unknown, path: Path): Mark | undefined {
  if (typeof value === "bigint") return [[...path], "bigint"];
  if (typeof value === "number") {
    return isOrdinaryNumber(value) ? undefined : [[...path], looksRounded(value) ? "rounded" : "number"];
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof Date && Number.isNaN(value.getTime())) return [[...path], "date"];
  if (isWrapper(value)) return [[...path], "wrapper"];
  const text = textOf(value);
  return text === undefined ? undefined : [[...path], "text", text];
}

function looksRounded(value: number): boolean {
  const size = Math.abs(value);
  return size < EXPONENT_FROM && String(size).replace(/0+$/, "").length > MAX_ROUND_DIGITS && !received.has(size);
}

/** Adds a text's large floats to `received`. Few texts have any, so only those are walked. */
function noteLongFloats(text: string): string {
  if (!LONG_FLOAT.test(text)) return text;
  parseJson(text, (_, value) => typeof value === "number" && !isOrdinaryNumber(value) && received.add(Math.abs(value)));
  return text;
}

export function revive(json: unknown, marks: Mark[]): unknown {
  return applyMarks(json, marks, (value, mark) => {
    switch (mark[1]) {
      case "bigint":
        return BigInt(value as string);
      case "number":
        received.add(Math.abs(Number(value)));
        return Number(value);
      case "date":
        return new Date(Number.NaN);
      case "json":
        return standFor(noteLongFloats(value as string));
      case "text":
        return standFor(noteLongFloats(mark[2]), value);
      case "wrapper":
        return standForMember(value as object);
      default:
        return value;
    }
  });
}

/** Gives the script a JSON that keeps the digits of long integers. */
export function installExactJson(): void {
  const { stringify } = JSON;
  JSON.parse = (text, reviver) =>
    parseJson(noteLongFloats(`${text}`), typeof reviver === "function" ? reviver : undefined);
  JSON.stringify = (value: unknown, replacer?: unknown, indent?: string | number): string => {
    // The script has said itself how a BigInt is written.
    if ("toJSON" in BigInt.prototype) return stringify(value, replacer as never, indent);
    if (!Array.isArray(replacer))
      return stringifyJson(value, indent, typeof replacer === "function" ? (replacer as never) : undefined);
    // A list of keys also sets their order, which only the built-in function can do.
    const pick = (_: string, member: unknown): unknown =>
      typeof member === "object" && member !== null && !Array.isArray(member)
        ? Object.fromEntries(replacer.map((key) => [key, Reflect.get(member, key)]))
        : member;
    try {
      return stringify(value, replacer, indent);
    } catch {
      return stringifyJson(value, indent, pick);
    }
  };
}
