// How much of a run its record keeps.
import { maskSecrets } from "@toolshape/schema-ast/internal";
import { jsonLength } from "../json-length.ts";
import type { MarkedJson } from "../runtime/wire/marks.ts";
import { shorten, shortenLines, shortenText } from "../summary/shorten.ts";
import type { RunResult } from "../types.ts";
import { type LoggedCall, remark, type StoredCall } from "./run-record.ts";

/** In characters of JSON, for a whole run. */
const ROOM = {
  output: 4_000_000,
  notes: 4_000_000,
  logs: 1_000_000,
  writes: 2_000_000,
  reads: 500_000,
  errors: 500_000,
};
/** What a call keeps of its arguments or its error once that room is used up. */
const LEAST_ROOM = 200;
/** Far more than a summary has room for. */
const MAX_BIG_INTS = 20_000;
/** Of a call's id, names, status and times. */
const CALL_LENGTH = 200;

/** Masks one run's calls, and cuts them to the room that is left. */
export class CallFitter {
  /** Near enough to that of the fitted calls' JSON. */
  length = 0;
  private readonly left = { ...ROOM };

  fit(call: LoggedCall, result: MarkedJson | undefined): StoredCall {
    const stored: StoredCall = { ...call, args: maskSecrets(call.args), result: result && maskSecrets(result) };
    const argsLength = JSON.stringify(stored.args ?? null).length;
    if (!this.take(call.isWrite ? "writes" : "reads", argsLength)) {
      Object.assign(stored, { args: shorten(stored.args, LEAST_ROOM), argsLength, bigInts: undefined });
    }
    const error = call.error && maskSecrets(call.error);
    if (error) stored.error = this.take("errors", error.length) ? error : shortenText(error, LEAST_ROOM);
    this.length += CALL_LENGTH + (result?.json?.length ?? 0);
    return stored;
  }

  private take(room: keyof typeof ROOM, length: number): boolean {
    const fits = length <= Math.max(this.left[room], LEAST_ROOM);
    if (fits) this.left[room] -= length;
    this.length += fits ? length : LEAST_ROOM;
    return fits;
  }
}

/** What a record keeps of a result, apart from its calls. As JSON, since the result's owner may yet change it. */
export function outcomeJson({ id, success, toolCalls, ...outcome }: RunResult): string {
  const whole = JSON.stringify(outcome);
  if (whole.length <= ROOM.logs) return whole;
  let { notes = [] } = outcome;
  if (jsonLength(notes, ROOM.notes) > ROOM.notes) notes = notes.filter(({ block }) => block.type === "text");
  const output = shorten(outcome.output, ROOM.output);
  if (output !== outcome.output) notes = [remark("The output is cut to the size that a record keeps."), ...notes];
  const logs = shortenLines(outcome.logs, ROOM.logs, "lines");
  const bigInts = outcome.bigInts?.slice(0, MAX_BIG_INTS);
  return JSON.stringify({ ...outcome, output, logs, bigInts, notes: notes.length > 0 ? notes : undefined });
}
