import { isUntyped } from "@toolshape/catalog";
import type { CallRecord, Tool } from "@toolshape/schema-ast";
import { canonicalJson, maskSecrets } from "@toolshape/schema-ast/internal";
import { type LoggedCall, leftOutJson } from "../record/run-record.ts";
import { asMarkedJson, type Encoded, jsonOf } from "../runtime/wire/encode.ts";
import type { MarkedJson } from "../runtime/wire/marks.ts";
import type { RunNote, RunResult, ToolCall } from "../types.ts";
import { isLossy, LOSSY_RESULT } from "./lost-characters.ts";
import { Notes } from "./notes.ts";

/** An error in `toolCalls` is cut to this. The script and `onToolCall` get all of it. */
const MAX_ERROR_LENGTH = 2000;
/** Of the results of all writes together. */
const MAX_RESULTS_LENGTH = 2_000_000;
const START_LENGTH = 300;
/** More is held, and masked before it is cut: the first few characters of a secret are not recognized. */
const HELD_START_LENGTH = 4000;
const MAX_UNTYPED_RESULTS = 10;

/** A log as a paused run stores it. */
export interface CallLogState {
  toolCalls: LoggedCall[];
  notes: RunNote[];
  salvage: {
    /** The results of the completed writes, by the call's id. */
    writes: [callId: string, result: MarkedJson][];
    /** How each untyped tool's latest result began, by its spelling. */
    starts: [spelling: string, start: string][];
  };
  firstUses?: string[];
}

/** What the log reads of a call that it has a row for. */
export interface Row extends Pick<LoggedCall, "spelling" | "isWrite" | "startMs" | "approver" | "bigInts"> {
  row: number;
  record: CallRecord;
  /** Set if it was approved during a pause. */
  approved?: string;
}

type Identity = Pick<ToolCall, "name" | "namespace" | "args">;

/** A run's calls, in the order in which they were made. Its result, its record and its journal are all made from this. */
export class CallLog {
  readonly notes: Notes;
  /** The spellings of the untyped tools that the caller had not used before. */
  readonly firstUses: Set<string>;
  /** Whether a result had U+FFFD. */
  hasLossyResult: boolean;
  /** A call that is open stands here itself. */
  private readonly rows: (LoggedCall | Row)[];
  /** The rows of the calls from before a pause, by their ids. Those that waited are written again. */
  private readonly earlierRows: Map<string, number> | undefined;
  /** Of the completed writes, by their rows. */
  private readonly results = new Map<number, MarkedJson>();
  private readonly starts: Map<string, string>;
  private resultsLength = 0;
  /** The calls whose effect is unknown. To send one of them again could make its write twice. */
  private readonly unknown = new Set<string>();
  /** The rows that have changed since `takeChanges`, once that has been called. */
  private changes: Set<number> | undefined;

  constructor(earlier?: CallLogState) {
    this.notes = new Notes(earlier?.notes);
    this.firstUses = new Set(earlier?.firstUses);
    this.hasLossyResult = earlier?.notes.some(({ block }) => "text" in block && block.text === LOSSY_RESULT) ?? false;
    this.starts = new Map(earlier?.salvage.starts);
    const calls = earlier?.toolCalls ?? [];
    this.earlierRows = earlier && new Map(calls.map(({ id }, row) => [id, row]));
    for (const [id, result] of earlier?.salvage.writes ?? []) {
      this.results.set(this.earlierRows?.get(id) as number, result);
      this.resultsLength += result.json?.length ?? 0;
    }
    this.rows = calls.map((call, row) => (this.results.has(row) ? { ...call, isWrite: true } : call));
    for (const [row, call] of calls.entries()) {
      const isUndelivered = call.isWrite && call.status === "completed" && !this.results.has(row);
      if (isUndelivered || mayHaveTakenEffect(call)) this.noteUnknown(call);
    }
  }

  get calls(): LoggedCall[] {
    return this.rows.map(asItStands);
  }

  get state(): CallLogState {
    const toolCalls = this.calls;
    const writes = Array.from(this.results, ([row, result]): [string, MarkedJson] => [
      toolCalls[row]?.id as string,
      result,
    ]);
    return {
      toolCalls,
      notes: this.notes.list(),
      firstUses: [...this.firstUses],
      salvage: { writes, starts: this.maskedStarts },
    };
  }

  get hasWrites(): boolean {
    return this.results.size > 0;
  }

  get untypedResults(): NonNullable<RunResult["untypedResults"]> {
    return this.maskedStarts.map(([spelling, start]) => ({ spelling, start }));
  }

  private get maskedStarts(): [spelling: string, start: string][] {
    const latest = [...this.starts].slice(-MAX_UNTYPED_RESULTS);
    return latest.map(([spelling, start]) => [spelling, maskSecrets(start).slice(0, START_LENGTH)]);
  }

  open(call: Row): void {
    call.row = this.earlierRows?.get(call.record.id) ?? this.rows.length;
    this.rows[call.row] = call;
    this.noteChange(call.row);
  }

  /** Enters a call that has ended, or waits for a pause, with this record. */
  close(call: Row, record: CallRecord): LoggedCall {
    const logged = loggedOf(call, record);
    this.rows[call.row] = logged;
    this.noteChange(call.row);
    if (mayHaveTakenEffect(logged)) this.noteUnknown(logged);
    return logged;
  }

  /** Saves what the next script may need of a result if this one fails, so that it need not make the call again. */
  addResult({ row, spelling, isWrite }: Row, tool: Tool, result: Encoded): void {
    const json = jsonOf(result);
    if (json && isUntyped(tool)) this.starts.set(spelling, json.slice(0, HELD_START_LENGTH));
    if (isLossy(json)) {
      this.hasLossyResult = true;
      this.notes.add(spelling, { type: "text", text: LOSSY_RESULT });
    }
    if (!isWrite) return;
    const fits = this.resultsLength + json.length <= MAX_RESULTS_LENGTH;
    if (fits) this.resultsLength += json.length;
    this.results.set(row, fits ? asMarkedJson(result) : { json: leftOutJson(json.length) });
    this.noteChange(row);
  }

  /** The script cannot know what became of this call. */
  noteUnknown(call: Identity): void {
    this.unknown.add(keyOf(call));
  }

  resultAt(row: number): MarkedJson | undefined {
    return this.results.get(row);
  }

  noteChange(row: number): void {
    this.changes?.add(row);
  }

  takeChanges(): [row: number, call: LoggedCall][] {
    const rows = [...(this.changes ?? [])];
    this.changes = new Set();
    return rows.map((row) => [row, asItStands(this.rows[row] as LoggedCall | Row)]);
  }

  /** Gives an error if the call repeats one whose effect is unknown, and that may do harm. */
  refusalOfRepeat({ annotations }: Tool, call: Identity): Error | undefined {
    if (this.unknown.size === 0 || annotations?.readOnlyHint || annotations?.idempotentHint) return undefined;
    if (!this.unknown.has(keyOf(call))) return undefined;
    return new Error(
      "This call was not sent again. The same call was sent earlier in this run and may have taken effect. " +
        "Read the current state to find out.",
    );
  }
}

function asItStands(call: LoggedCall | Row): LoggedCall {
  if (!("record" in call)) return call;
  const logged = loggedOf(call, call.record);
  if (call.startMs === undefined) logged.error = "It waited for its turn or for approval.";
  else logged.status = "running";
  return logged;
}

function loggedOf({ spelling, isWrite, startMs, approver, approved, bigInts }: Row, record: CallRecord): LoggedCall {
  const { id, name, namespace, args, status, durationMs, error } = record;
  const call: LoggedCall = { id, name, spelling, args, status, durationMs };
  if (namespace) call.namespace = namespace;
  if (error !== undefined) call.error = error.slice(0, MAX_ERROR_LENGTH);
  if (bigInts) call.bigInts = bigInts;
  if (isWrite) call.isWrite = true;
  if (startMs !== undefined) call.startMs = startMs;
  // A new rule may deny what somebody has approved, and the denial is not theirs.
  if (approver && !(status === "denied" && approved !== undefined)) call.approver = approver;
  return call;
}

function mayHaveTakenEffect({ status }: LoggedCall): boolean {
  return status === "unknown" || status === "aborted";
}

function keyOf({ name, namespace, args }: Identity): string {
  return canonicalJson([namespace, name, args]);
}
