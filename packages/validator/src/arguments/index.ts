import {
  type ASTNode,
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
  /** Told once if the schema cannot be compiled. From then on the checker accepts all arguments. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

type Check = (args: unknown) => CheckResult;

const MAX_FAULTS = 20;
const MAX_MESSAGE_LENGTH = 600;
/** Arguments within this depth never overflow the stack, so a schema that does has a loop. */
const SAFE_DEPTH = 200;

/**
 * Checks a call's arguments against a schema, which is compiled on first use. Valid arguments come back as they are,
 * unambiguous slips repaired in a copy, and the rest refused with `errors` (`{ path, message }`) and `feedback`.
 */
export function createArgumentChecker(schema: JSONSchema, { onDiagnostic }: ArgumentCheckerOptions = {}): Check {
  let check: Check | undefined;
  return (args = {}) => {
    try {
      check ??= compile(parseSchema(schema));
      return check(args);
    } catch (error) {
      if (check && isDeeperThan(SAFE_DEPTH, args)) {
        return refuse(args, [{ place: [], message: `expected at most ${SAFE_DEPTH} levels of nesting` }]);
      }
      check = (data) => ({ success: true, data });
      onDiagnostic?.(uncompilable(error as Error));
      return check(args);
    }
  };
}

function compile(root: ASTNode): Check {
  const schema = lower(root);
  const matcher = new Matcher();
  return (args) => {
    if (matcher.accepts(schema, args)) return { success: true, data: args };
    const data = repair(schema, args, matcher);
    if (matcher.accepts(schema, data)) return { success: true, data };
    return refuse(data, faultsOf(schema, data, matcher));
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

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((entry) => isDeeperThan(depth - 1, entry));
}

function uncompilable(error: Error): Diagnostic {
  const { path, reason } = error instanceof ParserError ? error : { path: "", reason: error.message };
  const message = `The schema cannot be compiled, so arguments are not checked: ${reason}`;
  return { severity: "warning", code: "compile_error", path, message };
}
