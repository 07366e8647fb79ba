import type { GuestFailure } from "../guest/bridge.ts";
import { memoryError } from "../limits.ts";
import { answerWith } from "../wire/answer.ts";
import { messageOf } from "../wire/message-of.ts";
import { placeInCode, scriptFrame } from "../wire/place.ts";
import { type Failure, type Job, ToHost } from "../wire/protocol.ts";
import { askHost, sendToHost } from "./host.ts";
import { Isolate } from "./isolate.ts";
import { createLog } from "./log.ts";
import { prepareScript } from "./script/prepare.ts";
import { ScriptError } from "./script/script-error.ts";
import { createWebServices } from "./services.ts";
import { charged } from "./watchdog.ts";

/** Of an error's message, and of a search. */
const MAX_TEXT_LENGTH = 20_000;
const QUESTION_REFUSED = JSON.stringify({ error: { name: "RangeError", message: "The query is too long." } });
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** One script, from an isolate made ahead of time to the script's end. */
export class Execution {
  readonly isolate: Isolate;
  private readonly services: Record<string, (...args: never[]) => unknown>;
  private readonly onEnd: () => void;
  private job!: Job;
  private log!: (text: string) => boolean;
  private javascript = "";
  private start: (() => void) | undefined;
  private cancelTimer: (() => void) | undefined;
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
    try {
      const { typescript, javascript } = prepareScript(job.code);
      this.javascript = javascript;
      this.start = this.isolate.compile(javascript, job.scope, job.limits);
      if (job.typeCheck) sendToHost(ToHost.source, typescript);
    } catch (error) {
      this.refuse(error);
      return;
    }
    if (!job.typeCheck) this.proceed();
  }

  proceed(): void {
    if (this.start) this.turn(this.start);
  }

  deliver(replies: string): void {
    if (this.start) this.turn(() => this.isolate.step("deliver", replies));
  }

  private refuse(error: unknown): void {
    if (error instanceof ScriptError) this.end(ToHost.failed, JSON.stringify(error.failure));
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
    else if (delay !== undefined) this.wakeAfter(delay);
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
    const fire = (): void => this.turn(() => this.isolate.step("fireTimer"));
    if (delay === 0) {
      const immediate = setImmediate(fire);
      this.cancelTimer = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(fire, Math.min(delay, LONGEST_WAIT_MS));
      this.cancelTimer = () => clearTimeout(timer);
    }
  }

  private post(kind: number, text: string): boolean {
    if (this.hasEnded) return false;
    if (kind === ToHost.log) return this.log(text);
    if (kind === ToHost.calls) sendToHost(kind, text);
    else if (kind === ToHost.returned) this.end(kind, text);
    else this.fail(kind, JSON.parse(text));
    return true;
  }

  private serve(service: string, args: string): string {
    const compute = this.services[service];
    if (compute) return answerWith(() => compute(...(JSON.parse(args) as never[])));
    // Once the script has ended, the host no longer answers.
    if (this.hasEnded || args.length > MAX_TEXT_LENGTH) return QUESTION_REFUSED;
    return askHost(ToHost.question, `["${service}",${args}]`);
  }

  private runOutOfMemory(): void {
    this.fail(ToHost.halted, memoryError(this.job.limits));
  }

  private fail(kind: number, { code, message, missing, stack }: GuestFailure): void {
    const frame = scriptFrame({ stack });
    const place = frame && placeInCode(this.job.code, this.javascript, frame);
    const failure: Failure = { code, message: shorten(message), missing: missing && shorten(missing), ...place };
    this.end(kind, JSON.stringify(failure));
  }

  private end(kind: number, text: string): void {
    if (!this.hasEnded) sendToHost(kind, text);
    this.hasEnded = true;
  }
}

function shorten(value: unknown): string {
  const text = messageOf(value);
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}
