// Only text crosses a boundary. Tool calls, results and output pass through the worker unread.
import type { CheckResult, Diagnostic } from "@toolshape/schema-ast";
import type { Limits } from "../limits.ts";
import type { RunError, RunErrorCode } from "../types.ts";

export const ToWorker = {
  /** A `Job`. */
  run: 1,
  /** The script has passed the type check. */
  proceed: 2,
  /** `Reply[]`. */
  replies: 3,
  /** A `CheckRequest`. */
  check: 4,
  /** The `Answer` to a question, on the pipe that the worker blocks on. */
  answer: 5,
} as const;

export const ToHost = {
  ready: 11,
  /** The worker has taken up the job. */
  started: 12,
  /** The text to type-check. */
  source: 13,
  /** One entry's text. */
  log: 14,
  /** `Call[]`. */
  calls: 15,
  /** A `CheckResponse`. */
  checked: 16,
  /** A `Question`, which the worker blocks on. */
  question: 17,
  /** The output; empty for `undefined`. */
  returned: 18,
  /** A `Failure`: the script is over, and the calls that it made may finish. */
  failed: 19,
  /** A `Failure` that cuts the run off. */
  halted: 20,
  /** The worker has grown, and should get no further job. */
  worn: 21,
  pauseClock: 22,
  resumeClock: 23,
} as const;

/** The worker's file descriptor for answers that a script waits for synchronously. */
export const ANSWER_FD = 3;

/** What the watchdog writes to stderr before it kills the worker. */
export const LastWords = { memory: "watchdog: out of memory", time: "watchdog: out of time" } as const;

export interface Job {
  code: string;
  /** The JSON of a `Scope`. */
  scope: string;
  limits: Limits;
  typeCheck: boolean;
}

/** Names, each of a tool (by its index) or of further names. */
export type Scope = [name: string, entry: number | Scope][];

export type Call = [id: number, tool: number, args: unknown];

export type Reply =
  [id: number, failure: null, result?: unknown] | [id: number, failure: RunErrorCode, message: string];

export type Question = ["searchTools", [query: string, options: object]] | ["listTools", []];

export type Answer = { value: unknown } | { error: { name: string; message: string } };

export interface Failure extends RunError {
  /** The member of `tools` or of a namespace that the script asked for in vain, such as `fs.raed`. */
  missing?: string;
}

export interface CheckRequest {
  /** As JSON, which the worker parses only when it has no checker for it. */
  schema: string;
  args: unknown;
}

export interface CheckResponse {
  /** Left out for arguments that are valid as they stand, which saves sending them back. */
  result?: CheckResult;
  diagnostic?: Diagnostic;
}
