import { isUntyped } from "@toolshape/catalog";
import type { Tool } from "@toolshape/schema-ast";
import { type MarkedJson, marksBelow } from "../runtime/wire/marks.ts";
import type { RunResult, ToolCall } from "../types.ts";

/** One limit for the results of all writes together, and another as large for their arguments. */
const MAX_WRITES_LENGTH = 2_000_000;
const START_LENGTH = 300;
const MAX_UNTYPED_RESULTS = 10;

export interface SalvageState {
  /** The results of the completed calls that were not read-only, by the call's id. */
  writes: [callId: string, result: MarkedJson][];
  /** How each untyped tool's latest result began, by its spelling. */
  starts: [spelling: string, start: string][];
}

/** What is saved of a run's results in case it fails, so that the next script need not make the calls again. */
export class Salvage {
  private readonly writes: SalvageState["writes"];
  private readonly starts: Map<string, string>;
  private length: number;

  constructor({ writes, starts }: SalvageState = { writes: [], starts: [] }) {
    this.writes = writes;
    this.starts = new Map(starts);
    this.length = writes.reduce((sum, [, { json = "" }]) => sum + json.length, 0);
  }

  add(tool: Tool, id: string, spelling: string, result: MarkedJson, text: string | undefined): void {
    const { json = "" } = result;
    if (json && isUntyped(tool)) this.starts.set(spelling, (text ?? json).slice(0, START_LENGTH));
    if (tool.annotations?.readOnlyHint) return;
    const fits = this.length + json.length <= MAX_WRITES_LENGTH;
    if (fits) this.length += json.length;
    this.writes.push([id, fits ? result : { json: leftOut(json) }]);
  }

  get state(): SalvageState {
    return { writes: this.writes, starts: [...this.starts] };
  }

  untypedResults(): NonNullable<RunResult["untypedResults"]> {
    return [...this.starts].slice(-MAX_UNTYPED_RESULTS).map(([spelling, start]) => ({ spelling, start }));
  }

  /** The writes as a list of `{ tool, args, result }`, in the order in which they were made, if there were any. */
  writesAmong(calls: ToolCall[]): MarkedJson | undefined {
    if (this.writes.length === 0) return undefined;
    const results = new Map(this.writes);
    let argsLength = 0;
    const made = calls.flatMap(({ id, spelling, args }) => {
      const result = results.get(id);
      if (!result) return [];
      const json = JSON.stringify(args ?? null);
      const fits = argsLength + json.length <= MAX_WRITES_LENGTH;
      if (fits) argsLength += json.length;
      return [{ head: `{"tool":${JSON.stringify(spelling)},"args":${fits ? json : leftOut(json)}`, result }];
    });
    return {
      json: `[${made.map(({ head, result }) => `${head},"result":${result.json ?? null}}`).join()}]`,
      marks: made.flatMap(({ result }, index) => marksBelow([index, "result"], result.marks)),
    };
  }
}

function leftOut(json: string): string {
  return `"[${json.length} characters left out]"`;
}
