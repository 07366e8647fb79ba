/** The global under which a rewritten script finds its `Operators`. */
export const OPERATORS = "$operators";

export interface Operators {
  /** Is given the promise of each call of an async function, and gives it back. */
  track<Value>(promise: Value): Value;
  equal(a: unknown, b: unknown): boolean;
  looselyEqual(a: unknown, b: unknown): boolean;
  /** Is given each operand of a `switch`, and gives the text that it equals, or else the operand. */
  spelling(value: unknown): unknown;
  divide(a: number, b: number): number | bigint;
  /** Is given the right side of `/=`, and gives it back. */
  divisor(value: unknown): unknown;
  /** Is given what `eval` is to run, and gives it rewritten as the script was. */
  evaluated(code: unknown): unknown;
}
