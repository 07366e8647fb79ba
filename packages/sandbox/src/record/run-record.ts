// What is known of a run: its public shapes, the stored one, and the ways between them.
import { tryParseJson } from "@toolshape/schema-ast/internal";
import type { MarkedJson } from "../runtime/wire/marks.ts";
import { shortenText } from "../summary/shorten.ts";
import type { Decision, RunError, RunNote, RunResult, ToolCall } from "../types.ts";

/** `interrupted`: the run's process died. */
export type RunStatus = "running" | "paused" | "succeeded" | "failed" | "interrupted";

/** A run as a list shows it. Times are in ISO 8601. */
export interface RunEntry {
  id: string;
  /** As `callerOf` gives it. */
  caller: string;
  /** The subject of the caller's token. */
  user?: string;
  /** Their email address or user name, if the token has one. */
  userName?: string;
  status: RunStatus;
  startedAt: string;
  endedAt?: string;
  error?: RunError;
  /** How often each tool was called, by its spelling. */
  tools: Record<string, number>;
  /** The calls that were sent to tools which are not read-only. */
  writes: number;
  /** The calls that their tool refused, and the reads that got no answer. */
  failedCalls: number;
  /** The writes that were sent, and got no answer. */
  unknownCalls: number;
}

export interface RunRecord extends RunEntry, Outcome {
  code: string;
  toolCalls: RecordedCall[];
  /** What has been decided so far on the calls that a paused run waits for, by their ids. */
  decisions?: Record<string, Decision>;
}

export interface RecordedCall extends LoggedCall {
  /** What a completed write returned. */
  result?: unknown;
  /** Set if `args` are cut: the length of their whole JSON. */
  argsLength?: number;
}

export interface LoggedCall extends ToolCall {
  /** Its tool is not marked read-only. */
  isWrite?: boolean;
  /** When it was sent, in milliseconds after the run's start. */
  startMs?: number;
  /** Who approved or denied it. */
  approver?: string;
}

type Outcome = Omit<RunResult, "id" | "success" | "toolCalls" | "isRepeat" | "files">;

/** This is a stored format. */
export interface StoredRun extends Omit<RunEntry, keyof Counts>, Outcome {
  code: string;
  toolCalls: StoredCall[];
  /** How long it is kept once it has ended. */
  keepMs: number;
  /** The stored key that it has claimed or will claim. */
  key?: string;
  /** While it runs: the lease of its process. */
  owner?: string;
  /** While it runs: names the pages that hold its later calls. */
  part?: string;
}

export type StoredCall = Omit<RecordedCall, "result"> & { result?: MarkedJson };

type Counts = Pick<RunEntry, "tools" | "writes" | "failedCalls" | "unknownCalls">;

const MAX_ENTRY_ERROR_LENGTH = 300;

/** What becomes of a call whose process has died. */
export const ORPHANED = { status: "unknown", error: "The process that ran it has stopped." } as const;

export function remark(text: string): RunNote {
  return { spelling: "sandbox", block: { type: "text", text } };
}

/** Whether a call has left for its tool, so that it may have had an effect. */
export function wasSent({ status }: ToolCall): boolean {
  return status !== "skipped" && status !== "invalid" && status !== "denied";
}

export function entryOf(run: StoredRun): RunEntry {
  const { id, caller, user, userName, status, startedAt, endedAt, error, toolCalls } = run;
  const tools = new Map<string, number>();
  const counts = { writes: 0, failedCalls: 0, unknownCalls: 0 };
  for (const call of toolCalls) {
    tools.set(call.spelling, (tools.get(call.spelling) ?? 0) + 1);
    if (call.isWrite && wasSent(call)) counts.writes++;
    const isUnanswered = call.status === "unknown" || call.status === "aborted";
    if (isUnanswered && call.isWrite) counts.unknownCalls++;
    else if (isUnanswered || call.status === "failed") counts.failedCalls++;
  }
  return {
    id,
    caller,
    ...(user && { user }),
    ...(userName && { userName }),
    status,
    startedAt,
    ...(endedAt && { endedAt }),
    ...(error && { error: { ...error, message: shortenText(error.message, MAX_ENTRY_ERROR_LENGTH) } }),
    tools: Object.fromEntries(tools),
    ...counts,
  };
}

export function recordOf(run: StoredRun): RunRecord {
  const { keepMs, key, owner, part, ...shown } = run;
  const toolCalls = run.toolCalls.map(({ result, ...call }) =>
    result?.json ? { ...call, result: valueIn(result) } : call,
  );
  return { ...entryOf(run), ...shown, toolCalls };
}

function valueIn({ json, marks }: MarkedJson): unknown {
  const value = tryParseJson(json as string) ?? null;
  return marks?.[0]?.[1] === "json" ? (tryParseJson(value as string) ?? value) : value;
}

/** A record as `run` would have given it. One that is still running has neither success nor an error. */
export function resultOf(record: RunRecord): RunResult {
  const { caller, user, userName, status, startedAt, endedAt, code, decisions, ...rest } = record;
  const { tools, writes, failedCalls, unknownCalls, ...result } = rest;
  return {
    ...result,
    success: status === "succeeded",
    output: result.output,
    toolCalls: result.toolCalls.map(toolCallOf),
  };
}

export function toolCallOf(logged: ToolCall): ToolCall {
  const { id, name, namespace, spelling, args, bigInts, status, durationMs, error } = logged;
  const call: ToolCall = { id, name, spelling, args, status, durationMs };
  if (namespace) call.namespace = namespace;
  if (bigInts) call.bigInts = bigInts;
  if (error !== undefined) call.error = error;
  return call;
}

/** A run that cannot go on, with its open calls closed. */
export function stopped({ paused, ...run }: StoredRun, status: RunStatus, error: RunError): StoredRun {
  const waiting = new Set(paused?.calls.map(({ id }) => id));
  const toolCalls = run.toolCalls.map((call): StoredCall => {
    if (call.status === "running") return { ...call, ...ORPHANED };
    return waiting.has(call.id) ? { ...call, error: "The run ended while it waited." } : call;
  });
  const writesHandle = toolCalls.some((call) => call.result) ? writesHandleOf(run.id) : undefined;
  return { ...run, status, error, toolCalls, ...(writesHandle && { writesHandle }) };
}

/** `recallValue` looks such a handle up in the history. */
export function writesHandleOf(runId: string): string {
  return `kept_${runId}`;
}

export function leftOutJson(length: number): string {
  return `"[${length} characters left out]"`;
}
