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

  constructor(store: Store, history: History) {
    this.history = history;
    this.values = records(store, FORMAT);
    this.expendable = records(store, { ...FORMAT, isExpendable: true });
  }

  async keep(value: MarkedJson, { auth, isExpendable }: KeepOptions): Promise<string> {
    const handle = `kept_${newId()}`;
    await (isExpendable ? this.expendable : this.values).set(callerOf(auth), handle, value);
    return handle;
  }

  async recall(handle: unknown, auth: ToolAuth | undefined): Promise<MarkedJson> {
    const caller = callerOf(auth);
    const [, id] = (typeof handle === "string" && /^kept_(\w{1,64})$/.exec(handle)) || [];
    const value = id && (await this.values.get(caller, handle as string));
    if (value) return value;
    const run = id && (await this.history.read([caller, id]));
    if (run) return writesOf(run);
    throw new Error(
      `No value is kept under that handle. A handle begins with "kept_", and lasts up to ${HOURS} hours.`,
    );
  }
}
