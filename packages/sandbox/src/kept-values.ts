import type { Reads } from "@toolshape/policy";
import type { ToolAuth } from "@toolshape/schema-ast";
import { callerOf, newId } from "@toolshape/store";
import { KEPT_HOURS } from "./record/archive.ts";
import type { History } from "./record/history.ts";
import { leftOutJson, type StoredRun } from "./record/run-record.ts";
import { withSecretsBack } from "./record/secrets-aside.ts";
import { encode } from "./runtime/wire/encode.ts";
import { type Mark, type MarkedJson, marksBelow } from "./runtime/wire/marks.ts";
import { withBigIntsAt } from "./summary/big-ints.ts";
import type { KeepOptions } from "./types.ts";

/** Values that outlive a run, each under a handle that only its caller can use. */
export class KeptValues {
  private readonly history: History;
  private readonly reads: Reads | undefined;

  /** @param reads is given if rules follow what was read. */
  constructor(history: History, reads: Reads | undefined) {
    this.reads = reads;
    this.history = history;
  }

  async keep(value: MarkedJson, { auth, isExpendable }: KeepOptions, runId?: string): Promise<string> {
    const id = newId();
    const handle = `kept_${id}`;
    await this.reads?.label(callerOf(auth), id, { runId });
    const { keptOutputs, keptValues, conceal } = this.history.archive;
    await (isExpendable ? keptOutputs : keptValues).set(callerOf(auth), handle, conceal(value));
    return handle;
  }

  async recall(handle: unknown, auth: ToolAuth | undefined, runId: string): Promise<MarkedJson> {
    const caller = callerOf(auth);
    const [, id] = (typeof handle === "string" && /^kept_(\w{1,64})$/.exec(handle)) || [];
    const { keptValues } = this.history.archive;
    const value = id && ((await keptValues.get(caller, handle as string)) ?? (await this.writesOfRun(caller, id)));
    if (value) {
      await this.reads?.recall(caller, id, { runId });
      return withSecretsBack<MarkedJson>(value);
    }
    throw new Error(
      `No value is kept under that handle. A handle begins with "kept_", and lasts up to ${KEPT_HOURS} hours.`,
    );
  }

  private async writesOfRun(caller: string, runId: string): Promise<MarkedJson | undefined> {
    const run = await this.history.read([caller, runId]);
    return run && writesOf(run);
  }
}

/** The completed writes as a list of `{ tool, args, result }`, in the order in which they were made. */
function writesOf({ toolCalls }: StoredRun): MarkedJson {
  const writes = toolCalls.filter((call) => call.result);
  const marks: Mark[][] = [];
  const items = writes.map(({ spelling, args = null, bigInts, argsLength, result }, index) => {
    const given: MarkedJson = argsLength ? { json: leftOutJson(argsLength) } : encode(withBigIntsAt(bigInts, args));
    marks.push(marksBelow([index, "args"], given.marks), marksBelow([index, "result"], result?.marks));
    return `{"tool":${JSON.stringify(spelling)},"args":${given.json},"result":${result?.json ?? null}}`;
  });
  return { json: `[${items.join()}]`, marks: marks.flat() };
}
