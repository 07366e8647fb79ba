import { LONGEST_TIMER, messageOf } from "@toolshape/schema-ast/internal";
import { memoryError } from "../../limits.ts";
import type { GuestFailure } from "../guest/bridge.ts";
import { answerWith } from "../wire/answer.ts";
import { scriptFrame } from "../wire/place.ts";
import { type Failure, type Job, ToHost, type Trace } from "../wire/protocol.ts";
import { askHost, sendToHost } from "./host.ts";
import { Isolate } from "./isolate.ts";
import { locateFailure, withQuote } from "./locate-failure.ts";
import { createLog } from "./log.ts";
import { Edits } from "./script/edits.ts";
import { prepareScript } from "./script/prepare.ts";
import { ScriptError } from "./script/script-error.ts";
import { createWebServices, VARYING_SERVICES } from "./services.ts";
import { Tracer } from "./tracer.ts";
import { charged } from "./watchdog.ts";

const MAX_QUERY_LENGTH = 20_000;
const QUESTION_REFUSED = JSON.stringify({ error: { name: "RangeError", message: "The query is too long." } });
const DIVERGED = JSON.stringify({
  code: "diverged",
  message: "The script took another course than before its pause, so nothing further was called.",
} satisfies Failure);

/** One script, from an isolate made ahead of time to the script's end. */
export class Execution {
  readonly isolate: Isolate;
  private readonly services: Record<string, (...args: never[]) => unknown>;
  private readonly onEnd: () => void;
  private job!: Job;
  private log!: (text: string) => boolean;
  private javascript = new Edits("");
  private start: (() => void) | undefined;
  private cancelTimer: (() => void) | undefined;
  private tracer: Tracer | undefined;
  private framesOfCalls = 0;
  private isReplaying = false;
  private hasEnded = false;

  constructor(memoryLimitMb: number, onEnd: () => void) {
    this.onEnd = onEnd;
    this.services = { ...createWebServices(), loadWebGlobals: () => this.isolate.loadWebGlobals() };
    this.isolate = new Isolate(memoryLimitMb, {
      post: (kind, text) => this.post(kind, text),
      request: (service, args) => this.serve(service, args),
    });
  }

  get hasJob(): boolean {
    return this.job !== undefined;
  }

  run(job: Job): void {
    this.job = job;
    this.log = createLog(job.limits);
    if (job.isPausable) this.tracer = new Tracer(job.replay?.trace);
    try {
      const { typescript, javascript } = prepareScript(job.code);
      this.javascript = javascript;
      this.start = this.isolate.compile(String(javascript), job.scope, job.limits);
      if (job.typeCheck) sendToHost(ToHost.source, typescript);
    } catch (error) {
      this.refuse(error);
      return;
    }
    if (!job.typeCheck) this.proceed();
  }

  proceed(): void {
    if (!this.start) return;
    const { replay } = this.job;
    this.isReplaying = replay !== undefined;
    if (this.tracer) {
      this.isolate.step("makeReplayable", JSON.stringify(this.tracer.seed), JSON.stringify(replay?.trace.clock ?? []));
    }
    this.turn(this.start);
    if (replay) this.replay(replay);
  }

  deliver(replies: string): void {
    if (this.start) this.wake("replies", replies);
  }

  /** Drops the script and sends its trace, unless it has made calls that the host had not yet read. */
  pause(framesRead: number): void {
    if (!this.tracer || this.hasEnded || framesRead !== this.framesOfCalls) return;
    this.cancelTimer?.();
    this.end(ToHost.paused, JSON.stringify(this.tracer.toTrace(this.isolate.step("clockReadings"))));
    this.onEnd();
  }

  private replay({ trace, replies, pausedAt }: NonNullable<Job["replay"]>): void {
    const batches = replies.values();
    for (const step of trace.steps) {
      if (!this.hasEnded) this.wake(step, step === "replies" ? batches.next().value : undefined);
    }
    if (this.hasEnded) return;
    this.isReplaying = false;
    if (this.tracer?.hasRepeated(this.isolate.step("clockReadings"))) {
      sendToHost(ToHost.replayed);
      // The wait for a worker and the replay are part of the pause.
      this.wake(Math.max(Date.now() - pausedAt, 0));
    } else {
      this.end(ToHost.failed, DIVERGED);
      this.onEnd();
    }
  }

  private wake(step: Trace["steps"][number], replies = "[]"): void {
    this.tracer?.steps.push(step);
    this.turn(() => {
      if (step === "replies") this.isolate.step("deliver", replies);
      else if (step === "timer") this.isolate.step("fireTimer");
      else this.isolate.step("postponeTimers", step);
    });
  }

  private refuse(error: unknown): void {
    if (error instanceof ScriptError) this.end(ToHost.failed, JSON.stringify(withQuote(error.failure, this.job.code)));
    else if (this.isolate.isDisposed) this.runOutOfMemory();
    else {
      // What only V8 finds, such as a faulty regular expression. Its place is at the end of the message.
      const stack = messageOf(error);
      this.fail(ToHost.failed, { code: "syntax_error", message: stack.replace(/ \[script:.*\]$/, ""), stack });
    }
    this.onEnd();
  }

  /** Lets the script run until it has nothing left to do but wait. */
  private turn(step: () => void): void {
    this.cancelTimer?.();
    let delay: number | undefined;
    const flush = (unhandled?: string): string | undefined =>
      this.attempt(() => {
        delay = this.isolate.step("flush", unhandled);
      });
    charged(() => {
      let unhandled = this.attempt(step);
      while (!this.hasEnded) {
        unhandled = flush(unhandled);
        if (!unhandled) break;
      }
    });

    if (this.hasEnded) this.onEnd();
    else if (delay !== undefined && !this.isReplaying) this.wakeAfter(delay);
  }

  /** Gives the JSON of a rejection that the step left without a handler. */
  private attempt(step: () => void): string | undefined {
    try {
      step();
      return undefined;
    } catch (error) {
      if (this.isolate.isDisposed) this.runOutOfMemory();
      return JSON.stringify({ message: messageOf(error), stack: scriptFrame(error)?.text });
    }
  }

  private wakeAfter(delay: number): void {
    const fire = (): void => this.wake("timer");
    if (delay === 0) {
      const immediate = setImmediate(fire);
      this.cancelTimer = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(fire, Math.min(delay, LONGEST_TIMER));
      this.cancelTimer = () => clearTimeout(timer);
    }
  }

  private post(kind: number, text: string): boolean {
    if (this.hasEnded) return false;
    if (kind === ToHost.log) return this.log(text);
    if (kind === ToHost.calls) this.sendCalls(text);
    else if (kind === ToHost.settled) sendToHost(kind, this.locate(JSON.parse(text)));
    else if (kind === ToHost.outputSoFar || kind === ToHost.remarks) sendToHost(kind, text);
    else if (kind === ToHost.retries) this.isReplaying || sendToHost(kind, text);
    // The original run went on past this point, so the replay has diverged.
    else if (this.isReplaying && kind !== ToHost.halted) this.end(ToHost.failed, DIVERGED);
    else if (kind === ToHost.returned) this.end(kind, text);
    else this.fail(kind, JSON.parse(text));
    return true;
  }

  private sendCalls(frame: string): void {
    this.tracer?.noteCalls(frame);
    if (this.isReplaying) return;
    this.framesOfCalls++;
    sendToHost(ToHost.calls, frame);
  }

  private serve(service: string, args: string): string {
    const compute = (): string => this.compute(service, args);
    return this.tracer && VARYING_SERVICES.includes(service) ? this.tracer.answer(compute) : compute();
  }

  private compute(service: string, args: string): string {
    const local = this.services[service];
    if (local) return answerWith(() => local(...(JSON.parse(args) as never[])));
    // Once the script has ended, the host no longer answers.
    if (this.hasEnded || args.length > MAX_QUERY_LENGTH) return QUESTION_REFUSED;
    return askHost(ToHost.question, `["${service}",${args}]`);
  }

  private runOutOfMemory(): void {
    this.fail(ToHost.halted, memoryError(this.job.limits));
  }

  private fail(kind: number, failure: GuestFailure): void {
    this.end(kind, this.locate(failure));
  }

  private locate(failure: GuestFailure): string {
    return JSON.stringify(locateFailure(failure, this.job.code, this.javascript));
  }

  private end(kind: number, text: string): void {
    if (!this.hasEnded) sendToHost(kind, text);
    this.hasEnded = true;
  }
}
