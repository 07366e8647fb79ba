import type { RunError, RunErrorCode } from "../../../types.ts";

/** Why a script cannot be run. */
export class ScriptError extends Error {
  readonly failure: RunError;

  /** @param place is as parsers give it, with columns from 0. */
  constructor(code: RunErrorCode, message: string, place?: { line: number; column: number }) {
    super(message);
    this.failure = { code, message, ...(place && { line: place.line, column: place.column + 1 }) };
  }
}
