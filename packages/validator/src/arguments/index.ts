import { type ASTNode, type Diagnostic, type JSONSchema, ParserError, parseSchema } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { type Fault, faultsOf } from "./faults.ts";
import type { Integers } from "./keywords.ts";
import { loosenerFor } from "./loosen.ts";
import { lower, namesInheritedKey } from "./lower.ts";
import { Matcher } from "./matcher.ts";
import { holdsNonFinite, nonFiniteFaults } from "./non-finite.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { type Repairs, repair } from "./repair.ts";
import { notesOnNulls, SLIPS, UNKNOWN_KEYS } from "./repairs.ts";
import type { Schema } from "./schema.ts";

export interface ArgumentCheckerOptions {
  /** Told once if the schema, or a part of it, cannot be compiled. What cannot be compiled allows anything. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export interface ResultCheckerOptions extends ArgumentCheckerOptions {
  /** Leaves out the keys that a closed object does not name, instead of refusing them. */
  dropUnknownKeys?: boolean;
}

/** A `CheckResult`. A refusal's `repaired` is the value as far as it could be repaired. */
type Checked = { success: true; data: unknown; notes?: string[] } | (Refusal & { readonly repaired: unknown });

/**
 * Checks a call's arguments against a schema, which is compiled on first use. Valid arguments come back as they are,
 * unambiguous slips repaired in a copy, and the rest refused with `errors` and `feedback`.
 */
export function createArgumentChecker(
  schema: JSONSchema,
  options: ArgumentCheckerOptions = {},
): (args?: unknown) => Checked {
  assertKnownOptions("createArgumentChecker", options, { onDiagnostic: true });
  const { onDiagnostic } = options;
  let check: Check | undefined;
  return (args = {}) => {
    check ??= compile(schema, "arguments", SLIPS, onDiagnostic);
    const checked = check(args);
    if (!checked.success || checked.data === args) return checked;
    const notes = notesOnNulls(args, checked.data);
    return notes.length > 0 ? { ...checked, notes } : checked;
  };
}

/** Checks a tool's result against its output schema, which is compiled on first use. No value is converted. */
export function createResultChecker(
  schema: JSONSchema,
  options: ResultCheckerOptions = {},
): (result: unknown) => Checked {
  assertKnownOptions("createResultChecker", options, { onDiagnostic: true, dropUnknownKeys: true });
  const { onDiagnostic, dropUnknownKeys } = options;
  const repairs = dropUnknownKeys ? UNKNOWN_KEYS : undefined;
  let check: Check | undefined;
  return (result) => {
    check ??= compile(schema, "results", repairs, onDiagnostic);
    return check(result);
  };
}

/** Compiles schemas to tests that repair and explain nothing. Unlike a checker, it throws for what it cannot compile. */
export function createSchemaCompiler(): (schema: JSONSchema) => (value: unknown) => boolean {
  const matcher = new Matcher({ integers: "any", ownProperties: true });
  return (schema) => matcher.testFor(lower(parseSchema(schema)));
}

type Check = (value: unknown) => Checked;
type OnError = (error: Error, extent: "part" | "whole") => void;

function compile(
  source: JSONSchema,
  subject: "arguments" | "results",
  repairs: Repairs | undefined,
  onDiagnostic: ArgumentCheckerOptions["onDiagnostic"],
): Check {
  // Arguments are about to be written as JSON, so a number in them must be one that JSON keeps.
  const areSent = subject === "arguments";
  const onError: OnError = (error, extent) => onDiagnostic?.(uncompilable(subject, error, extent));
  const { schema, matcher, matches } = matcherFor(source, areSent ? "exact" : "any", onError);
  const accepts = areSent ? (value: unknown): boolean => matches(value) && !holdsNonFinite(value) : matches;
  function* faults(value: unknown): Generator<Fault> {
    if (areSent) yield* nonFiniteFaults(value);
    for (const { place, message, isOptional } of matches(value) ? [] : faultsOf(schema, value, matcher)) {
      yield { place, message: areSent && isOptional ? `${message}; it is optional, so it may be left out` : message };
    }
  }
  return (value) => {
    try {
      if (accepts(value)) return { success: true, data: value };
      const data = repairs && !matches(value) ? repair(schema, value, matcher, repairs) : value;
      return accepts(data) ? { success: true, data } : refusal(data, faults(data));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return refusal(value, [{ place: [], message: "too deep to check; use less nesting" }]);
    }
  };
}

function matcherFor(
  source: JSONSchema,
  integers: Integers,
  onError: OnError,
): { schema: Schema; matcher: Matcher; matches(value: unknown): boolean } {
  try {
    const root = parseSchema(source);
    const { schema, problem } = lowerWhatCompiles(root);
    const matcher = new Matcher({ integers, ownProperties: namesInheritedKey(root) });
    const matches = matcher.testFor(schema);
    if (problem) onError(problem, "part");
    return { schema, matcher, matches };
  } catch (error) {
    onError(error as Error, "whole");
    return { schema: {}, matcher: new Matcher({ integers, ownProperties: false }), matches: () => true };
  }
}

function lowerWhatCompiles(root: ASTNode): { schema: Schema; problem?: Error } {
  try {
    return { schema: lower(root) };
  } catch (problem) {
    return { schema: lower(root, loosenerFor(root)), problem: problem as Error };
  }
}

/** `repaired` is not enumerable, so that a refusal stays small when it is logged or sent. */
function refusal(repaired: unknown, faults: Iterable<Fault>): Checked {
  return Object.defineProperty(refuse(repaired, faults), "repaired", { value: repaired }) as Checked;
}

function uncompilable(subject: string, error: Error, extent: "part" | "whole"): Diagnostic {
  const { path, reason } = error instanceof ParserError ? error : { path: "", reason: error.message };
  const message =
    extent === "whole"
      ? `The schema cannot be compiled, so ${subject} are not checked: ${reason}`
      : `A part of the schema cannot be compiled, so ${subject} are checked only against the rest: ${reason}`;
  return { severity: "warning", code: "compile_error", path, message };
}
