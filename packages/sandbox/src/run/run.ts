import { AsyncLocalStorage } from "node:async_hooks";
import type { CheckResult, Diagnostic, Tool } from "@toolshape/schema-ast";
import { Countdown, messageOf, unlessAborted } from "@toolshape/schema-ast/internal";
import { explain } from "../advice/explain.ts";
import { timeoutError } from "../limits.ts";
import { decisionOn, type Resumption, type WaitingEntry } from "../record/journal.ts";
import type { ReplyLog } from "../record/reply-log.ts";
import { answerWith } from "../runtime/wire/answer.ts";
import type { MarkedJson } from "../runtime/wire/marks.ts";
import { placeInCode } from "../runtime/wire/place.ts";
import {
  ABORT,
  ATTACH,
  type Call,
  type FileRequest,
  KEEP,
  type Question,
  RECALL,
  type Remarks,
  ToHost,
  ToWorker,
  type Trace,
} from "../runtime/wire/protocol.ts";
import { checkAhead } from "../type-check/check-ahead.ts";
import type { RunError, RunOptions } from "../types.ts";
import { isLossy } from "./lost-characters.ts";
import { jobFor, type RunPlan } from "./plan.ts";
import { Replies } from "./replies.ts";
import { ToolCalls } from "./tool-calls.ts";
import { WorkerLink } from "./worker-link.ts";

/** The limits that work which a script left behind can run into by just going on. */
const LEFTOVER_LIMITS: RunError["code"][] = ["timeout", "too_many_calls"];

/** How a script ended: with its output, with an error, or at a pause. */
export interface Ending extends Remarks {
  output?: unknown;
  error?: RunError;
  pause?: { trace: Trace; replies: ReplyLog; waiting: WaitingEntry[] };
  logs: string[];
  /** A resumed script was brought back to where it stood. */
  hasReplayed?: boolean;
}

type Outcome = Omit<Ending, "logs" | "hasReplayed">;

type UserWait<Value> = (withdrawn: AbortSignal) => Promise<Value>;

/** What calls need of the run that they belong to. */
export interface RunServices {
  readonly id: string;
  /** The run's options, with the sandbox's as defaults. */
  readonly options: RunOptions;
  readonly onDiagnostic: (diagnostic: Diagnostic) => void;
  /** Set once the run has been ended from outside. */
  readonly cutOffReason: Error | undefined;
  /** @param isLong says that the arguments are too long to check in the host. */
  checkArguments(tool: Tool, args: unknown, isLong: boolean): CheckResult | Promise<CheckResult>;
  /** Waits with the clock stopped, until the answer comes or the call or the run is aborted. */
  waitForUser<Value>(callSignal: AbortSignal, wait: UserWait<Value>): Promise<Value>;
  /** The same for a tool's question, which is also withdrawn once no tool executes that could take the answer. */
  askForTool<Value>(callSignal: AbortSignal, wait: UserWait<Value>): Promise<Value>;
  /** Waits with the clock stopped. */
  waitForStore(wait: Promise<void>): Promise<void>;
  /** The first tool has begun to execute, or the last has ended. */
  onExecuting(isExecuting: boolean): void;
  /** Pauses the run if some calls wait for that, and no other is open. */
  pauseIfBlocked(): void;
  cutOff(error: RunError): void;
}

/** One script, from the wait for a worker until it has ended or paused. */
export class Run implements RunServices {
  readonly id: string;
  readonly options: RunOptions;
  readonly onDiagnostic: RunServices["onDiagnostic"];
  cutOffReason: Error | undefined;
  private readonly plan: RunPlan;
  private readonly onEnd: (ending: Ending) => void;
  private readonly clock: Countdown;
  private readonly link: WorkerLink;
  private readonly replies: Replies;
  private readonly calls: ToolCalls;
  private readonly controller = new AbortController();
  private findTypeError = (source: string) =>
    this.plan.toolbox.checkTypes(source, this.controller.signal, this.plan.caller);
  private readonly logs: string[] = [];
  /** One may outlast the call that put it, since a server need not say which of its calls asks. */
  private readonly toolQuestions = new Set<AbortController>();
  /** The calls of `keepValue`, `recallValue` and `attachFile` that the store has yet to answer. */
  private storeCalls = 0;
  private isExecuting = false;
  private isSleeping = false;
  /** How the script itself ended, while work that it began goes on. */
  private settled: Outcome | undefined;
  private remarks: Remarks = {};
  private hasReplayed = false;
  private hasEnded = false;

  constructor(plan: RunPlan, onEnd: (ending: Ending) => void) {
    const { toolbox, limits } = plan;
    this.id = plan.id;
    this.options = plan.options;
    this.onDiagnostic = toolbox.onDiagnostic;
    this.plan = plan;
    this.onEnd = onEnd;
    // A worker's frames arrive in the asynchronous context of whichever run started it.
    const inCallersContext = AsyncLocalStorage.snapshot();
    this.clock = new Countdown(limits.timeout, () => this.cutOff(timeoutError(limits)), limits.waitTimeout);
    this.link = new WorkerLink(plan.caller, jobFor(plan), plan.toolbox.workerKind, this.clock, {
      onFrame: (kind, text) => inCallersContext(() => this.onFrame(kind, text)),
      onSleeping: (isSleeping) => {
        this.isSleeping = isSleeping;
        this.clock.setWaiting(isSleeping || this.isExecuting);
      },
      // Not sooner, or the checks of runs that queue would hold up those of the runs that pass them.
      onAdmitted: () => {
        if (toolbox.options.typeCheck && !plan.resumed) this.findTypeError = checkAhead(plan.code, this.findTypeError);
      },
      onLost: (error) => this.cutOff(error),
    });
    this.replies = new Replies(this.link, limits.maxPayloadLength, plan.isPausable);
    this.calls = new ToolCalls(plan, this, this.replies);
  }

  start(): void {
    const { signal } = this.options;
    const { recording } = this.plan;
    if (recording.stopReason) this.cutOff(recording.stopReason);
    else if (signal?.aborted) this.onAbort();
    else {
      signal?.addEventListener("abort", this.onAbort);
      recording.onStop = (reason) => this.cutOff(reason);
      this.link.start();
    }
  }

  checkArguments(tool: Tool, args: unknown, isLong: boolean): CheckResult | Promise<CheckResult> {
    return this.plan.toolbox.checks.check(tool, args, { isLong, clock: this.clock, link: this.link });
  }

  waitForUser<Value>(callSignal: AbortSignal, wait: UserWait<Value>): Promise<Value> {
    const withdrawn = AbortSignal.any([this.controller.signal, callSignal]);
    return this.clock.pauseFor(unlessAborted(wait(withdrawn), withdrawn));
  }

  askForTool<Value>(callSignal: AbortSignal, wait: UserWait<Value>): Promise<Value> {
    const question = new AbortController();
    this.toolQuestions.add(question);
    const answer = this.waitForUser(AbortSignal.any([callSignal, question.signal]), wait);
    return answer.finally(() => this.toolQuestions.delete(question));
  }

  waitForStore(wait: Promise<void>): Promise<void> {
    return this.clock.pauseFor(wait);
  }

  onExecuting(isExecuting: boolean): void {
    this.isExecuting = isExecuting;
    this.clock.setWaiting(isExecuting || this.isSleeping);
    if (!isExecuting) for (const question of this.toolQuestions) question.abort();
  }

  pauseIfBlocked(): void {
    if (!this.calls.isBlocked) return;
    // Calls come in batches, and until all of one are open the run only seems to be blocked.
    queueMicrotask(() => {
      if (!this.calls.isBlocked || this.storeCalls > 0) return;
      this.replies.flush();
      this.link.pause();
    });
  }

  /** Ends the run now. If the script itself had ended, its failure or its output stands. */
  cutOff(error: RunError): void {
    if (!this.stop(false)) return;
    const reason = new DOMException(error.message, error.code === "timeout" ? "TimeoutError" : "AbortError");
    // How a script ends in its replay counts only once that has proved faithful.
    const isInDoubt = error.code === "diverged" || (this.plan.resumed && !this.hasReplayed);
    const settled = isInDoubt ? undefined : this.settled;
    const stands = settled?.error || (settled && LEFTOVER_LIMITS.includes(error.code));
    const outcome = stands ? { ...settled, cut: [`the calls that still went on (${error.message})`] } : { error };
    this.cutOffReason = reason;
    const callsEnded = this.calls.cutOff(reason);
    this.controller.abort(reason);
    void callsEnded.then(() => this.report(outcome));
  }

  private readonly onAbort = (): void => {
    const { reason } = this.options.signal as AbortSignal;
    const why = reason instanceof Error && reason.name !== "AbortError" ? `: ${reason.message}` : ".";
    this.cutOff({ code: "aborted", message: `The run was aborted${why}` });
  };

  private onFrame(kind: number, text: string): void {
    try {
      if (kind === ToHost.calls) this.startCalls(text);
      else if (kind === ToHost.log) this.logs.push(text);
      else if (kind === ToHost.source) void this.checkTypes(text);
      else if (kind === ToHost.question) this.answer(JSON.parse(text));
      else if (kind === ToHost.settled) this.settled = { error: this.explain(text) };
      else if (kind === ToHost.remarks) this.remarks = JSON.parse(text);
      else if (kind === ToHost.retries) this.calls.expectRetries(JSON.parse(text));
      else if (kind === ToHost.outputSoFar) this.settled = this.outputOf(text);
      else if (kind === ToHost.returned) this.end(this.outputOf(text));
      else if (kind === ToHost.failed) this.end({ ...this.remarks, error: this.explain(text) });
      else if (kind === ToHost.halted) this.cutOff(JSON.parse(text));
      else if (kind === ToHost.replayed) this.applyDecisions();
      else if (kind === ToHost.paused) {
        this.end({
          pause: { trace: JSON.parse(text), replies: this.link.replyLog, waiting: this.calls.suspend() },
        });
      }
    } catch (error) {
      this.cutOff({ code: "worker_crashed", message: `The sandbox's worker sent nonsense: ${messageOf(error)}` });
    }
  }

  private startCalls(text: string): void {
    const frame = { length: text.length, isLossy: isLossy(text) };
    for (const call of JSON.parse(text) as Call[]) {
      if (call[1] === KEEP || call[1] === RECALL || call[1] === ATTACH) void this.useStore(call);
      else if (call[1] === ABORT) this.calls.abort(call[0], String(call[2]));
      else this.calls.start(call, frame);
    }
    // The worker passes over a request to pause that has crossed this frame.
    this.pauseIfBlocked();
  }

  private async useStore(call: Call): Promise<void> {
    const [id] = call;
    this.storeCalls++;
    try {
      this.replies.resolve(id, await this.askStore(call));
    } catch (error) {
      this.replies.reject(id, "runtime_error", { message: messageOf(error) });
    }
    this.storeCalls--;
    this.pauseIfBlocked();
  }

  /** Answers a script's `keepValue`, `recallValue` or `attachFile`. */
  private async askStore([, operation, value, marks]: Call): Promise<MarkedJson> {
    const { toolbox, files } = this.plan;
    const { auth } = this.options;
    if (operation === RECALL) return toolbox.kept.recall(value, auth, this.id);
    const answer =
      operation === ATTACH
        ? await files.attach(value as FileRequest, marks)
        : await toolbox.kept.keep({ json: JSON.stringify(value), marks }, { auth }, this.id);
    return { json: JSON.stringify(answer) };
  }

  private applyDecisions(): void {
    const { journal, decisions } = this.plan.resumed as Resumption;
    this.hasReplayed = true;
    for (const entry of journal.waiting) this.calls.resume(entry, decisionOn(decisions, entry.id));
  }

  private answer([service, args]: Question): void {
    const { guide, catalog, refs } = this.plan.toolbox;
    const answer = answerWith(() => {
      if (service === "searchTools") return guide.search(args[0], { limit: args[1]?.limit, auth: this.options.auth });
      return this.plan.isPausable ? refs.byOwnNames(catalog.everyName) : catalog.everyName;
    });
    this.link.send(ToWorker.answer, answer);
  }

  private async checkTypes(source: string): Promise<void> {
    try {
      const fault = await this.clock.pauseFor(this.findTypeError(source));
      if (!fault) return this.link.send(ToWorker.proceed);
      this.end({
        error: { code: "type_error", message: fault.message, ...placeInCode(this.plan.code, source, fault) },
      });
    } catch (error) {
      this.cutOff({ code: "unavailable", message: messageOf(error) });
    }
  }

  private outputOf(json: string): Outcome {
    const { remarks } = this;
    this.remarks = {};
    return { ...remarks, output: json ? JSON.parse(json) : undefined };
  }

  private explain(failure: string): RunError {
    return explain(JSON.parse(failure), this.plan.toolbox.catalog.spellings, this.plan.code);
  }

  private end(outcome: Outcome): void {
    if (this.stop(true)) this.report(outcome);
  }

  /** Frees all that the run holds, and tells whether it was still running. */
  private stop(isScriptOver: boolean): boolean {
    if (this.hasEnded) return false;
    this.hasEnded = true;
    this.clock.pause();
    this.link.close(isScriptOver);
    this.options.signal?.removeEventListener("abort", this.onAbort);
    return true;
  }

  private report(outcome: Outcome): void {
    this.onEnd({ ...outcome, logs: this.logs, hasReplayed: this.hasReplayed });
  }
}
