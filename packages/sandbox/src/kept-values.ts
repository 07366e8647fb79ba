import type { Reads } from "@toolshape/policy";
import type { ToolAuth } from "@toolshape/schema-ast";
import { callerOf, newId } from "@toolshape/store";
import { KEPT_HOURS } from "./record/archive.ts";
import type { History } from "./record/history.ts";
import { writesOf } from "./record/run-record.ts";
import { withSecretsBack } from "./record/secrets-aside.ts";
import type { MarkedJson } from "./runtime/wire/marks.ts";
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
    const value = id && ((await keptValues.get(caller, handle as string)) ?? (await this.writesOf(caller, id)));
    if (value) {
      await this.reads?.recall(caller, id, { runId });
      return withSecretsBack<MarkedJson>(value);
    }
    throw new Error(
      `No value is kept under that handle. A handle begins with "kept_", and lasts up to ${KEPT_HOURS} hours.`,
    );
  }

  private async writesOf(caller: string, runId: string): Promise<MarkedJson | undefined> {
    const run = await this.history.read([caller, runId]);
    return run && writesOf(run);
  }
}
