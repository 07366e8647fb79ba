import { messageOf } from "@toolshape/schema-ast/internal";
import type { RunErrorCode } from "../../types.ts";
import { ToHost } from "../wire/protocol.ts";
import { failureJson, type GuestFailure, post } from "./bridge.ts";

/** V8's own ceilings, which a value can reach before the heap is full. */
const TOO_LARGE =
  /^RangeError: (Invalid string length|Array buffer allocation failed|(Map maximum|Set maximum|Maximum BigInt) size)/;

const codes = new WeakMap<object, RunErrorCode>();
let isHalted = false;

/** Marks the code that a run ends with if this error is not caught. */
export function withCode(code: RunErrorCode, error: Error): Error {
  codes.set(error, code);
  return error;
}

/** Has the host cut the run off, which no `catch` can prevent. */
export function halt(code: RunErrorCode, message: string): never {
  const error = new RangeError(message);
  if (!isHalted) post(ToHost.halted, failureJson({ code, message, stack: error.stack }));
  isHalted = true;
  throw error;
}

export function describeThrown(thrown: unknown): GuestFailure {
  const message = messageOf(thrown);
  try {
    if (!(thrown instanceof Error)) return { code: "runtime_error", message };
    const stack = `${thrown.stack}`;
    const code = codes.get(thrown);
    if (code) return { code, message, stack };
    const named = thrown.name === "Error" || thrown.message === "" ? message : `${thrown.name}: ${message}`;
    return { code: builtInCode(named), message: named, stack };
  } catch {
    return { code: "runtime_error", message };
  }
}

function builtInCode(message: string): RunErrorCode {
  if (message === "RangeError: Maximum call stack size exceeded") return "stack_overflow";
  return TOO_LARGE.test(message) ? "memory_limit" : "runtime_error";
}
