import { stringifyJson } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { jsonLength } from "../json-length.ts";
import type { RunResult, ToolCall, ToolCallStatus } from "../types.ts";
import { withBigIntsAt } from "./big-ints.ts";
import { shorten, shortenLines, shortenText } from "./shorten.ts";

/** What each status says about a call's effect. Calls are listed in this order: what needs checking comes first. */
const MEANINGS: Record<Exclude<ToolCallStatus, "completed">, string> = {
  unknown: "Sent, and may have taken effect; check before repeating",
  aborted: "Sent and cut off, so it may have taken effect; check before repeating",
  running: "Sent, and still running",
  failed: "The tool refused or failed",
  denied: "Never sent",
  invalid: "Never sent",
  skipped: "Never sent",
};

/** Characters for each call, enough to tell it from another. The second entry is used when many share the room. */
const DETAIL = [
  { args: 200, message: 400 },
  { args: 120, message: 120 },
] as const;
const MAX_COMPLETED_CHARACTERS = 5000;

type NumberedCall = ToolCall & { number: number };

/**
 * How often each tool was called, by outcome; the calls that did not complete, under their messages; and after a
 * failure those that did, so that no write is repeated. Each part has only the room that the earlier ones leave.
 */
export function describeCalls({ success, toolCalls, paused }: RunResult, room: number): string[] {
  const waiting = new Set(paused?.calls.map(({ id }) => id));
  const calls = toolCalls
    .map((call, index) => ({ ...call, number: index + 1 }))
    .filter((call) => !waiting.has(call.id));
  const byStatus = groupBy(calls, ({ status }) => status);
  const problems = Object.keys(MEANINGS).flatMap((status) => byStatus.get(status as ToolCallStatus) ?? []);
  const completed = success ? [] : (byStatus.get("completed") ?? []);

  const lines = shortenLines(countCalls(calls), problems.length > 0 ? room / 2 : room, "lines");
  const add = (more: string[], most: number): void => {
    const fitted = shortenLines(more, most, "lines");
    if (jsonLength(fitted, room) <= room - jsonLength(lines, room)) lines.push(...fitted);
  };
  const left = (): number => room - jsonLength(lines, room);
  // A tenth is held back, so that the last completed calls show how far the script came.
  const problemRoom = completed.length > 0 ? left() * 0.9 : left();
  const detailed = describeProblems(problems, DETAIL[0]);
  add(jsonLength(detailed, problemRoom) <= problemRoom ? detailed : describeProblems(problems, DETAIL[1]), problemRoom);
  add(
    completed.map((call) => describeCall(call, DETAIL[0].args)),
    Math.min(left(), MAX_COMPLETED_CHARACTERS),
  );
  return lines;
}

function countCalls(calls: ToolCall[]): string[] {
  return [...groupBy(calls, ({ spelling }) => spelling)].map(([spelling, ofTool]) => {
    const outcomes = [...groupBy(ofTool, ({ status }) => status)];
    return `${spelling}: ${outcomes.map(([status, { length }]) => `${length} ${status}`).join(", ")}`;
  });
}

function describeProblems(calls: NumberedCall[], detail: { args: number; message: number }): string[] {
  const headingOf = ({ status, error }: ToolCall): string =>
    `${MEANINGS[status as keyof typeof MEANINGS]}${error ? `: ${shortenText(error, detail.message)}` : "."}`;
  return [...groupBy(calls, headingOf)].flatMap(([heading, alike]) => [
    heading,
    ...alike.map((call) => describeCall(call, detail.args)),
  ]);
}

function describeCall({ number, status, spelling, args, bigInts }: NumberedCall, room: number): string {
  const shown = args === undefined ? "…" : stringifyJson(shorten(withBigIntsAt(bigInts, args), room));
  return `call ${number}, ${status}: ${spelling}(${shown})`;
}
