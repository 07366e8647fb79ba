import { type CallRecord, type ContentBlock, stringifyJson, ToolError } from "@toolshape/schema-ast";
import { blocksBeside, dataBeside, toJsonValue } from "@toolshape/schema-ast/internal";
import { leftOut } from "../summary/shorten.ts";
import type { RunNote } from "../types.ts";

const MAX_NOTES = 100;
const MAX_TEXT_LENGTH = 20_000;
/** Of all blocks together, most of which is media. */
const MAX_LENGTH = 16 * 2 ** 20;

/** What tools said beside their results and errors, bounded and without repeats. */
export class Notes {
  private readonly notes = new Map<string, RunNote>();
  private readonly droppedByTool = new Map<string, number>();
  private length = 0;

  constructor(earlier: RunNote[] = []) {
    for (const { spelling, block } of earlier) this.add(spelling, block);
  }

  addFrom(spelling: string, { result, error, thrown, attached }: CallRecord): void {
    for (const block of blocksBeside(error ?? result, attached)) this.add(spelling, block);
    if (!ToolError.isInstance(thrown) || thrown.data === undefined) return;
    const data = jsonOf(thrown.data, (value) => dataBeside(error ?? "", value));
    if (data) this.add(spelling, { type: "text", text: `The error's data: ${data}` });
  }

  list(): RunNote[] {
    const counts = [...this.droppedByTool].map(([spelling, count]): RunNote => {
      const text = `${count} more notes were left out. ${spelling}.full(args) gives a script all that a call said.`;
      return { spelling, block: { type: "text", text } };
    });
    return [...this.notes.values(), ...counts];
  }

  add(spelling: string, whole: ContentBlock): void {
    const json = jsonOf(whole.type === "text" ? { ...whole, text: shorten(whole.text) } : whole);
    const key = `${spelling} ${json}`;
    if (json === undefined || this.notes.has(key)) return;
    if (this.notes.size < MAX_NOTES && this.length + json.length <= MAX_LENGTH) {
      this.length += json.length;
      this.notes.set(key, { spelling, block: JSON.parse(json) });
    } else this.droppedByTool.set(spelling, (this.droppedByTool.get(spelling) ?? 0) + 1);
  }
}

function shorten(text: string): string {
  const excess = text.length - MAX_TEXT_LENGTH;
  return excess > 0 ? text.slice(0, MAX_TEXT_LENGTH) + leftOut(excess, "characters") : text;
}

function jsonOf(value: unknown, write: (json: unknown) => string | undefined = stringifyJson): string | undefined {
  try {
    return write(toJsonValue(value));
  } catch {
    return undefined;
  }
}
