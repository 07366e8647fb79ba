import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, waitAtMost } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { EVERYONE, type Lists } from "@toolshape/store/internal";
import type { Decision, RunError } from "../types.ts";
import { Archive, KeyPrefix, type RunRef } from "./archive.ts";
import { LiveRuns } from "./live-runs.ts";
import { CANCELLED } from "./recording.ts";
import {
  entryOf,
  type RunEntry,
  type RunRecord,
  type RunStatus,
  recordOf,
  type StoredRun,
  stopped,
} from "./run-record.ts";

const POLL_MS = 50;
const SAVE_PATIENCE_MS = 500;
const CANCEL_PATIENCE_MS = 8000;
const DEFAULT_LIMIT = 50;

const INTERRUPTED: RunError = {
  code: "unknown",
  message:
    "The process that ran this script stopped before it ended. A call marked unknown may have taken effect, and " +
    "no write was sent but those listed. Read the current state before you write again.",
};
const EXPIRED: RunError = { code: "not_found", message: "The run paused for approval, and was not resumed in time." };

export interface RunQuery {
  /** As `callerOf` gives it. Without it, everyone's runs are listed. */
  caller?: string;
  status?: RunStatus;
  /** A tool's spelling. */
  tool?: string;
  /** Only runs that started before this time, in ISO 8601. */
  before?: string;
  /** Any further condition. */
  where?(entry: RunEntry): boolean;
  /** 50 by default. */
  limit?: number;
}

const histories = new WeakMap<Store, History>();

/** The runs in a store, whichever process made them. It needs no tools. */
export function historyIn(store: Store): History {
  const history = histories.get(store) ?? new History(store);
  histories.set(store, history);
  return history;
}

export class History {
  readonly archive: Archive;
  readonly live: LiveRuns;

  constructor(store: Store) {
    this.archive = new Archive(store);
    this.live = new LiveRuns(store, this.archive.owners);
  }

  /** A run of this process is also stored by this, so that its id then works in every other. */
  async get(caller: string, id: string): Promise<RunRecord | undefined> {
    const local = this.live.find([caller, id]);
    if (local?.isRunning) await waitAtMost(SAVE_PATIENCE_MS, local.save()).catch(() => {});
    const run = await this.read([caller, id]);
    if (!run?.paused) return run && recordOf(run);
    const { id: pausedId, calls } = run.paused;
    const answers = await Promise.all(
      calls.map((call) => this.archive.decisions.get(caller, `${pausedId} ${call.id}`)),
    );
    const decisions = calls.flatMap((call, index) => (answers[index] ? [[call.id, answers[index]]] : []));
    return { ...recordOf(run), decisions: Object.fromEntries(decisions) };
  }

  /** The record once the run is no longer running, or as it stands when the signal aborts. */
  async wait(caller: string, id: string, signal?: AbortSignal): Promise<RunRecord | undefined> {
    while (true) {
      if (signal?.aborted || !(await this.seemsRunning([caller, id]))) {
        const record = await this.get(caller, id);
        if (record?.status !== "running" || signal?.aborted) return record;
      }
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** Ends a run that is running in any process, or paused, and gives its record. */
  async cancel(caller: string, id: string): Promise<RunRecord | undefined> {
    const patience = AbortSignal.timeout(CANCEL_PATIENCE_MS);
    while (!patience.aborted) {
      const local = this.live.find([caller, id]);
      const run = await this.read([caller, id]);
      if (run?.status === "running") {
        if (local) local.stop(CANCELLED);
        else await this.archive.cancellations.set(caller, id, true);
        await this.wait(caller, id, patience);
      } else if (!run?.paused || (await this.cancelPause(run, run.paused.id))) break;
      // Somebody is resuming it, or it is only now being stored.
      else await sleep(POLL_MS);
    }
    return this.get(caller, id);
  }

  /** Notes a decision on a waiting call, for whoever resumes the run. The first one stands; this tells whether it was. */
  decide(caller: string, pausedId: string, callId: string, decision: Decision): Promise<boolean> {
    return this.archive.decisions.add(caller, `${pausedId} ${callId}`, decision);
  }

  /** Newest first. */
  async list({ caller, status, tool, before, where, limit = DEFAULT_LIMIT }: RunQuery = {}): Promise<RunEntry[]> {
    const found = new Map<string, RunEntry>();
    const collect = async (refs: RunRef[]): Promise<void> => {
      const own = refs.filter(([owner]) => caller === undefined || owner === caller);
      for (const entry of await Promise.all(own.map((ref) => this.entry(ref)))) {
        if (!entry || (status && entry.status !== status) || (before && entry.startedAt >= before)) continue;
        if ((tool === undefined || Object.hasOwn(entry.tools, tool)) && (!where || where(entry)))
          found.set(entry.id, entry);
      }
    };
    await collect(this.live.all.map(({ ref }) => ref).reverse());
    if (status === "paused") {
      // A resume that fails early puts the run back, so one that is running stays on the list.
      const isOpen = async (ref: RunRef) => ["paused", "running"].includes((await this.entry(ref))?.status ?? "");
      await collect(await stillOpen(this.archive.paused, EVERYONE, isOpen));
    } else {
      const enough = found.size + limit;
      for await (const { items } of this.archive.started.read(caller ?? EVERYONE)) {
        await collect(items);
        if (found.size >= enough) break;
        await nextTurn();
      }
    }
    return [...found.values()].sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)).slice(0, limit);
  }

  /** The caller's runs with `awaitsDelivery` that write, and are not marked as delivered. Newest first. */
  async undelivered(caller: string): Promise<RunRecord[]> {
    const refs = await stillOpen(this.archive.undelivered, caller, async (ref) => {
      const key = await this.deliveryKeyOf(ref);
      return key !== undefined && (await this.archive.keys.get(caller, key)) === ref[1];
    });
    const runs = await Promise.all(refs.map((ref) => this.read(ref)));
    return runs.flatMap((run) => (run ? [recordOf(run)] : []));
  }

  /** Says that a run's outcome has reached its caller, so that the same script may run again. */
  async markDelivered(caller: string, id: string): Promise<void> {
    const key = await this.deliveryKeyOf([caller, id]);
    if (key) await this.archive.releaseKey(caller, key, id);
  }

  /** The run as it is stored, brought up to date. */
  async read(ref: RunRef): Promise<StoredRun | undefined> {
    const local = this.live.find(ref);
    if (local) return local.snapshot();
    const { runs, pages, journals, claims, cancellations } = this.archive;
    const run = await runs.get(...ref);
    if (run?.paused && isOld(run)) {
      const pause = [run.caller, run.paused.id] as const;
      if (!(await journals.get(...pause)) && !(await claims.get(...pause))) return stopped(run, "failed", EXPIRED);
    }
    if (run?.status !== "running") return run;

    const isAlive = await this.isAlive(run);
    // Should the process be back, it must not go on with a run that has been reported as over.
    if (!isAlive && (await runs.get(...ref))?.part === run.part) await cancellations.add(...ref, true).catch(() => {});
    const toolCalls = [...run.toolCalls];
    for (let number = 0; ; number++) {
      const page = await pages.get(run.caller, `${run.part} ${number}`);
      if (!page) break;
      for (const [row, call] of page) toolCalls[row] = call;
    }
    // If it has ended meanwhile, its pages and its lease went with that.
    if ((await runs.get(...ref))?.part !== run.part) return this.read(ref);
    return isAlive ? { ...run, toolCalls } : stopped({ ...run, toolCalls }, "interrupted", INTERRUPTED);
  }

  private async entry(ref: RunRef): Promise<RunEntry | undefined> {
    if (!this.live.find(ref)) {
      const stored = await this.archive.entries.get(...ref);
      if (!stored) return undefined;
      const { owner, key, length, ...entry } = stored;
      if (entry.endedAt || (entry.status === "paused" && !isOld(entry))) return entry;
    }
    const run = await this.read(ref);
    return run && entryOf(run);
  }

  private async seemsRunning(ref: RunRef): Promise<boolean> {
    const local = this.live.find(ref);
    if (local) return local.isRunning;
    const entry = await this.archive.entries.get(...ref);
    return entry?.status === "running" && this.isAlive(entry);
  }

  private async isAlive({ owner }: Pick<StoredRun, "owner">): Promise<boolean> {
    return owner !== undefined && this.archive.owners.isHeld(EVERYONE, owner);
  }

  private async cancelPause(run: StoredRun, pausedId: string): Promise<boolean> {
    const { archive } = this;
    if (this.live.find([run.caller, run.id])) return false;
    if (!(await archive.claims.add(run.caller, pausedId, { decisions: false, runId: run.id }))) return false;
    await archive.put({ ...stopped(run, "failed", CANCELLED), endedAt: new Date().toISOString() });
    await archive.closePause(run.caller, pausedId, run.id);
    return true;
  }

  private async deliveryKeyOf(ref: RunRef): Promise<string | undefined> {
    const { key } = this.live.find(ref) ?? (await this.archive.entries.get(...ref)) ?? {};
    return key?.startsWith(KeyPrefix.delivery) ? key : undefined;
  }
}

/** Old enough for a pause to have expired. */
function isOld({ startedAt }: Pick<RunEntry, "startedAt">): boolean {
  return Date.now() - Date.parse(startedAt) > DAY_MS;
}

/** The runs of a list that are still open. Once most are not, it begins anew with the rest, and so stays short. */
async function stillOpen(
  lists: Lists<RunRef>,
  caller: string,
  isOpen: (ref: RunRef) => Promise<boolean>,
): Promise<RunRef[]> {
  const listed: RunRef[] = [];
  let end: number | undefined;
  for await (const { items, to } of lists.read(caller)) {
    end ??= to;
    listed.push(...items);
  }
  const refs = [...new Map(listed.map((ref) => [ref[1], ref])).values()];
  const verdicts = await Promise.all(refs.map(isOpen));
  const open = refs.filter((_, index) => verdicts[index]);
  if (end !== undefined && listed.length >= 2 * open.length) {
    if (open.length > 0) await lists.append(caller, open.toReversed(), DAY_MS);
    await lists.dropBefore(caller, end);
  }
  return open;
}
