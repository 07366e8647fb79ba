import type { Reads } from "@toolshape/policy";
import type { ToolAuth } from "@toolshape/schema-ast";
import { callerOf, newId, type Records, records, type Store } from "@toolshape/store";
import type { History } from "./record/history.ts";
import { writesOf } from "./record/run-record.ts";
import type { MarkedJson } from "./runtime/wire/marks.ts";
import type { KeepOptions } from "./types.ts";

const HOURS = 4;
const FORMAT = { kind: "kept-value", version: 1, ttlMs: HOURS * 3_600_000, maxLength: 32 * 2 ** 20 };

/** Values that outlive a run, each under a handle that only its caller can use. */
export class KeptValues {
  private readonly values: Records<MarkedJson>;
  private readonly expendable: Records<MarkedJson>;
  private readonly history: History;
  private readonly reads: Reads | undefined;

  /** @param reads is given if rules follow what was read. */
  constructor(store: Store, history: History, reads: Reads | undefined) {
    this.reads = reads;
    this.history = history;
    this.values = records(store, FORMAT);
    this.expendable = records(store, { ...FORMAT, isExpendable: true });
  }

  async keep(value: MarkedJson, { auth, isExpendable }: KeepOptions, runId?: string): Promise<string> {
    const id = newId();
    const handle = `kept_${id}`;
    await this.reads?.label(callerOf(auth), id, { runId });
    await (isExpendable ? this.expendable : this.values).set(callerOf(auth), handle, value);
    return handle;
  }

  async recall(handle: unknown, auth: ToolAuth | undefined, runId: string): Promise<MarkedJson> {
    const caller = callerOf(auth);
    const [, id] = (typeof handle === "string" && /^kept_(\w{1,64})$/.exec(handle)) || [];
    const value = id && ((await this.values.get(caller, handle as string)) ?? (await this.writesOf(caller, id)));
    if (value) {
      await this.reads?.recall(caller, id, { runId });
      return value;
    }
    throw new Error(
      `No value is kept under that handle. A handle begins with "kept_", and lasts up to ${HOURS} hours.`,
    );
  }

  private async writesOf(caller: string, runId: string): Promise<MarkedJson | undefined> {
    const run = await this.history.read([caller, runId]);
    return run && writesOf(run);
  }
}
