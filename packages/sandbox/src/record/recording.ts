import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY_MS, maskSecrets, waitAtMost } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import { EVERYONE } from "@toolshape/store/internal";
import type { CallLog } from "../run/call-log.ts";
import type { RunError, RunResult } from "../types.ts";
import { type Archive, allWritten, KeyPrefix, type RunRef, SILENCE_MS } from "./archive.ts";
import { CallFitter, outcomeJson } from "./fitting.ts";
import type { LiveRuns } from "./live-runs.ts";
import { LEAST_LENGTH } from "./quota.ts";
import type { StoredCall, StoredRun } from "./run-record.ts";

/** A page is rewritten until it has this many calls, or one that is long. */
const PAGE = { calls: 8, length: 4000 };
/** A write's outcome waits this long for the next write, so that the two are stored together. */
const OUTCOME_DELAY_MS = 5;
/** A result does not wait longer for a store that is slow to take it. */
const END_PATIENCE_MS = 2000;
const END_RETRY_MS = 600_000;
/** Of one caller's history, in characters. */
const MAX_LENGTH = { shared: 128 * 2 ** 20, private: 16 * 2 ** 20 };

export const CANCELLED: RunError = { code: "aborted", message: "The run was cancelled." };

export interface RecordingPlan {
  run: Pick<StoredRun, "id" | "caller" | "user" | "userName" | "code" | "startedAt" | "keepMs" | "key">;
  log: CallLog;
  /** The store is the sandbox's own memory. It ends with the process, so nothing is written ahead. */
  isPrivate: boolean;
  /** A resumed run has claimed its key already. */
  isResumed: boolean;
  isListed: boolean;
  onFailure(error: unknown): void;
}

/** Keeps the record of a run in this process up to date, from its start or resume until its end or pause. */
export class Recording {
  readonly ref: RunRef;
  readonly key: string | undefined;
  /** The run that had the key first. This one has then been stopped, before any write. */
  rival: string | undefined;
  stopReason: RunError | undefined;
  onStop: ((reason: RunError) => void) | undefined;
  private readonly archive: Archive;
  private readonly live: LiveRuns;
  private readonly plan: RecordingPlan;
  private ending: (Pick<StoredRun, "status" | "endedAt"> & { json: string }) | undefined;
  private claiming: Promise<void> | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();
  private nextSave: Promise<void> | undefined;
  private outcomeTimer: NodeJS.Timeout | undefined;
  /** Set from the first attempt to store the run. */
  private part: string | undefined;
  private isStored = false;
  private isListed: boolean;
  private hasFailed = false;
  private isTicking = false;
  private heardAt = Date.now();
  private readonly fitter = new CallFitter();
  private readonly page = new Map<number, StoredCall>();
  private pageCount = 0;

  constructor({ archive, live }: { archive: Archive; live: LiveRuns }, plan: RecordingPlan) {
    this.archive = archive;
    this.live = live;
    this.plan = plan;
    this.ref = [plan.run.caller, plan.run.id];
    this.key = plan.run.key;
    this.isListed = plan.isListed;
    if (plan.isResumed) this.claiming = Promise.resolve();
    live.add(this);
  }

  /** Whether the next write must wait for `writeAhead`. */
  get guardsWrites(): boolean {
    return !this.plan.isPrivate || this.key !== undefined;
  }

  get isRunning(): boolean {
    return !this.ending;
  }

  /** The run as it stands. */
  snapshot(fitter: CallFitter = new CallFitter()): StoredRun {
    const { run, log } = this.plan;
    const toolCalls = log.calls.map((call, row) => fitter.fit(call, log.resultAt(row)));
    const { json = '{"logs":[]}', ...state } = this.ending ?? { status: "running" };
    return { ...run, code: maskSecrets(run.code), toolCalls, ...state, ...JSON.parse(json) };
  }

  stop(reason: RunError): void {
    this.stopReason ??= reason;
    this.onStop?.(reason);
  }

  /** Stops the run early if its key is known to be taken. */
  async lookForRival(): Promise<void> {
    const { caller, key } = this.plan.run;
    const holder = key && (await this.archive.keys.get(caller, key));
    if (holder && !this.claiming && !this.ending) this.giveWayTo(holder);
  }

  /** Makes the key this run's, or stops the run. */
  claimKey(): Promise<void> {
    this.claiming ??= this.takeKey().catch((error) => {
      this.claiming = undefined;
      throw error;
    });
    return this.claiming;
  }

  /** Resolves once the store knows the calls that are about to be sent. */
  async writeAhead(): Promise<void> {
    if (this.plan.isPrivate) return this.claimKey();
    // After such a silence another process may have reported the run as interrupted.
    if (this.isStored && Date.now() - this.heardAt > SILENCE_MS / 2) await this.listen();
    await Promise.all([this.save(), this.claimKey()]);
  }

  noteOutcome(): void {
    if (this.plan.isPrivate || this.ending) return;
    this.outcomeTimer ??= setTimeout(() => this.save().catch(this.warn), OUTCOME_DELAY_MS);
  }

  /** Stores all that has changed by now. Calls that come together share one write. */
  save(): Promise<void> {
    this.nextSave ??= this.lastSave.then(() => {
      this.nextSave = undefined;
      clearTimeout(this.outcomeTimer);
      this.outcomeTimer = undefined;
      if (this.rival) return undefined;
      return this.isStored && !this.ending ? this.savePage() : this.saveWhole();
    });
    this.lastSave = this.nextSave.catch(() => {});
    return this.nextSave;
  }

  /** Called twice a second. It shows a run that only reads to other processes, and tries again what has failed. */
  async tick(): Promise<void> {
    const { status, endedAt } = this.ending ?? {};
    if (this.isTicking || this.plan.isPrivate || this.rival || status === "paused" || (endedAt && !this.hasFailed))
      return;
    this.isTicking = true;
    await Promise.all([this.save(), endedAt || this.listen()]).catch(this.warn);
    this.isTicking = false;
    if (endedAt && Date.now() - Date.parse(endedAt) > END_RETRY_MS) this.live.delete(this);
  }

  /** @throws if the store does not take it. */
  async pause(result: RunResult): Promise<void> {
    this.ending = { json: outcomeJson(result), status: "paused" };
    await this.save();
    if (!this.plan.isPrivate) await this.archive.paused.append(EVERYONE, [this.ref], DAY_MS);
  }

  /** Puts back the pause of a resume that never began. */
  async giveBack(paused: RunResult): Promise<void> {
    await this.pause(paused).catch(this.warn);
    await this.live.delete(this);
  }

  /** Only a run that others may depend on waits for the store. */
  async end(result: RunResult): Promise<void> {
    const status = result.success ? "succeeded" : "failed";
    this.ending = { json: outcomeJson(result), status, endedAt: new Date().toISOString() };
    // A pause that failed may have taken it off the live runs.
    this.live.add(this);
    const isAwaited = this.claiming !== undefined;
    const saved = (isAwaited ? this.save() : nextTurn().then(() => this.save())).catch((error) => {
      this.warn(error);
      if (!isAwaited && !this.isStored) this.live.delete(this);
    });
    this.live.holdOpen(saved);
    if (isAwaited) await waitAtMost(END_PATIENCE_MS, saved);
  }

  /** Leaves no trace of a run that has given way to its rival. */
  async discard(): Promise<void> {
    await this.lastSave;
    if (this.part) await Promise.all([this.archive.remove(this.ref), this.deletePages()]).catch(this.warn);
    this.live.delete(this);
  }

  private readonly warn = (error: unknown): void => {
    if (!this.hasFailed) this.plan.onFailure(error);
    this.hasFailed = true;
  };

  private async listen(): Promise<void> {
    if (await this.archive.cancellations.get(...this.ref)) this.stop(CANCELLED);
    this.heardAt = Date.now();
  }

  private async takeKey(): Promise<void> {
    const { id, caller, key, keepMs } = this.plan.run;
    if (key === undefined) return;
    // First, so that whoever finds the key finds the run.
    await this.save();
    const { keys, undelivered } = this.archive;
    const ttlMs = key.startsWith(KeyPrefix.own) ? Math.max(keepMs, DAY_MS) : DAY_MS;
    let holder: string | undefined;
    while (!holder) holder = (await keys.add(caller, key, id, ttlMs)) ? id : await keys.get(caller, key);
    if (holder !== id) this.giveWayTo(holder);
    else if (key.startsWith(KeyPrefix.delivery)) await undelivered.append(caller, [this.ref], DAY_MS);
  }

  private giveWayTo(rival: string): void {
    if (this.ending) return;
    this.rival = rival;
    this.stop({ code: "aborted", message: "Another run has this one's key." });
  }

  private async saveWhole(): Promise<void> {
    const { archive, plan } = this;
    const { caller, keepMs } = plan.run;
    this.part ??= newId();
    const owner = this.ending || plan.isPrivate ? undefined : await this.live.owner();
    plan.log.takeChanges();
    const fitter = new CallFitter();
    const run = this.snapshot(fitter);
    const length = Math.max(run.code.length + fitter.length + (this.ending?.json.length ?? 0), LEAST_LENGTH);
    const isRunning = run.status === "running";
    const listed = this.isListed ? [] : plan.isPrivate ? [caller] : [caller, EVERYONE];
    await allWritten([
      archive.put(isRunning ? { ...run, owner, part: this.part } : run, length),
      ...listed.map((list) => archive.started.append(list, [this.ref], keepMs + DAY_MS)),
    ]);
    this.isStored = this.isListed = true;
    if (isRunning) return;
    await Promise.all([this.live.delete(this), this.deletePages()]);
    if (!run.endedAt) return;
    this.live.holdOpen(
      archive.grow(caller, length, MAX_LENGTH[plan.isPrivate ? "private" : "shared"]).catch(this.warn),
    );
  }

  private async savePage(): Promise<void> {
    const { log, run } = this.plan;
    const changes = log.takeChanges();
    for (const [row, call] of changes) this.page.set(row, this.fitter.fit(call, log.resultAt(row)));
    if (changes.length === 0) return;
    const page = [...this.page];
    try {
      await this.archive.pages.set(run.caller, `${this.part} ${this.pageCount}`, page, run.keepMs + DAY_MS);
    } catch (error) {
      for (const [row] of changes) log.noteChange(row);
      throw error;
    }
    if (page.length < PAGE.calls && JSON.stringify(page).length < PAGE.length) return;
    this.page.clear();
    this.pageCount++;
  }

  /** A page that stays behind is not read again, and expires. */
  private async deletePages(): Promise<void> {
    const count = this.pageCount + Math.min(this.page.size, 1);
    const ids = Array.from({ length: count }, (_, page) => `${this.part} ${page}`);
    await Promise.allSettled(ids.map((id) => this.archive.pages.delete(this.plan.run.caller, id)));
  }
}
