// A caller is told, once, of each run that made writes without their hearing of it.

import { type Sandbox, summarizeRun } from "@toolshape/sandbox";
import { type History, type RunRecord, resultOf } from "@toolshape/sandbox/history";
import type { ToolAuth } from "@toolshape/schema-ast";
import { HOUR_MS, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import type { Workload } from "../workload.ts";
import type { Deliveries } from "./deliveries.ts";

/** How many missed runs one answer tells of. Further ones come with the next. */
const MAX_MENTIONS = 3;
const MENTION_CHARACTERS = 1500;
const MAX_OVERDUE = 4096;
/** How long an answer waits: to learn whether there is anything to tell, for a cancelled run, and to make sure. */
const PATIENCE_MS = { finding: 100, ending: 1000, checking: 3000 };
/** For so long after its end, a run that the caller has been told of still keeps its script from running again. */
const PROTECTED_MS = HOUR_MS;

/** What an answer says of missed runs, and what its receipt notes of that. */
export interface News {
  remarks: string[];
  mentioned: string[];
}

export function mentionOf(id: string, hasEnded: boolean): string {
  return `${id} told ${hasEnded ? "ended" : "open"}`;
}

export const hasEnded = ({ status }: RunRecord): boolean => status !== "running" && status !== "paused";
const msSince = (time: string): number => Date.now() - Date.parse(time);

export class MissedRuns {
  private readonly history: History;
  private readonly deliveries: Deliveries;
  private readonly workload: Workload;
  private readonly answerWithin: number;
  /** The searches that a slow store did not finish in time, by caller. What they find comes with the next answer. */
  private readonly overdue = new LRUCache<string, Promise<RunRecord[]>>({ max: MAX_OVERDUE });

  constructor(history: History, deliveries: Deliveries, workload: Workload, answerWithin: number) {
    this.history = history;
    this.deliveries = deliveries;
    this.workload = workload;
    this.answerWithin = answerWithin;
  }

  /** Starts to look. The function that it gives is called when the answer about a run is made, and never rejects. */
  lookFor(auth: ToolAuth | undefined): (sandbox: Sandbox, ownId?: string) => Promise<News> {
    const caller = callerOf(auth);
    const overdue = this.overdue.get(caller);
    const search = overdue ?? this.find(auth).catch(() => []);

    const missed = async (): Promise<RunRecord[]> => {
      // The last answers must leave in time.
      if (this.workload.isClosing) return [];
      const found = await waitAtMost(overdue ? 0 : PATIENCE_MS.finding, search);
      this.overdue.set(caller, found ? undefined : search);
      if (!found?.length) return [];
      return (await waitAtMost(PATIENCE_MS.checking, this.check(auth, found)).catch(() => [])) ?? [];
    };
    return async (sandbox, ownId) => {
      const others = (await missed()).filter(({ id }) => id !== ownId);
      // A mention shows a run's calls. Through the sandbox, the rules learn that the model reads them.
      const shown = await Promise.all(others.map(({ id }) => sandbox.getRun(id, { auth }).catch(() => {})));
      const runs = others.filter((_, index) => shown[index]);
      return { remarks: runs.map(describe), mentioned: runs.map((run) => mentionOf(run.id, hasEnded(run))) };
    };
  }

  private async find(auth: ToolAuth | undefined, among?: RunRecord[]): Promise<RunRecord[]> {
    const caller = callerOf(auth);
    const runs = (await this.deliveries.undelivered(caller)).filter(
      (run) => this.isMissed(run) && (!among || among.some(({ id }) => id === run.id)),
    );
    const isTold = await Promise.all(
      runs.map((run) => this.deliveries.wasMentioned(auth, mentionOf(run.id, hasEnded(run)))),
    );
    for (const run of runs.filter((_, index) => isTold[index])) {
      if (hasEnded(run) && msSince(run.endedAt ?? run.startedAt) > PROTECTED_MS) this.deliveries.giveUp(caller, run.id);
    }
    return runs.filter((_, index) => !isTold[index]).slice(0, MAX_MENTIONS);
  }

  /** By now the answers that were on their way when these runs were found have been marked. */
  private async check(auth: ToolAuth | undefined, found: RunRecord[]): Promise<RunRecord[]> {
    const ending = found.filter(({ id }) => this.deliveries.isCancelled(id));
    await Promise.all(
      ending.map(({ id }) => this.history.wait(callerOf(auth), id, AbortSignal.timeout(PATIENCE_MS.ending))),
    );
    return this.find(auth, found);
  }

  private isMissed({ id, writes, status, startedAt }: RunRecord): boolean {
    if (writes === 0 || this.deliveries.isAttended(id)) return false;
    // A request on another replica may still be waiting for a young run.
    return status !== "running" || this.deliveries.isCancelled(id) || msSince(startedAt) > this.answerWithin;
  }
}

function describe(run: RunRecord): string {
  const { toolCallSummary } = summarizeRun(resultOf(run), { maxCharacters: MENTION_CHARACTERS });
  const state = hasEnded(run)
    ? `ended (${run.error?.code ?? "success"}), and its outcome did not reach you`
    : `is still ${run.status}`;
  return `An earlier script made writes. It ${state}. Do not repeat them: ${toolCallSummary.join("; ")}. For all of it: get_run({ id: "${run.id}" })`;
}
