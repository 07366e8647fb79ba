// What the worker writes in place of some operators, since values from tools are not always what a script takes them for.

import { isOrdinaryNumber } from "../wire/marks.ts";
import type { Operators } from "../wire/operators.ts";
import { request } from "./bridge.ts";
import { standsForText } from "./parsed-text.ts";
import { track } from "./promises.ts";

const REMEDY =
  "An integer beyond 2^53 is a BigInt. Write Number(a) / Number(b), or BigInt(a) / BigInt(b) to drop the fraction.";

export const operators: Operators = {
  track,
  equal: (a, b) => a === b || (typeof a !== "number" && spellTheSame(a, b)),
  // biome-ignore lint/suspicious/noDoubleEquals: it is the script's operator
  looselyEqual: (a, b) => a == b || (typeof a !== "number" && spellTheSame(a, b)),
  spelling: (value) => (hasSpelling(value) ? String(value) : value),
  divide: (a, b) => (typeof a === "bigint" || typeof b === "bigint" ? quotientOf(a, b) : a / b),
  divisor(value) {
    if (typeof value === "bigint") throw new TypeError(`/= would drop the fraction. ${REMEDY}`);
    return value;
  },
  evaluated: (code) => (typeof code === "string" ? request("instrument", code) : code),
};

/** Has the body of a `new Function` rewritten too. */
export function instrumentFunctions(): void {
  // biome-ignore lint/security/noGlobalEval: it runs the script's own text, in the script's isolate
  const evaluate = eval;
  const make = (Maker: FunctionConstructor, args: string[]): object =>
    evaluate(request("instrument", `(${Maker(...args)})`));
  globalThis.Function = new Proxy(Function, {
    construct: (Maker, args, Class) => Object.setPrototypeOf(make(Maker, args), Class.prototype),
    apply: (Maker, _, args) => make(Maker, args),
  });
  Function.prototype.constructor = Function;
}

/** Two results of the same text are equal, and so are a result or a long integer and the string that spells it. */
function spellTheSame(a: unknown, b: unknown): boolean {
  if (typeof a === "string") return typeof b !== "string" && hasSpelling(b) && a === String(b);
  return hasSpelling(a) && (typeof b === "string" || standsForText(b)) && String(a) === String(b);
}

function hasSpelling(value: unknown): boolean {
  return typeof value === "bigint" ? !isOrdinaryNumber(Number(value)) : standsForText(value);
}

/** The language would drop the fraction of two BigInts' quotient. */
function quotientOf(a: number | bigint, b: number | bigint): number | bigint {
  const quotient = Number(a) / Number(b);
  if (isOrdinaryNumber(quotient) || Number(b) === 0 || Number.isNaN(Number(a) + Number(b))) return quotient;
  const areWhole = [a, b].every((operand) => typeof operand === "bigint" || Number.isInteger(operand));
  if (areWhole && BigInt(a) % BigInt(b) === 0n) return BigInt(a) / BigInt(b);
  throw new RangeError(`${a} / ${b} has more digits than a number holds. ${REMEDY}`);
}
