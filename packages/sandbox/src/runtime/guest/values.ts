// The script's side of the marks.
import { stringifyJson } from "@toolshape/schema-ast";
import { findNested, parseJson } from "@toolshape/schema-ast/internal";
import { applyMarks, isOrdinaryNumber, type Mark, type Path } from "../wire/marks.ts";
import { knowsLongNumbers, noteNumbers, noteRounded, roundedIn } from "./long-numbers.ts";
import { isOwnText, isWrapper, standFor, standForMember, textOf } from "./parsed-text.ts";
import { watchParsed } from "./partial-results.ts";

/** Gives a value's mark, if it needs one. A string is the reason to refuse the value. */
export type Marker = (value: unknown, path: Path) => Mark | string | undefined;

export function markOf(value: unknown, path: Path): Mark | undefined {
  if (typeof value === "bigint") return [[...path], "bigint"];
  if (typeof value !== "object" || value === null) {
    const rounded = knowsLongNumbers && roundedIn(value);
    if (rounded) return typeof value === "number" ? [[...path], "rounded"] : [[...path], "rounded", rounded];
    return typeof value === "number" && !isOrdinaryNumber(value) ? [[...path], "number"] : undefined;
  }
  if (value instanceof Date && Number.isNaN(value.getTime())) return [[...path], "date"];
  const key = knowsLongNumbers && !Array.isArray(value) && Object.keys(value).find(roundedIn);
  if (key) return [[...path], "rounded", key];
  if (isWrapper(value)) return [[...path], "wrapper"];
  const text = textOf(value);
  if (text === undefined) return undefined;
  // Only the text as it came has all the digits of its decimals.
  const rounded = knowsLongNumbers && !isOwnText(value, text) && findNested(value, (inner) => !!roundedIn(inner));
  return rounded ? [[...path], "rounded", roundedIn(rounded) as string] : [[...path], "text", text];
}

/** JSON would leave these out, or write `{}` for them. */
export const markOfKept: Marker = (value, path) => {
  if (typeof value === "function" || typeof value === "symbol")
    return `is a ${typeof value}, and only data can be kept`;
  return value instanceof WeakMap || value instanceof WeakSet ? "is weak, and cannot be listed" : markOf(value, path);
};

export function revive(json: unknown, marks: Mark[]): unknown {
  return applyMarks(json, marks, (value, mark) => {
    switch (mark[1]) {
      case "bigint":
        return BigInt(value as string);
      case "number":
        return Number(value);
      case "rounded":
        noteRounded(Number(mark[2] ?? value));
        return value;
      case "date":
        return new Date(Number.NaN);
      case "json":
        return standFor(value as string);
      case "text":
        return standFor(mark[2], value);
      case "wrapper":
        return standForMember(value as object);
      default:
        return value;
    }
  });
}

/** A copy by way of JSON must not make an exact integer of a rounded one. */
function parseKeepingRounded(text: string, reviver: Parameters<typeof parseJson>[1]): unknown {
  return parseJson(text, function (key, parsed) {
    const value = typeof parsed === "bigint" && roundedIn(String(parsed)) ? Number(parsed) : parsed;
    return reviver ? reviver.call(this, key, value) : value;
  });
}

/** Gives the script a JSON that keeps the digits of long integers. */
export function installExactJson(): void {
  const { stringify } = JSON;
  JSON.parse = (given, reviver) => {
    const text = `${given}`;
    const own = typeof reviver === "function" ? reviver : undefined;
    noteNumbers(text, true);
    const value = knowsLongNumbers && roundedIn(text) ? parseKeepingRounded(text, own) : parseJson(text, own);
    watchParsed(value, text);
    return value;
  };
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
