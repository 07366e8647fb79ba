import {
  appendPointer,
  type CheckResult,
  type Diagnostic,
  type JSONSchema,
  ParserError,
  parseSchema,
} from "@toolshape/schema-ast";
import { type Fault, faultsOf } from "./faults.ts";
import { writeFeedback } from "./feedback.ts";
import { lower } from "./lower.ts";
import { Matcher } from "./matcher.ts";
import { repair } from "./repair.ts";

export interface ArgumentCheckerOptions {
  /** Told once if the schema cannot be compiled. The checker then accepts all arguments. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

type Check = (args: unknown) => CheckResult;

const MAX_FAULTS = 20;
const MAX_MESSAGE_LENGTH = 600;

/**
 * Checks a call's arguments against a schema, which is compiled on first use. Valid arguments come back as they are,
 * unambiguous slips repaired in a copy, and the rest refused with `errors` (`{ path, message }`) and `feedback`.
 */
export function createArgumentChecker(schema: JSONSchema, { onDiagnostic }: ArgumentCheckerOptions = {}): Check {
  let check: Check | undefined;
  return (args = {}) => {
    if (!check) {
      try {
        check = compile(schema);
      } catch (error) {
        check = (data) => ({ success: true, data });
        onDiagnostic?.(uncompilable(error as Error));
      }
    }
    return check(args);
  };
}

function compile(source: JSONSchema): Check {
  const schema = lower(parseSchema(source));
  const matcher = new Matcher();
  const accepts = matcher.testFor(schema);
  return (args) => {
    try {
      if (accepts(args)) return { success: true, data: args };
      const data = repair(schema, args, matcher);
      return accepts(data) ? { success: true, data } : refuse(data, faultsOf(schema, data, matcher));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return refuse(args, [{ place: [], message: "too deep to check; use less nesting" }]);
    }
  };
}

function refuse(args: unknown, found: Iterable<Fault>): CheckResult {
  const faults = new Map<string, Fault>();
  let trailer = "";
  for (const { place, message } of found) {
    if (faults.size === MAX_FAULTS) {
      trailer = `\n// Only the first ${MAX_FAULTS} faults are marked.`;
      break;
    }
    const short = message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message;
    faults.set(JSON.stringify([place, short]), { place, message: short.toWellFormed() });
  }
  const distinct = [...faults.values()];
  const errors = distinct.map(({ place, message }) => ({ path: place.reduce<string>(appendPointer, ""), message }));
  return { success: false, errors, feedback: writeFeedback(args, distinct) + trailer };
}

function uncompilable(error: Error): Diagnostic {
  const { path, reason } = error instanceof ParserError ? error : { path: "", reason: error.message };
  const message = `The schema cannot be compiled, so arguments are not checked: ${reason}`;
  return { severity: "warning", code: "compile_error", path, message };
}
