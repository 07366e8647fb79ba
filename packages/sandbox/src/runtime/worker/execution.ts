import webGlobals from "guest:../guest/web/index.ts";
import { LONGEST_TIMER, messageOf } from "@toolshape/schema-ast/internal";
import { memoryError } from "../../limits.ts";
import type { GuestFailure } from "../guest/bridge.ts";
import { answerWith } from "../wire/answer.ts";
import { scriptFrame } from "../wire/place.ts";
import { type Failure, type Job, type Parking, ToHost, type Trace } from "../wire/protocol.ts";
import { createLibraryServices } from "./guest-libraries.ts";
import { askHost, sendToHost } from "./host.ts";
import type { Engine, Isolate } from "./isolate.ts";
import { locateFailure, withQuote } from "./locate-failure.ts";
import { createLog } from "./log.ts";
import { Edits } from "./script/edits.ts";
import { prepareScript } from "./script/prepare.ts";
import { ScriptError } from "./script/script-error.ts";
import { createWebServices, VARYING_SERVICES } from "./services.ts";
import { Tracer } from "./tracer.ts";
import { charged } from "./watchdog.ts";

const MAX_QUERY_LENGTH = 20_000;
/** A script keeps its worker for this many times what its replay would take, so replays stay a share of a run's time. */
const TIME_PER_REPLAY = 4;
const QUESTION_REFUSED = JSON.stringify({ error: { name: "RangeError", message: "The query is too long." } });
const DIVERGED = JSON.stringify({
  code: "diverged",
  message: "The script took another course when it was replayed, so nothing further was called.",
} satisfies Failure);
const TOO_LONG_TO_PAUSE: Failure = {
  code: "unavailable",
  message: "The run could not be paused for approval: it has drawn too many random bytes or search results to replay.",
};

/** One script, from an isolate made ahead of time to the script's end. */
export class Execution {
  private isolate!: Isolate;
  private readonly services: Record<string, (...args: never[]) => unknown> = {
    ...createWebServices(),
    ...createLibraryServices(
      (bundle) => this.isolate.load(bundle),
      () => this.job.limits.memoryLimitMb,
    ),
    loadWebGlobals: () => this.isolate.load(webGlobals),
  };
  private readonly onEnd: () => void;
  private job!: Job;
  private log!: (text: string) => boolean;
  private javascript = new Edits("");
  private start: (() => void) | undefined;
  private cancelTimer: (() => void) | undefined;
  private timerDueAt: number | undefined;
  private tracer = new Tracer();
  private began = { time: 0, cpu: process.cpuUsage() };
  private framesOfCalls = 0;
  private isReplaying = false;
  private hasEnded = false;

  static async prepare(engine: Engine, memoryLimitMb: number, onEnd: () => void): Promise<Execution> {
    const execution = new Execution(onEnd);
    execution.isolate = await engine.createIsolate(memoryLimitMb, {
      post: (kind, text) => execution.post(kind, text),
      request: (service, args) => execution.serve(service, args),
    });
    execution.makeReplayable([]);
    return execution;
  }

  private constructor(onEnd: () => void) {
    this.onEnd = onEnd;
  }

  dispose(): void {
    this.isolate.dispose();
  }

  get hasJob(): boolean {
    return this.job !== undefined;
  }

  run(job: Job): void {
    this.job = job;
    this.log = createLog(job.limits);
    this.began = { time: performance.now(), cpu: process.cpuUsage() };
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
    if (replay) {
      this.tracer = new Tracer(replay.trace);
      this.makeReplayable(replay.trace.clock);
    }
    this.turn(this.start);
    if (replay) this.replay(replay);
  }

  deliver(replies: string): void {
    if (this.start) this.wake("replies", replies);
  }

  /** Drops the script and sends its trace, unless it has made calls that the host had not yet read. */
  pause(framesRead: number): void {
    if (!this.start || this.hasEnded || framesRead !== this.framesOfCalls) return;
    if (this.tracer.isWhole) this.drop(ToHost.paused, this.trace());
    else this.drop(ToHost.halted, TOO_LONG_TO_PAUSE);
  }

  /** Drops the script and sends its trace, unless it has not yet had the worker for long enough. */
  park(): void {
    if (!this.start || this.hasEnded) return;
    const now = performance.now();
    const { user, system } = process.cpuUsage(this.began.cpu);
    const replayMs = this.tracer.isWhole ? (user + system) / 1000 : LONGEST_TIMER / TIME_PER_REPLAY;
    const notForMs = TIME_PER_REPLAY * replayMs - (now - this.began.time);
    const timerMs = this.timerDueAt && Math.min(Math.max(this.timerDueAt - now, 0), LONGEST_TIMER);
    if (notForMs > 0) sendToHost(ToHost.parked, JSON.stringify({ notForMs } satisfies Parking));
    else this.drop(ToHost.parked, { trace: this.trace(), timerMs } satisfies Parking);
  }

  private makeReplayable(readings: number[]): void {
    this.isolate.step("makeReplayable", JSON.stringify(this.tracer.seed), JSON.stringify(readings));
  }

  private trace(): Trace {
    return this.tracer.toTrace(this.isolate.step("clockReadings"));
  }

  private drop(kind: number, message: object): void {
    this.cancelTimer?.();
    this.end(kind, JSON.stringify(message));
    this.onEnd();
  }

  private replay({ trace, replies, pausedAt }: NonNullable<Job["replay"]>): void {
    const batches = replies.values();
    for (const step of trace.steps) {
      if (!this.hasEnded) this.wake(step, step === "replies" ? batches.next().value : undefined);
    }
    if (this.hasEnded) return;
    this.isReplaying = false;
    if (this.tracer.hasRepeated(this.isolate.step("clockReadings"))) {
      sendToHost(ToHost.replayed);
      // The wait for a worker and the replay are part of the pause.
      this.wake(Math.max(Date.now() - pausedAt, 0));
    } else {
      this.end(ToHost.halted, DIVERGED);
      this.onEnd();
    }
  }

  private wake(step: Trace["steps"][number], replies = "[]"): void {
    this.tracer.steps.push(step);
    this.turn(() => {
      if (step === "replies") this.isolate.step("deliver", replies);
      else if (step === "timer") this.isolate.step("fireTimer");
      else this.isolate.step("postponeTimers", step);
    });
  }

  private refuse(error: unknown): void {
    if (error instanceof ScriptError) this.end(ToHost.failed, JSON.stringify(withQuote(error.failure, this.job.code)));
    else if (this.isolate.isOutOfMemory) this.runOutOfMemory();
    else {
      // What only the engine finds, such as a faulty regular expression. Its place is at the end of the message.
      const stack = messageOf(error);
      this.fail(ToHost.failed, { code: "syntax_error", message: stack.replace(/ \[script:.*\]$/, ""), stack });
    }
    this.onEnd();
  }

  /** Lets the script run until it has nothing left to do but wait. */
  private turn(step: () => void): void {
    this.cancelTimer?.();
    this.timerDueAt = undefined;
    const { framesOfCalls } = this;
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
    else if (!this.isReplaying) this.wait(delay, framesOfCalls !== this.framesOfCalls);
  }

  /** Gives the JSON of a rejection that the step left without a handler. */
  private attempt(step: () => void): string | undefined {
    try {
      step();
      return undefined;
    } catch (error) {
      if (this.isolate.isOutOfMemory) this.runOutOfMemory();
      return JSON.stringify({ message: messageOf(error), stack: scriptFrame(error)?.text });
    }
  }

  /** A frame of calls has told the host already that the script waits. */
  private wait(delay: number | undefined, hasMadeCalls: boolean): void {
    if (delay !== 0 && !hasMadeCalls) sendToHost(ToHost.idle, delay === undefined ? "" : "timer");
    if (delay === undefined) return;
    this.timerDueAt = performance.now() + delay;
    const fire = (): void => {
      if (delay > 0) sendToHost(ToHost.busy);
      this.wake("timer");
    };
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
    else if (this.isReplaying && kind !== ToHost.halted) this.end(ToHost.halted, DIVERGED);
    else if (kind === ToHost.returned) this.end(kind, text);
    else this.fail(kind, JSON.parse(text));
    return true;
  }

  private sendCalls(frame: string): void {
    this.tracer.noteCalls(frame);
    if (this.isReplaying) return;
    this.framesOfCalls++;
    sendToHost(ToHost.calls, frame);
  }

  private serve(service: string, args: string): string {
    const compute = (): string => this.compute(service, args);
    return VARYING_SERVICES.includes(service) ? this.tracer.answer(compute) : compute();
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
