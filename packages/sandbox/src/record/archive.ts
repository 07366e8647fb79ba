import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY_MS, HOUR_MS } from "@toolshape/schema-ast/internal";
import { type Records, records, type Store } from "@toolshape/store";
import { type Leases, Lists, leases } from "@toolshape/store/internal";
import type { MarkedJson } from "../runtime/wire/marks.ts";
import type { Decision, Decisions, RunFile } from "../types.ts";
import type { Journal } from "./journal.ts";
import { type LimitedRecords, limitedRecords } from "./quota.ts";
import { entryOf, type RunEntry, type StoredCall, type StoredRun, wasSent } from "./run-record.ts";
import { type WithGaps, withSecretsAside } from "./secrets-aside.ts";

export const KEPT_HOURS = 4;
const MAX_KEPT_LENGTH = 32 * 2 ** 20;
/** How long an attached file lasts. */
export const FILE_MS: number = 7 * DAY_MS;
/** A process that has not renewed its lease for this long is taken to have died. */
export const SILENCE_MS = 6000;
/** A caller's history is trimmed whenever it has grown by this share of its size. */
const TRIM_SHARE = 1 / 8;
/** Version 1 is the same, but never has gaps. */
const WITH_GAPS = { version: 2, migrate: (value: unknown) => value };

export type RunRef = [caller: string, id: string];
/** Calls by their place in the run. A later page replaces what an earlier one says. */
export type Page = [row: number, call: StoredCall][];
type StoredFile = Pick<RunFile, "name" | "mimeType"> & { base64: string };
type StoredEntry = RunEntry & Pick<StoredRun, "owner" | "key"> & { length: number };

/** Where a run's key came from. A run that ends without a write gives up a `retry` or `delivery` key. */
export const KeyPrefix = { own: "key ", retry: "retry ", delivery: "script " } as const;

/** Fails only once all have ended, since a write that is still on its way could land on top of the next. */
export async function allWritten(writes: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/**
 * What a store holds of runs. A run is stored whole when it first needs to be, at each pause and at its end. In between,
 * the calls that change go to small pages.
 */
export class Archive {
  readonly runs: Records<StoredRun>;
  /** The same runs in brief, for lists. */
  readonly entries: Records<StoredEntry>;
  readonly pages: Records<Page>;
  /** The id of the one run that a key has. */
  readonly keys: Records<string>;
  /** Asks a run's process to end it. */
  readonly cancellations: Records<true>;
  /** What scripts keep, and what is kept for them: outputs that were cut. Either gives both. */
  readonly keptValues: LimitedRecords<WithGaps<MarkedJson>>;
  readonly keptOutputs: LimitedRecords<WithGaps<MarkedJson>>;
  private readonly files: LimitedRecords<StoredFile>;
  readonly owners: Leases;
  /** Each caller's runs, and everyone's. */
  readonly started: Lists<RunRef>;
  readonly paused: Lists<RunRef>;
  readonly undelivered: Lists<RunRef>;
  // These are by the id of a pause.
  readonly journals: LimitedRecords<WithGaps<Journal>>;
  /** Written once, by the resume that runs. */
  readonly claims: Records<{ decisions: Decisions; runId?: string }>;
  readonly decisions: Records<Decision>;
  /** Makes a journal or a kept value fit to be stored. */
  readonly conceal: typeof withSecretsAside;
  /** The same kinds once a run no longer depends on them. */
  private readonly expendable: Pick<Archive, "runs" | "entries" | "claims">;
  /** By caller, in shares of their history's size. */
  private readonly growth = new Map<string, number>();

  constructor(store: Store) {
    const kind = <Value>(kind: string, ttlMs?: number, isExpendable?: true): Records<Value> =>
      records(store, { kind, version: 1, ttlMs, isExpendable });
    this.runs = kind("run");
    this.entries = kind("run-entry");
    this.pages = kind("run-page");
    this.keys = kind("run-key");
    this.cancellations = kind("run-cancellation", DAY_MS, true);
    const kept = { kind: "kept-value", ...WITH_GAPS, ttlMs: KEPT_HOURS * HOUR_MS, maxLength: MAX_KEPT_LENGTH };
    this.keptValues = limitedRecords(store, "kept-value-ledger", kept);
    this.keptOutputs = limitedRecords(store, "kept-output-ledger", { ...kept, isExpendable: true });
    const file = { kind: "attached-file", version: 1, ttlMs: FILE_MS, isExpendable: true };
    this.files = limitedRecords(store, "attached-file-ledger", file);
    this.owners = leases(store, { kind: "run-owner", ttlMs: SILENCE_MS });
    this.started = new Lists(store, "started-runs");
    this.paused = new Lists(store, "paused-runs");
    this.undelivered = new Lists(store, "undelivered-runs");
    this.journals = limitedRecords(store, "paused-run-ledger", { kind: "paused-run", ...WITH_GAPS, ttlMs: DAY_MS });
    this.claims = kind("resume-claim", DAY_MS);
    this.decisions = kind("run-decision", DAY_MS, true);
    this.conceal = store.isEncrypted ? (value) => value : withSecretsAside;
    this.expendable = {
      runs: kind("run", undefined, true),
      entries: kind("run-entry", undefined, true),
      claims: kind("resume-claim", DAY_MS, true),
    };
  }

  /** @param length is about that of the run's JSON, and counts toward the size of its caller's history. */
  async put(run: StoredRun, length: number = JSON.stringify(run).length): Promise<void> {
    const { caller, id, key, owner, endedAt } = run;
    const { runs, entries } = endedAt ? this.expendable : this;
    const ttlMs = endedAt ? run.keepMs : run.keepMs + DAY_MS;
    await allWritten([
      runs.set(caller, id, run, ttlMs),
      entries.set(caller, id, { ...entryOf(run), owner, key, length }, ttlMs),
    ]);
    const mayRunAgain =
      endedAt && !key?.startsWith(KeyPrefix.own) && !run.toolCalls.some((call) => call.isWrite && wasSent(call));
    if (key && mayRunAgain) await this.releaseKey(caller, key, id);
  }

  putFile(caller: string, { id, name, mimeType, data }: RunFile): Promise<void> {
    return this.files.set(caller, id, { name, mimeType, base64: data.toString("base64") });
  }

  async getFile(caller: string, id: string): Promise<RunFile | undefined> {
    const stored = await this.files.get(caller, id);
    if (!stored) return undefined;
    const data = Buffer.from(stored.base64, "base64");
    return { id, name: stored.name, mimeType: stored.mimeType, size: data.length, data };
  }

  async remove([caller, id]: RunRef): Promise<void> {
    await Promise.all([this.runs.delete(caller, id), this.entries.delete(caller, id)]);
  }

  async releaseKey(caller: string, key: string, id: string): Promise<void> {
    if ((await this.keys.get(caller, key)) === id) await this.keys.delete(caller, key);
  }

  /** Once the journal has gone, the claim only leads a second resume to the run. */
  async closePause(caller: string, pausedId: string, runId: string): Promise<void> {
    await this.journals.delete(caller, pausedId);
    await this.expendable.claims.set(caller, pausedId, { decisions: false, runId });
  }

  /** Counts a run that has ended, and now and then deletes the caller's oldest past `maxLength`. */
  async grow(caller: string, length: number, maxLength: number): Promise<void> {
    // Starting at random, processes that each store one run trim as often as one that stores them all.
    const growth = (this.growth.get(caller) ?? Math.random() * TRIM_SHARE) + length / maxLength;
    if (this.growth.size > 10_000) this.growth.clear();
    this.growth.set(caller, growth % TRIM_SHARE);
    if (growth >= TRIM_SHARE) await this.trim(caller, maxLength);
  }

  private async trim(caller: string, maxLength: number): Promise<void> {
    let length = 0;
    let first: number | undefined;
    for await (const slots of this.started.read(caller)) {
      const isPast = length > maxLength;
      const entries = await Promise.all(slots.items.map((ref) => this.entries.get(...ref)));
      const excess: RunRef[] = [];
      for (const entry of entries) {
        length += entry?.length ?? 0;
        if (entry?.endedAt && length > maxLength) excess.push([caller, entry.id]);
      }
      await Promise.all(excess.map((ref) => this.remove(ref)));
      const isEmptied = isPast && entries.every((entry) => !entry || entry.endedAt);
      first = isEmptied ? (first ?? slots.to) : undefined;
      if (isEmptied) await this.started.erase(caller, slots);
      await nextTurn();
    }
    if (first) await this.started.dropBefore(caller, first);
  }
}
