// Whether a run's outcome has reached its caller. Until it has, the same script is not run again, and the caller is told.

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { ServerContext } from "@modelcontextprotocol/server";
import { onAbort } from "@toolshape/mcp/internal";
import type { RunResult } from "@toolshape/sandbox";
import type { History, RunRecord } from "@toolshape/sandbox/history";
import type { ToolAuth } from "@toolshape/schema-ast";
import { waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import type { Call } from "../dialogue/call.ts";
import type { Mailbox } from "../dialogue/mailbox.ts";
import { wasCancelled } from "../dialogue/session.ts";
import type { Workload } from "../workload.ts";

/** How many missed runs one answer tells of. Further ones come with the next. */
const MAX_MENTIONS = 3;
/** An answer waits no longer to learn whether there is anything to tell. If there is, it comes with the next. */
const STORE_PATIENCE_MS = 100;
const CONFIRMING_PATIENCE_MS = 3000;
const MAX_OVERDUE = 4096;
const MAX_GIVEN = 4096;
const ENDING_PATIENCE_MS = 1000;
/** The time from an answer's leaving until every replica can know that it has left. */
const MARKING_MS = 200;
/** For so long after its end, a run that the caller has been told of still keeps its script from running again. */
const PROTECTED_MS = 3_600_000;
const TOLD_MS = 24 * PROTECTED_MS;

/** What an answer tells its caller. It counts once the answer has left. */
export interface Receipt {
  /** The run whose final outcome it gives. */
  delivered?: string;
  /** The runs that it only speaks of, as `mentionOf` gives them. */
  mentioned: string[];
}

export function mentionOf(id: string, hasEnded: boolean): string {
  return `${id} told ${hasEnded ? "ended" : "open"}`;
}

export const hasEnded = ({ status }: RunRecord): boolean => status !== "running" && status !== "paused";
const msSince = (time: string): number => Date.now() - Date.parse(time);

export class Deliveries {
  private readonly history: History;
  private readonly mailbox: Mailbox;
  private readonly workload: Workload;
  /** The calls of this process that are about to give a run's outcome, or have just done so, by the run. */
  private readonly inHand = new Map<string, Set<unknown>>();
  /** The runs that are ending because their request was cancelled. */
  private readonly cancelled = new Set<string>();
  /** The searches that a slow store did not finish in time, by caller. */
  private readonly overdue = new LRUCache<string, Promise<RunRecord[]>>({ max: MAX_OVERDUE });
  /** When this process last gave a run's outcome, and its marking in the store, by the run. */
  private readonly given = new LRUCache<string, { at: number; marked: Promise<unknown> }>({ max: MAX_GIVEN });
  private readonly readings = new Map<string, { next?: Promise<RunRecord[]>; rested: Promise<unknown> }>();

  constructor(history: History, mailbox: Mailbox, workload: Workload) {
    this.history = history;
    this.mailbox = mailbox;
    this.workload = workload;
  }

  /** Notes that a call is going to give the run's outcome, unless it is cancelled. */
  attend(id: string, { served, signal }: Call): void {
    const calls = this.inHand.get(id) ?? new Set();
    this.inHand.set(id, calls.add(served));
    const release = (): void => void (calls.delete(served) && calls.size === 0 && this.inHand.delete(id));
    const stopListening = onAbort(signal, () => {
      this.cancelled.add(id);
      release();
    });
    void served.then(() => {
      stopListening();
      this.cancelled.delete(id);
      setTimeout(release, MARKING_MS).unref();
    });
  }

  /** After the answer has been written, so that a process which dies in between errs towards not repeating a write. */
  confirm(request: ServerContext, { delivered, mentioned }: Receipt): void {
    if (request.mcpReq.signal.aborted) return;
    const auth = request.http?.authInfo;
    const mark = async (): Promise<void> => {
      await nextTurn();
      if (await wasCancelled(request, this.mailbox)) return;
      await Promise.all([
        delivered && this.history.markDelivered(callerOf(auth), delivered),
        ...mentioned.map((mention) => this.mailbox.post(auth, mention, true, TOLD_MS)),
      ]);
    };
    const marking = mark();
    this.workload.finishBeforeClosing(marking);
    if (delivered) this.given.set(delivered, { at: Date.now(), marked: marking.catch(() => {}) });
  }

  /** Whether a script was taken for a repeat only because it overtook the mark of its earlier run's answer. */
  async wasJustDelivered(auth: ToolAuth | undefined, { id, error }: RunResult, sentAt: number): Promise<boolean> {
    const given = this.given.get(id);
    if (given && given.at <= sentAt) await waitAtMost(CONFIRMING_PATIENCE_MS, given.marked);
    else {
      // Another replica may have given it.
      const { endedAt } = (error?.code !== "aborted" && (await this.history.get(callerOf(auth), id))) || {};
      const endedBefore = sentAt - Date.parse(endedAt ?? "");
      if (!(endedBefore >= 0 && endedBefore < ENDING_PATIENCE_MS)) return false;
      await sleep(MARKING_MS);
    }
    return !(await this.undelivered(callerOf(auth))).some((run) => run.id === id);
  }

  /**
   * Starts to look for the runs that made writes without the caller's hearing of it. The function that it gives is
   * called when the answer is made, and never rejects.
   */
  lookForMissed(auth: ToolAuth | undefined, answerWithin: number): () => Promise<RunRecord[]> {
    const caller = callerOf(auth);
    // A request on another replica may still be waiting for a young run.
    const isMissed = ({ id, writes, status, startedAt }: RunRecord): boolean =>
      writes > 0 &&
      !this.inHand.has(id) &&
      (status !== "running" || this.cancelled.has(id) || msSince(startedAt) > answerWithin);
    const overdue = this.overdue.get(caller);
    const search =
      overdue ??
      this.undelivered(caller)
        .then((runs) => this.untold(auth, runs.filter(isMissed)))
        .catch(() => []);

    return async () => {
      // The last answers must leave in time.
      if (this.workload.isClosing) return [];
      const found = await waitAtMost(overdue ? 0 : STORE_PATIENCE_MS, search);
      this.overdue.set(caller, found ? undefined : search);
      if (!found?.length) return [];
      const current = await waitAtMost(CONFIRMING_PATIENCE_MS, this.stillUntold(auth, found)).catch(() => []);
      return current?.filter(isMissed) ?? [];
    };
  }

  /** By now the answers that were on their way when these runs were found have been marked. */
  private async stillUntold(auth: ToolAuth | undefined, found: RunRecord[]): Promise<RunRecord[]> {
    const caller = callerOf(auth);
    const ending = found.filter(({ id }) => this.cancelled.has(id));
    await Promise.all(ending.map(({ id }) => this.history.wait(caller, id, AbortSignal.timeout(ENDING_PATIENCE_MS))));
    const runs = (await this.undelivered(caller)).filter((run) => found.some(({ id }) => id === run.id));
    return this.untold(auth, runs);
  }

  private async untold(auth: ToolAuth | undefined, runs: RunRecord[]): Promise<RunRecord[]> {
    const isTold = await Promise.all(runs.map((run) => this.mailbox.read(auth, mentionOf(run.id, hasEnded(run)))));
    const stale = runs.filter(
      (run, index) => isTold[index] && hasEnded(run) && msSince(run.endedAt ?? run.startedAt) > PROTECTED_MS,
    );
    for (const { id } of stale) this.workload.finishBeforeClosing(this.history.markDelivered(callerOf(auth), id));
    return runs.filter((_, index) => !isTold[index]).slice(0, MAX_MENTIONS);
  }

  /** A reading costs as much as the caller has runs, so requests share the next one, and a long one is followed by a rest. */
  private undelivered(caller: string): Promise<RunRecord[]> {
    const reading = this.readings.get(caller) ?? { rested: Promise.resolve() };
    this.readings.set(caller, reading);
    reading.next ??= reading.rested.then(() => {
      const began = performance.now();
      const runs = this.history.undelivered(caller);
      reading.next = undefined;
      reading.rested = Promise.allSettled([runs]).then(async () => {
        const restMs = Math.min(4 * (performance.now() - began), ENDING_PATIENCE_MS);
        if (restMs > 20) await sleep(restMs, undefined, { ref: false });
        if (!reading.next) this.readings.delete(caller);
      });
      return runs;
    });
    return reading.next;
  }
}
