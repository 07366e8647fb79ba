// Only text crosses a boundary. Tool calls, results and output pass through the worker unread.
import type { CheckResult, Diagnostic, ToolErrorOptions } from "@toolshape/schema-ast";
import type { Limits } from "../../limits.ts";
import type { RunError, RunErrorCode, RunResult } from "../../types.ts";
import type { Mark } from "./marks.ts";

export const ToWorker = {
  /** A `Job`. */
  run: 1,
  /** The script has passed the type check. */
  proceed: 2,
  /** `Reply[]`. A line break and a long text may follow, which is then the result of its only reply. */
  replies: 3,
  /** A `CheckRequest`. */
  check: 4,
  /** The `Answer` to a question, on the pipe that the worker blocks on. */
  answer: 5,
  /** How many frames of calls the host has read. Unless the script has sent more, the worker answers with `paused`. */
  pause: 6,
  /** Another run wants the worker. Unless the script ends first, the worker answers with `parked`. */
  park: 7,
} as const;

export const ToHost = {
  /** The name of the worker's engine. */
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
  /** A `Failure`: the script and all its calls are over. */
  failed: 19,
  /** A `Failure` that cuts the run off. */
  halted: 20,
  /** The worker has grown, and should get no further job. */
  overgrown: 21,
  pauseClock: 22,
  resumeClock: 23,
  /** A `Failure` of a script that has ended, while work that it began goes on. */
  settled: 24,
  /** The `Trace` of a script that the worker has dropped. */
  paused: 25,
  /** The script stands where it was paused. */
  replayed: 26,
  /** A `Parking`. */
  parked: 27,
  /** The script has made no call, and waits. Not empty if it has a timer. */
  idle: 28,
  /** That timer has woken it. */
  busy: 29,
  /** The output of a script that has returned, while work that it began goes on. */
  outputSoFar: 30,
  /** The `Remarks` on the output or failure that follows. */
  remarks: 31,
  /** The ids of those of the next calls that repeat one which the script has stopped waiting for. */
  retries: 32,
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
  /** As the variable `TZ` names it. */
  timeZone?: string;
  /** The run may pause for approval. */
  isPausable: boolean;
  replay?: { trace: Trace; replies: string[]; pausedAt: number };
}

/** The worker has dropped the script, whose next timer is due after `timerMs`. Or a replay would still cost too much. */
export type Parking = { trace: Trace; timerMs?: number } | { notForMs: number };

/** All that a script's course depends on, beside its code and the replies. It is part of a stored journal. */
export interface Trace {
  /** The seed of Math.random. */
  seed: number[];
  /** What woke the script, in order: the next batch of replies, a timer, or a resume after so many milliseconds. */
  steps: ("replies" | "timer" | number)[];
  /** The clock's readings. */
  clock: number[];
  /** The answers of the services that may answer otherwise in a replay. */
  answers: string[];
  /** The hash of all calls that the script has made. */
  digest: string;
}

/** A tool's place in the list. In a run that may pause it is the tool's own name, which holds in any process. */
export type ToolRef = number | string;

/** `keepValue` and `recallValue` travel as calls to these. */
export const KEEP = -1;
export const RECALL = -2;
/** A call to this aborts the open call of the same id. Its argument is the reason. */
export const ABORT = -3;
/** `attachFile` travels as a call to this, with a `FileRequest`. So a replay does not send it again. */
export const ATTACH = -4;

export interface FileRequest {
  name: string;
  mimeType: string | undefined;
  data: string;
  encoding: "utf8" | "base64";
}

/** Of one run's files together. */
export const FILE_LIMITS: { count: number; bytes: number; message: string } = {
  count: 100,
  bytes: 32 * 2 ** 20,
  message: "A run may attach 100 files, of 32 MiB in all. Zip them with fflate, or use several runs.",
};

/** Names, each of a tool or of further names. */
export type Scope = [name: string, entry: ToolRef | Scope][];

export type Call = [id: number, tool: ToolRef, args: unknown, marks?: Mark[], full?: boolean];

export type Reply =
  | [id: number, failure: null, result?: unknown, marks?: Mark[]]
  | [id: number, failure: RunErrorCode, error: CallFailure, marks?: Mark[]];

/** The fields of the error that a script catches. */
export interface CallFailure extends Pick<ToolErrorOptions, "effect" | "data"> {
  message: string;
}

export type Remarks = Pick<RunResult, "cut" | "bigInts" | "partialResults">;

export type Question = ["searchTools", [query: string, options: { limit?: number } | null]] | ["listTools", []];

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
