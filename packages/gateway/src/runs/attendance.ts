// A request only borrows a run. It attends to the run until that ends or the time for an answer is up.
import { setTimeout as sleep } from "node:timers/promises";
import { canShow, onAbort } from "@toolshape/mcp/internal";
import type { Decision, RunOptions, RunResult, Sandbox } from "@toolshape/sandbox";
import { type RunRecord, resultOf } from "@toolshape/sandbox/history";
import { type Answer, type Question, ToolError } from "@toolshape/schema-ast";
import { Countdown, messageOf, qualifiedName } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import type { Call } from "../dialogue/call.ts";
import { canRefer } from "../settings.ts";
import { observeRun } from "../telemetry.ts";
import {
  approvalQuestion,
  asAccepted,
  cannotAsk,
  decisionOf,
  requestersOf,
  TOO_LARGE,
  TOO_MANY_ROUNDS,
} from "../tools/approval.ts";
import { OVER, untilAborted } from "../wait.ts";
import { hasEnded } from "./missed-runs.ts";
import type { Pause } from "./pauses.ts";
import type { RunServices } from "./services.ts";

/** How often a paused run is looked at while somebody else gets the decision. */
const POLL_MS = 250;
/** After a resume that fails so, no later one can succeed. */
const FINAL_FAILURES = ["not_found", "unknown"];

export interface Terms {
  sandbox: Sandbox;
  answerWithin: number;
  /** The request brought the script, so cancelling it ends the run. */
  ownsRun: boolean;
  waitTimeout: number;
}

export class Attendance {
  /** The request has ended with a question, which stands in place of its answer. */
  isSuspended = false;
  private id: string | undefined;
  /** What there is to tell if the store is lost while the user is asked. */
  private lastPause: RunResult | undefined;
  /** Whether the latest part of the run has been started here. */
  private hasStarted = false;
  /** Why the run could not go on with the user's answer. */
  private hindrance: string | undefined;
  private readonly services: RunServices;
  private readonly call: Call;
  private readonly terms: Terms;
  private readonly caller: string;
  private readonly over = new AbortController();
  private readonly deadline: Countdown;

  constructor(services: RunServices, call: Call, terms: Terms) {
    this.services = services;
    this.call = call;
    this.terms = terms;
    this.caller = callerOf(call.auth);
    this.deadline = new Countdown(terms.answerWithin, () => this.over.abort(OVER));
  }

  run(code: string, options: RunOptions): Promise<RunResult | undefined> {
    return this.attend(() => this.part((own) => this.terms.sandbox.run(code, { ...own, ...options })));
  }

  /** Goes on with the answer that a 2026 client has brought. */
  resume({ pausedId: both, answer }: NonNullable<Call["resumed"]>): Promise<RunResult | undefined> {
    const [pausedId = "", id = ""] = both.split(" ");
    return this.attend(() => this.resumeWith(id, pausedId, decisionOf(answer)));
  }

  watch(id: string): Promise<RunResult | undefined> {
    this.follow(id, { isElsewhere: true });
    return this.attend(() => this.nextState(id));
  }

  /** The run's result, or the run as it stands when the time is up. Nothing, if there is no such run. */
  private async attend(start: () => Promise<RunResult | undefined>): Promise<RunResult | undefined> {
    const { call, over, terms } = this;
    call.keepClientWaiting();
    this.deadline.resume();
    const stopListening = terms.ownsRun ? undefined : onAbort(call.signal, () => over.abort(OVER));
    const work = start().then((result) => this.seeThrough(result));
    call.outlast(work);
    try {
      const result = await Promise.race([work, untilAborted(over.signal)]);
      if (result || !this.id) return result ?? (await work);
      return await this.currentState(this.id);
    } finally {
      this.deadline.pause();
      stopListening?.();
      over.abort(OVER);
    }
  }

  /** Gets the user's decision at each pause. Once the request is over, a pause waits for `get_run` or the console. */
  private async seeThrough(first: RunResult | undefined): Promise<RunResult | undefined> {
    const { call, over, terms } = this;
    const { pauses } = this.services;
    let result = first;
    while (result?.paused) {
      const { id, paused } = result;
      const { auth, elicitation, signal } = call;
      const closed = pauses.follow(id, paused, { auth, elicitation, waitTimeout: terms.waitTimeout });
      if (this.hindrance) pauses.noteHindrance(paused.id, this.hindrance);
      if (over.signal.aborted || (this.hindrance && !signal.aborted)) break;
      this.lastPause = result;
      const isAsked = !signal.aborted && !closed.aborted && !pauses.isReferred(paused.id);
      const next: RunResult | undefined = isAsked ? await this.askAndResume(id, paused, closed) : undefined;
      if (this.isSuspended) break;
      if (!next && signal.aborted) return terms.ownsRun ? this.abandon(result) : result;
      // The model hears at once, so that it can tell the user where to answer.
      if (!next && terms.ownsRun && pauses.isReferred(paused.id)) break;
      result = next ?? (await this.nextState(await sleep(POLL_MS, id)));
    }
    return result;
  }

  /** `undefined` if the decision has to come by another way. */
  private async askAndResume(runId: string, { id, calls }: Pause, closed: AbortSignal): Promise<RunResult | undefined> {
    const { suspend, elicitation, auth, signal } = this.call;
    const { settings, questions, pauses } = this.services;
    if (!canShow(elicitation)) return undefined;
    const question = approvalQuestion(calls, { isInRun: true });
    const refuse = (reason: string): Promise<RunResult> => this.resumeWith(runId, id, { approved: false, reason });
    if (!question) return refuse(TOO_LARGE);
    const { decisions } = (await this.recordOf(runId)) ?? {};
    if (requestersOf(calls).every((call) => decisions?.[call.id])) return undefined;
    return questions.unlessOpen(auth, id, async () => {
      if (suspend) {
        this.isSuspended = suspend(question, `${id} ${runId}`);
        if (this.isSuspended) return undefined;
        return canRefer(settings) ? void pauses.refer(id) : refuse(TOO_MANY_ROUNDS);
      }
      const withdrawn = AbortSignal.any([signal, closed]);
      const answer = await this.ask(question, withdrawn)
        .catch(asAccepted)
        .catch((): Answer => ({ action: "cancel" }));
      return withdrawn.aborted ? undefined : this.resumeWith(runId, id, decisionOf(answer));
    });
  }

  private async resumeWith(id: string, pausedId: string, decision: Decision): Promise<RunResult> {
    this.lastPause = undefined;
    await this.noteDecision(id, pausedId, decision);
    const result = await this.part((options) => this.terms.sandbox.resume(pausedId, decision, options));
    const { error, paused } = result;
    if (!error || paused || error.code === "aborted" || FINAL_FAILURES.includes(error.code)) return result;
    // If the script could not be brought back, only the resume has failed, and the run is not over.
    const record = await this.recordOf(id);
    if (record?.paused?.id === pausedId) this.hindrance = error.message;
    if (record) return hasEnded(record) ? result : resultOf(record);
    if (this.hasStarted) return result;
    const message = `${error.message} The run may yet go on. Do not send the script again: try get_run({ id: "${id}" }) later.`;
    if (!this.terms.ownsRun) throw new ToolError(message, { effect: "unknown" });
    // Without an id, this lists the calls so far and does not count as the run's outcome.
    return { ...result, id: "", error: { ...error, message } };
  }

  /** Stored like an answer in the console, so that only one of the two is the first, and a failed resume loses neither. */
  private async noteDecision(id: string, pausedId: string, decision: Decision): Promise<void> {
    const { paused } = (await this.recordOf(id)) ?? {};
    const calls = paused?.id === pausedId ? requestersOf(paused.calls) : [];
    await Promise.allSettled(
      calls.map((call) => this.services.history.decide(this.caller, pausedId, call.id, decision)),
    );
  }

  /** Nothing while the store is away. */
  private recordOf(id: string): Promise<RunRecord | undefined> {
    return this.services.history.get(this.caller, id).catch(() => undefined);
  }

  private async currentState(id: string): Promise<RunResult | undefined> {
    try {
      const record = await this.services.history.get(this.caller, id);
      return record && resultOf(record);
    } catch (error) {
      if (this.lastPause) return this.lastPause;
      const message = `The run cannot be read now. ${messageOf(error)} Try get_run({ id: "${id}" }) later.`;
      throw new ToolError(message, { effect: "unknown" });
    }
  }

  private async nextState(id: string): Promise<RunResult | undefined> {
    const waiting = this.services.history.wait(this.caller, id, this.over.signal);
    return waiting.then(
      (record) => record && resultOf(record),
      () => this.currentState(id),
    );
  }

  /** The record tells the outcome, since the run may have been approved and resumed elsewhere meanwhile. */
  private async abandon(pause: RunResult): Promise<RunResult> {
    const record = await this.services.history.cancel(this.caller, pause.id).catch(() => {});
    const result = record ? resultOf(record) : pause;
    if (result.error?.code !== "aborted") return result;
    const message = `${messageOf(this.call.signal.reason)} ${result.error.message}`;
    return { ...result, error: { code: "aborted", message } };
  }

  /** An abort may have ended only the wait for a run that goes on elsewhere. */
  private async asRecorded(result: RunResult): Promise<RunResult> {
    if (!this.call.signal.aborted || result.error?.code !== "aborted") return result;
    const record = await this.recordOf(result.id);
    return record ? resultOf(record) : result;
  }

  /** Runs the script until it ends or pauses. */
  private part(run: (options: RunOptions) => Promise<RunResult>): Promise<RunResult> {
    const { settings, questions } = this.services;
    const { auth, signal, closing, progress, ask, elicitation } = this.call;
    this.hasStarted = false;
    const options: RunOptions = {
      auth,
      signal: this.terms.ownsRun ? signal : closing,
      waitTimeout: this.terms.waitTimeout,
      onStart: (id) => {
        // A second start is that of another run, which this one joins.
        this.follow(id, { isElsewhere: this.hasStarted });
        this.hasStarted = true;
      },
    };
    if (ask) {
      options.ask = (question, { signal: until }) =>
        this.over.signal.aborted
          ? questions.leave(auth, this.id as string, question, { elicitation, until })
          : this.ask(question, until);
    }
    if (progress) {
      options.onProgress = ({ progress: step, total, message, ...tool }) => {
        const text = message ?? (total === undefined ? step : `${step} of ${total}`);
        progress({ progress: step, total, message: `${qualifiedName(tool)}: ${text}` });
      };
    }
    if (canShow(elicitation) || canRefer(settings)) options.pause = true;
    else options.onApproval = (tool) => Promise.reject(new Error(cannotAsk(tool, settings)));
    return observeRun(settings, auth, () => run(options)).then((result) => this.asRecorded(result));
  }

  private follow(id: string, { isElsewhere }: { isElsewhere: boolean }): void {
    const { call, over, services } = this;
    if (id === this.id) return;
    this.id = id;
    services.deliveries.attend(id, call);
    if (isElsewhere && call.ask) void services.questions.putLeft(call.auth, id, (left) => this.ask(left), over.signal);
  }

  /** A 2026 client's question ends its request, so its time stands still. A 2025 client's question outlasts the answer. */
  private ask(question: Question, signal: AbortSignal = this.call.signal): Promise<Answer> {
    const answer = (this.call.ask as NonNullable<Call["ask"]>)(question, { signal });
    return this.call.suspend ? this.deadline.pauseFor(answer) : answer;
  }
}
