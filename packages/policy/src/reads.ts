// What callers have read, for rules with `after`. A model keeps what it has read, so this outlasts a script.
import type { ToolContext } from "@toolshape/schema-ast";
import { DAY_MS, HOUR_MS, qualifiedName } from "@toolshape/schema-ast/internal";
import { callerOf, type Records, records, type Store } from "@toolshape/store";
import { type Leases, leases } from "@toolshape/store/internal";
import type { Named } from "./patterns.ts";

/** How long a read counts for its caller. */
const READ_MS = 8 * HOUR_MS;
/** A label outlasts its thing by more than a pause. It lasts at least the usual history, in case its run never ends. */
const LABEL_MS = { extra: 48 * HOUR_MS, least: 9 * DAY_MS };
/** A read is not stored again so soon, so that a loop of them costs little. */
const FRESH_MS = 60_000;
const LOCK_MS = 4000;

/** A tool that has answered, as it is stored. It keeps all its names, since a rule's pattern must match it once its server is gone. */
export interface Read extends Named {
  /** When, in milliseconds since 1970. */
  at: number;
}

const known = new WeakMap<Store, Reads>();

/** The reads in a store, whichever process noted them. A caller is what `callerOf` gives. */
export function readsIn(store: Store): Reads {
  const reads = known.get(store) ?? new Reads(store);
  known.set(store, reads);
  return reads;
}

export class Reads {
  private readonly ofCallers: Records<Read[]>;
  /** What a run or a kept value may hold, by its id. */
  private readonly labels: Records<Read[]>;
  private readonly locks: Leases;
  /** The last change that this process has queued for each caller. */
  private readonly changes = new Map<string, Promise<unknown>>();
  private shared: { runId: string | undefined; reads: Promise<Read[]> } | undefined;

  constructor(store: Store) {
    this.ofCallers = records(store, { kind: "caller-reads", version: 1, ttlMs: READ_MS });
    this.labels = records(store, { kind: "read-label", version: 1, ttlMs: LABEL_MS.least });
    this.locks = leases(store, { kind: "reads-lock", ttlMs: LOCK_MS });
  }

  /** What the caller has read. For a run, also what it holds, though that has run out or was cleared. */
  async list(caller: string, runId?: string): Promise<Read[]> {
    const [own, label] = await this.read(caller, runId);
    return label ? merged(label, own) : own;
  }

  /** As `list`. The calls that are decided in one turn were all made before it, so they share one look at the store. */
  listForCall({ auth, runId }: ToolContext): Promise<Read[]> {
    const { shared } = this;
    if (runId !== undefined && shared?.runId === runId) return shared.reads;
    const reads = this.list(callerOf(auth), runId);
    if (!shared)
      process.nextTick(() => {
        this.shared = undefined;
      });
    this.shared = { runId, reads };
    return reads;
  }

  /** Lifts `after` for the caller's later runs. It is for the user: give a model no way to call it. */
  clear(caller: string): Promise<void> {
    return this.inTurn(caller, () => this.ofCallers.delete(caller, ""));
  }

  /** Notes that these tools' answers reach the caller now, and the run if there is one. */
  async note(caller: string, tools: readonly Named[], runId?: string): Promise<void> {
    const at = Date.now();
    const reads = tools.map(({ name, namespace, identifier, aliases }) => ({
      name,
      namespace,
      identifier,
      aliases,
      at,
    }));
    const [own, label = []] = await this.read(caller, runId);
    if (hasFresh(own, reads) && (!runId || hasFresh(label, reads))) return;
    await this.inTurn(caller, async () => {
      const [own, label = []] = await this.read(caller, runId);
      if (!hasFresh(own, reads)) await this.ofCallers.set(caller, "", merged(own, reads));
      if (runId && !hasFresh(label, reads)) await this.labels.set(caller, runId, merged(label, reads));
    });
  }

  /**
   * Labels a run or a kept value with all that it may hold: what its caller has read, and the run that makes it.
   * @param keepMs is how long the thing itself lasts.
   */
  async label(caller: string, id: string, { runId, keepMs = 0 }: { runId?: string; keepMs?: number }): Promise<void> {
    const reads = await this.list(caller, runId);
    if (reads.length > 0) await this.labels.set(caller, id, reads, Math.max(keepMs + LABEL_MS.extra, LABEL_MS.least));
  }

  /**
   * Notes that a run or a kept value is being read, which is as good as reading what its label names.
   * @param since leaves out what had been read before that time.
   */
  async recall(
    caller: string,
    id: string,
    { runId, since = 0 }: { runId?: string; since?: number } = {},
  ): Promise<void> {
    const reads = (await this.labels.get(caller, id))?.filter(({ at }) => at > since - FRESH_MS);
    if (reads?.length) await this.note(caller, reads, runId);
  }

  private async read(caller: string, runId: string | undefined): Promise<[own: Read[], label?: Read[]]> {
    const [own = [], label] = await Promise.all([
      this.ofCallers.get(caller, ""),
      runId ? this.labels.get(caller, runId) : undefined,
    ]);
    return [own.filter(({ at }) => Date.now() - at < READ_MS), label];
  }

  /** One change of a caller's records at a time, in all processes, so that none loses another's read. */
  private inTurn(caller: string, change: () => Promise<void>): Promise<void> {
    const done = Promise.resolve(this.changes.get(caller)).then(() => this.locks.during(caller, "", change));
    const last: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.changes.get(caller) === last && this.changes.delete(caller));
    this.changes.set(caller, last);
    return done;
  }
}

/** One for each tool. Those of `later` win. */
function merged(earlier: Read[], later: Read[]): Read[] {
  return [...new Map([...earlier, ...later].map((read) => [qualifiedName(read), read])).values()];
}

function hasFresh(stored: Read[], reads: Read[]): boolean {
  return reads.every(({ name, namespace, at }) =>
    stored.some((read) => read.name === name && read.namespace === namespace && at - read.at < FRESH_MS),
  );
}
