// Whether a run's outcome has reached its caller. Until it has, the same script is not run again.

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Server, ServerContext } from "@modelcontextprotocol/server";
import { onAbort } from "@toolshape/mcp/internal";
import type { RunResult } from "@toolshape/sandbox";
import type { History, RunRecord } from "@toolshape/sandbox/history";
import type { ToolAuth } from "@toolshape/schema-ast";
import { DAY_MS, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import type { Call } from "../dialogue/call.ts";
import type { Mailbox } from "../dialogue/mailbox.ts";
import { wasCancelled } from "../dialogue/session.ts";
import type { Workload } from "../workload.ts";
import { departures } from "./departures.ts";

const MAX_GIVEN = 4096;
/** The time from an answer's leaving until every replica can know that it has left. */
const MARKING_MS = 200;
/** The longest wait for this process's own mark. */
const MARK_PATIENCE_MS = 3000;
/** The answer of a run that ended longer ago has been marked, if it has left. */
const JUST_ENDED_MS = 1000;
const MENTION_KEPT_MS = DAY_MS;
/** A reading is followed by a rest so many times as long, within these bounds. */
const REST = { factor: 4, leastMs: 20, mostMs: 1000 };

/** What an answer tells its caller. It counts once the answer has left. */
export interface Receipt {
  /** The run whose final outcome it gives. */
  delivered?: string;
  /** The runs that it only speaks of, as `mentionOf` gives them. */
  mentioned: string[];
}

export class Deliveries {
  private readonly history: History;
  private readonly mailbox: Mailbox;
  private readonly workload: Workload;
  /** The calls of this process that are about to give a run's outcome, or have just done so, by the run. */
  private readonly inHand = new Map<string, Set<unknown>>();
  private readonly cancelled = new Set<string>();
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

  isAttended(id: string): boolean {
    return this.inHand.has(id);
  }

  /** Whether the run is ending because its request was cancelled. */
  isCancelled(id: string): boolean {
    return this.cancelled.has(id);
  }

  /**
   * After the answer has been written, so that a process which dies in between errs towards not repeating a write.
   * A cancellation that comes later proves no loss: the SDK's 2025 client sends one whenever a call's signal aborts.
   */
  confirm(server: Server, request: ServerContext, { delivered, mentioned }: Receipt): void {
    if (request.mcpReq.signal.aborted) return;
    const auth = request.http?.authInfo;
    const hasLeft = departures.get(request.http?.req ?? server);
    const mark = async (): Promise<void> => {
      await nextTurn();
      if ((await hasLeft?.()) === false || (await wasCancelled(request, this.mailbox))) return;
      await Promise.all([
        delivered && this.history.markDelivered(callerOf(auth), delivered),
        ...mentioned.map((mention) => this.mailbox.post(auth, mention, true, MENTION_KEPT_MS)),
      ]);
    };
    const marking = mark();
    this.workload.finishBeforeClosing(marking);
    if (delivered) this.given.set(delivered, { at: Date.now(), marked: marking.catch(() => {}) });
  }

  async wasMentioned(auth: ToolAuth | undefined, mention: string): Promise<boolean> {
    return (await this.mailbox.read(auth, mention)) !== undefined;
  }

  /** Lets the run's script run again, though its outcome has never been asked for. */
  giveUp(caller: string, id: string): void {
    this.workload.finishBeforeClosing(this.history.markDelivered(caller, id));
  }

  /** Whether a script was taken for a repeat only because it overtook the mark of its earlier run's answer. */
  async wasJustDelivered(auth: ToolAuth | undefined, { id, error }: RunResult, sentAt: number): Promise<boolean> {
    const given = this.given.get(id);
    if (given && given.at <= sentAt) await waitAtMost(MARK_PATIENCE_MS, given.marked);
    else {
      // Another replica may have given it.
      const { endedAt } = (error?.code !== "aborted" && (await this.history.get(callerOf(auth), id))) || {};
      const endedBefore = sentAt - Date.parse(endedAt ?? "");
      if (!(endedBefore >= 0 && endedBefore < JUST_ENDED_MS)) return false;
      await sleep(MARKING_MS);
    }
    return !(await this.undelivered(callerOf(auth))).some((run) => run.id === id);
  }

  /** A reading costs as much as the caller has runs, so requests share the next one, and a long one is followed by a rest. */
  undelivered(caller: string): Promise<RunRecord[]> {
    const reading = this.readings.get(caller) ?? { rested: Promise.resolve() };
    this.readings.set(caller, reading);
    reading.next ??= reading.rested.then(() => {
      const began = performance.now();
      const runs = this.history.undelivered(caller);
      reading.next = undefined;
      reading.rested = Promise.allSettled([runs]).then(async () => {
        const restMs = Math.min(REST.factor * (performance.now() - began), REST.mostMs);
        if (restMs > REST.leastMs) await sleep(restMs, undefined, { ref: false });
        if (!reading.next) this.readings.delete(caller);
      });
      return runs;
    });
    return reading.next;
  }
}
