// JSON whose integers keep their digits: beyond 2^53 they are BigInts. A decimal that loses some is remembered.
import { findNested } from "../json.ts";

// This file also runs in the sandbox's isolate, where the global functions are replaced.
const { parse, stringify } = JSON;

/** 2^53 has sixteen digits. With the repetition written out, the search skips ahead. */
const LONG_DIGITS = new RegExp("[\\d.]".repeat(16));
const LONG_NUMBER = /(?<=^|[\s,:[])-?(?=[\d.]{16})(?:0|[1-9]\d*)(\.\d+(?:[eE][+-]?\d+)?)?(?=\s*(?:[,\]}]|$))/g;
/** Carries a number through the built-in JSON as a string. It is random, so that no data can pass for one. */
const MARK = `integer-${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}:`;

/** The decimals that `parseJson` has rounded, as they were written, by their holder and key. Few programs meet one. */
let roundedDecimals: WeakMap<object, Map<string, string>> | undefined;

// biome-ignore lint/suspicious/noExplicitAny: as JSON.parse and JSON.stringify have it
type Transform = (this: any, key: string, value: any) => unknown;

/** JSON.parse, but an integer that a number would round is a BigInt. */
export function parseJson(text: string, reviver?: Transform): unknown {
  const marked = LONG_DIGITS.test(text) ? markLongNumbers(text) : text;
  if (marked.length === text.length) return parse(text, reviver);
  const revive: Transform = function (key, value) {
    const isMarked = typeof value === "string" && value.startsWith(MARK);
    const exact = isMarked ? readNumber(value.slice(MARK.length), this, key) : value;
    return reviver ? reviver.call(this, key, exact) : exact;
  };
  try {
    return parse(marked, revive);
  } catch (error) {
    // The error of the text as it was given has the right place.
    parse(text);
    throw error;
  }
}

function readNumber(written: string, holder: object, key: string): number | bigint {
  if (!written.includes(".")) return BigInt(written);
  roundedDecimals ??= new WeakMap();
  roundedDecimals.set(holder, (roundedDecimals.get(holder) ?? new Map()).set(key, written));
  return Number(written);
}

/** The keys of a parsed object or array whose decimals were rounded, each with its digits. */
export function roundedDecimalsOf(holder: unknown): [key: string, written: string][] {
  const decimals = roundedDecimals?.get(holder as object);
  return decimals ? [...decimals].filter(([key, written]) => Object(holder)[key] === Number(written)) : [];
}

export function holdsRoundedDecimal(root: unknown): boolean {
  return !!roundedDecimals && findNested(root, (value) => !!roundedDecimals?.has(value as object)) !== undefined;
}

/** `undefined` for a text that is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** JSON.stringify, but a BigInt is written as its digits. */
export function stringifyJson(value: unknown, indent?: number | string, replacer?: Transform): string {
  // Programs often give BigInts a `toJSON` that quotes or rounds them.
  const hasToJson = "toJSON" in BigInt.prototype;
  if (!replacer && !hasToJson) {
    try {
      return stringify(value, undefined, indent);
    } catch {
      // Most values hold no BigInt, and a replacer would slow them down. Any other fault is thrown again below.
    }
  }
  const mark: Transform = function (key, written) {
    const member = hasToJson && typeof this[key] === "bigint" ? this[key] : written;
    const replaced = replacer ? replacer.call(this, key, member) : member;
    return typeof replaced === "bigint" ? `${MARK}${replaced}` : replaced;
  };
  return stringify(value, mark, indent)?.replace(new RegExp(`"${MARK}(-?\\d+)"`, "g"), "$1");
}

/** `undefined` for a value that JSON cannot hold, such as a cycle. */
export function tryStringifyJson(value: unknown): string | undefined {
  try {
    return stringifyJson(value);
  } catch {
    return undefined;
  }
}

/** Whether the JavaScript number that is read from these digits prints as another. */
export function losesDigits(written: string): boolean {
  const number = Number(written);
  if (written === String(number)) return false;
  const digits = significantDigits(written);
  // C and others print a fraction with seventeen digits, where JavaScript finds fewer that mean the same number.
  const isPrintedInFull = written.includes(".") && digits === significantDigits(number.toPrecision(17));
  return !Number.isFinite(number) || (digits !== significantDigits(String(number)) && !isPrintedInFull);
}

function significantDigits(written: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(written.replace(/e.*/i, "").replace(".", ""))?.[0] ?? "";
}

function markLongNumbers(text: string): string {
  let isInString = false;
  let nextQuote = text.indexOf('"');
  let [marked, copied] = ["", 0];
  for (const { 0: digits, 1: fraction, index } of text.matchAll(LONG_NUMBER)) {
    // Zod bounds each integer by 2^53 - 1, so a list of tools is full of long numbers that are held.
    if (fraction ? !losesDigits(digits) : Number.isSafeInteger(Number(digits))) continue;
    for (; nextQuote !== -1 && nextQuote < index; nextQuote = text.indexOf('"', nextQuote + 1)) {
      if (!isEscaped(text, nextQuote)) isInString = !isInString;
    }
    if (isInString) continue;
    marked += `${text.slice(copied, index)}"${MARK}${digits}"`;
    copied = index + digits.length;
  }
  return marked + text.slice(copied);
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0;
  while (text[index - backslashes - 1] === "\\") backslashes++;
  return backslashes % 2 === 1;
}
