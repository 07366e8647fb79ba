import { assertKnownOptions, isContentBlocks, withRawIntegers } from "@toolshape/schema-ast/internal";
import { jsonLength } from "../json-length.ts";
import type { Attachment, RunError, RunResult } from "../types.ts";
import { withBigInts } from "./big-ints.ts";
import { describeCalls } from "./calls.ts";
import { describeNotes } from "./notes.ts";
import { leftOut, shareOut, shorten, shortenLines, shortenText } from "./shorten.ts";

/** What a model is told of a run. */
export interface RunSummary {
  success: boolean;
  /** A BigInt is raw JSON here, which JSON.stringify writes as its digits. */
  output: unknown;
  logs: string[];
  /** How often each tool was called, by outcome; the calls that did not complete; after a failure, those that did. */
  toolCallSummary: string[];
  /** What the script attached for the user. */
  files?: Omit<Attachment, "id" | "mimeType">[];
  /** What tools said beside their results, and how to get at what was kept. */
  notes?: string[];
  error?: string;
}

export interface SummaryOptions {
  /** The most that the summary takes as JSON; 25,000 by default and at least 1,000. */
  maxCharacters?: number;
}

const DEFAULT_MAX_CHARACTERS = 25_000;
const LEAST_MAX_CHARACTERS = 1000;
/** The summary's own keys and punctuation. */
const FRAME_CHARACTERS = 90;
const MAX_CHARACTERS = { calls: 12_000, notes: 6000 };

/** A run's result for a model: bounded, valid JSON, and saying what was left out. */
export function summarizeRun(result: RunResult, options: SummaryOptions = {}): RunSummary {
  assertKnownOptions("summarizeRun", options, { maxCharacters: true });
  return summarize(withBigInts(result), options, []).summary;
}

/** Also says which parts were cut. The pinned notes come first, and are never cut. */
export function summarize(
  result: RunResult,
  options: SummaryOptions,
  pinnedNotes: string[],
): { summary: RunSummary; cut: ("output" | "logs")[] } {
  const room = maxCharactersOf(options) - FRAME_CHARACTERS - JSON.stringify(pinnedNotes).length;
  const { success, logs } = result;
  const whole = { output: result.output ?? null, logs };
  const output = jsonLength(whole.output, room) > room ? withoutMedia(whole.output) : whole.output;
  const error = result.error ? describeError(result.error) : "";
  const calls = describeCalls(result, Math.min(room, MAX_CHARACTERS.calls));
  const notes = describeNotes(result);
  const files = result.attachments?.map(({ id, mimeType, ...file }) => file);
  const [outputRoom = 0, logRoom = 0, callRoom = 0, noteRoom = 0, errorRoom = 0, fileRoom = 0] = shareOut(room, [
    jsonLength(output, room),
    jsonLength(logs, room),
    jsonLength(calls, room),
    Math.min(jsonLength(notes, room), MAX_CHARACTERS.notes),
    jsonLength(error, room),
    files ? jsonLength(files, room) : 0,
  ]);
  const shownNotes = [...pinnedNotes, ...(shorten(notes, noteRoom) as string[])];
  const summary: RunSummary = {
    success,
    ...(error && { error: shortenText(error, errorRoom) }),
    output: shorten(output, outputRoom),
    logs: shortenLines(logs, logRoom, "lines"),
    toolCallSummary: jsonLength(calls, room) <= callRoom ? calls : describeCalls(result, callRoom),
    ...(files && { files: shorten(files, fileRoom) as typeof files }),
    ...(shownNotes.length > 0 && { notes: shownNotes }),
  };
  const cut = (["output", "logs"] as const).filter((part) => summary[part] !== whole[part]);
  return { summary: { ...summary, output: withRawIntegers(summary.output, (integer) => `${integer}n`) }, cut };
}

export function maxCharactersOf({ maxCharacters = DEFAULT_MAX_CHARACTERS }: SummaryOptions): number {
  if (maxCharacters >= LEAST_MAX_CHARACTERS) return maxCharacters;
  throw new RangeError(`maxCharacters must be at least ${LEAST_MAX_CHARACTERS}, but is ${maxCharacters}.`);
}

/** The beginning of an image tells a model nothing, at a high price. */
function withoutMedia(output: unknown): unknown {
  if (!isContentBlocks(output)) return output;
  return output.map((block) =>
    "data" in block ? { ...block, data: leftOut(block.data.length, "characters") } : block,
  );
}

function describeError({ code, message, line, column }: RunError): string {
  const place = line === undefined ? "" : ` at line ${line}${column === undefined ? "" : `, column ${column}`}`;
  return `${code}${place}: ${message}`;
}
