// The numbers that a script was given with more digits than a JavaScript number holds. A call must not carry them rounded.
import { losesDigits, mayBeRounded } from "@toolshape/schema-ast/internal";
import { findLongIntegersByDigits } from "./lookups.ts";
import { scriptSource } from "./script-source.ts";

/** Sixteen characters or more. With the repetition written out, the search skips ahead. */
const LONG_NUMBER = new RegExp(`\\d${"[\\d.]".repeat(14)}[\\d.]*\\d(?:e[+-]?\\d+)?`, "gi");
const ANY_NUMBER = /\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
/** They take the script's memory. Past this many, a number that looks rounded counts as rounded. */
const MAX_REMEMBERED = 300_000;

/** What each such number rounds to. No text is held, since a part of a string keeps the whole alive. */
const roundings = new Set<number>();
/** The long numbers that came spelled as a rounding would be: as JavaScript prints it, or with all its digits. */
const genuine = new Set<number | bigint>();
/** The refusal of a call quotes these, which must not make them genuine. */
const caught = new Set<number>();
/** Until then, no value needs a look. */
export let knowsLongNumbers = false;

// A long text has the engine compile the pattern once and for good. That is better done before the script has come.
LONG_NUMBER.test(" ".repeat(1000));

const isFull = (): boolean => roundings.size + genuine.size > MAX_REMEMBERED;

/**
 * Remembers the long numbers in a text, wherever they stand: an id may come as a string, or within one.
 * @param mayBeOwn says that the script may have written the text itself, with numbers that it had rounded.
 */
export function noteNumbers(text: string, mayBeOwn = false): void {
  if (text.length < 16 || isFull()) return;
  for (const written of text.match(LONG_NUMBER) ?? []) {
    const number = Number(written);
    if (number > Number.MAX_SAFE_INTEGER) findLongIntegersByDigits();
    const spelling = asRounding(written, number);
    if (spelling !== undefined && !(mayBeOwn ? roundings : caught).has(number)) genuine.add(spelling);
    if (spelling !== number && Number.isFinite(number) && losesDigits(written)) roundings.add(number);
    knowsLongNumbers = roundings.size > 0 || isFull();
    if (isFull()) return;
  }
}

/** For a number that an earlier run kept rounded. */
export function noteRounded(number: number): void {
  roundings.add(Math.abs(number));
  caught.add(Math.abs(number));
  genuine.delete(Math.abs(number));
  knowsLongNumbers = true;
}

/** For a number or a text, the rounded number that it is or holds. */
export function roundedIn(value: unknown): string | undefined {
  const rounded = findRounded(value);
  if (rounded) caught.add(Math.abs(Number(rounded)));
  return rounded;
}

function findRounded(value: unknown): string | undefined {
  if (typeof value === "number") return isRounded(Math.abs(value)) ? String(value) : undefined;
  if (typeof value !== "string" || roundings.size === 0 || isFull()) return undefined;
  return value.match(LONG_NUMBER)?.find((written) => {
    const spelling = roundings.has(Number(written)) ? asRounding(written, Number(written)) : undefined;
    return spelling !== undefined && !genuine.has(spelling);
  });
}

function isRounded(size: number): boolean {
  if (!roundings.has(size)) return isFull() && mayBeRounded(size, { isFloatWelcome: true });
  // A balance of 5.000000000000000001 does not forbid a `limit: 5`.
  return !scriptSource.match(ANY_NUMBER)?.some((written) => Number(written) === size && !losesDigits(written));
}

function asRounding(written: string, number: number): number | bigint | undefined {
  if (written === String(number)) return number;
  return Number.isInteger(number) && written === String(BigInt(number)) ? BigInt(number) : undefined;
}
