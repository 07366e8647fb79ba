// A paused run can also be answered through the store: in the console, or with `toolshape approve`.

import { setTimeout as sleep } from "node:timers/promises";
import { canShow, type ElicitationCapability } from "@toolshape/mcp/internal";
import type { RunOptions, RunResult } from "@toolshape/sandbox";
import type { RunRecord } from "@toolshape/sandbox/history";
import type { ToolAuth } from "@toolshape/schema-ast";
import { maskFailure, messageOf, notify } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { reporterOf } from "../diagnostics.ts";
import { canRefer } from "../settings.ts";
import { observeRun } from "../telemetry.ts";
import { approvalQuestion, requestersOf } from "../tools/approval.ts";
import { retryNamed } from "../tools/down-servers.ts";
import { OVER } from "../wait.ts";
import type { Workload } from "../workload.ts";
import type { RunServices } from "./services.ts";

const LEAST_REST_MS = 250;
/** A round is followed by a rest so many times as long, so that many pauses cost little. */
const REST_FACTOR = 20;
const RETRY_MS = 5000;
const TRIED_AGAIN = "That is tried again until you cancel the run with get_run.";

export type Pause = NonNullable<RunResult["paused"]>;

/** What a run goes on with, from the latest request that attended to it. */
export interface Requester {
  auth: ToolAuth | undefined;
  elicitation: ElicitationCapability;
  waitTimeout: number;
}

interface Followed {
  runId: string;
  requester: Requester;
  closed: AbortController;
  /** Set once the user has been sent to the console. It gives the page's address, if there is one. */
  referral?: Promise<string | undefined>;
  /** It is being resumed, or that has just failed. */
  isBusy?: boolean;
  /** Why the last resume failed. */
  hindrance?: string;
}

/** Follows the pauses that this process has seen, and resumes each once the store has a decision on all its calls. */
export class Pauses {
  private readonly services: Omit<RunServices, "pauses">;
  private readonly workload: Workload;
  /** By the pause's id. */
  private readonly followed = new Map<string, Followed>();
  private isLooking = false;

  constructor(services: Omit<RunServices, "pauses">, workload: Workload) {
    this.services = services;
    this.workload = workload;
  }

  /** Sends the user to the console if their client cannot ask. The signal aborts once the pause is over. */
  follow(runId: string, pause: Pause, requester: Requester): AbortSignal {
    const followed = this.followed.get(pause.id) ?? { runId, requester, closed: new AbortController() };
    followed.requester = requester;
    this.followed.set(pause.id, followed);
    if (!followed.referral && !(canShow(requester.elicitation) && approvalQuestion(pause.calls, { isInRun: true })))
      this.refer(pause.id);
    if (!this.isLooking) void this.keepLooking();
    return followed.closed.signal;
  }

  /** Sends the user to the console, if there is one. */
  refer(pausedId: string): void {
    const { settings } = this.services;
    const followed = this.followed.get(pausedId);
    if (!followed || !canRefer(settings)) return;
    const { runId, requester } = followed;
    const waiting = { runId, auth: requester.auth };
    followed.referral ??= Promise.resolve(notify(settings.onWaiting, waiting, "onWaiting", reporterOf(settings)));
  }

  isReferred(pausedId: string): boolean {
    return this.followed.get(pausedId)?.referral !== undefined;
  }

  noteHindrance(pausedId: string, reason: string): void {
    const followed = this.followed.get(pausedId);
    if (followed) followed.hindrance = maskFailure(reason);
  }

  /** For the model: why the run does not go on, or where the user answers. Nothing in it is enough to approve. */
  async remarksOn({ id, paused }: RunResult): Promise<string[]> {
    const { referral, requester, hindrance } = (paused && this.followed.get(paused.id)) ?? {};
    if (hindrance) return [`An answer was given, but the run could not go on: ${hindrance} ${TRIED_AGAIN}`];
    if (!paused || !referral) return [];
    const address = await referral;
    if (requestersOf(paused.calls).length === 0) {
      const reasons = new Set(paused.calls.map(({ why }) => why?.reason));
      return [
        `${[...reasons].join(" ")} Neither you nor the user can approve. They can ${address ? `at ${address}` : "in the console"}.`,
      ];
    }
    // A user with a token of their own is not the operator, and cannot open the store.
    const hasStore = this.services.settings.store.isShared && !(address && requester?.auth);
    const commands = `by running "toolshape console" or "toolshape approve ${id}" themselves`;
    const where = [address && `at ${address}`, hasStore && commands].filter(Boolean).join(" or ") || "in the console";
    return [`This client cannot put the question, and you cannot answer it. Tell the user to answer ${where}.`];
  }

  private async keepLooking(): Promise<void> {
    this.isLooking = true;
    let restMs = LEAST_REST_MS;
    while (this.followed.size > 0) {
      await sleep(restMs, undefined, { ref: false });
      if (this.workload.isClosing) break;
      const began = performance.now();
      // A store that is away for a moment is asked again.
      await Promise.allSettled(Array.from(this.followed, ([pausedId, followed]) => this.look(pausedId, followed)));
      restMs = Math.min(Math.max(LEAST_REST_MS, REST_FACTOR * (performance.now() - began)), RETRY_MS);
    }
    this.isLooking = false;
  }

  private async look(pausedId: string, followed: Followed): Promise<void> {
    if (followed.isBusy) return;
    const record = await this.services.history.get(callerOf(followed.requester.auth), followed.runId);
    if (record?.paused?.id !== pausedId) {
      this.followed.delete(pausedId);
      followed.closed.abort(OVER);
    } else if (record.paused.calls.every(({ id }) => record.decisions?.[id])) {
      followed.isBusy = true;
      void this.resume(pausedId, record, followed)
        .catch((error) => this.noteHindrance(pausedId, messageOf(error)))
        // If the script could not be brought back, the pause stands.
        .then(() => sleep(RETRY_MS, undefined, { ref: false }))
        .then(() => {
          followed.isBusy = false;
        });
    }
  }

  private async resume(
    pausedId: string,
    { code, decisions = {} }: RunRecord,
    { runId, requester, closed }: Followed,
  ): Promise<void> {
    const { settings, catalogueFor, questions } = this.services;
    const { auth, elicitation, waitTimeout } = requester;
    let isRepeat = true;
    const onStart = (): void => {
      isRepeat = false;
      closed.abort(OVER);
    };
    const options: RunOptions = { auth, waitTimeout, pause: true, onStart };
    if (elicitation) {
      options.ask = (question, { signal: until }) => questions.leave(auth, runId, question, { elicitation, until });
    }
    const { paused, error } = await this.workload.run(auth, 0, async ({ closing }) => {
      // Without its tool, an approved call would be lost.
      await retryNamed(settings, code, { auth, signal: closing });
      const { sandbox } = await catalogueFor(auth);
      return observeRun(settings, auth, async () => {
        const result = await sandbox.resume(pausedId, decisions, { ...options, signal: closing });
        // Whoever else has resumed the run logs its calls.
        return { ...result, isRepeat: isRepeat && result.error?.code !== "unavailable" };
      });
    });
    if (paused) this.follow(runId, paused, requester);
    else if (error) this.noteHindrance(pausedId, error.message);
  }
}
