import { messageOf, tryParseJson } from "@toolshape/schema-ast/internal";
import type { Limits } from "../../limits.ts";
import type { Mark } from "../wire/marks.ts";
import { ABORT, type CallFailure, KEEP, type Reply, ToHost, type ToolRef } from "../wire/protocol.ts";
import { isV8, post } from "./bridge.ts";
import { halt, withCode } from "./errors.ts";
import { noteNumbers } from "./long-numbers.ts";
import { withoutLooking } from "./looking.ts";
import { watchForMore } from "./partial-results.ts";
import { NativePromise, track, untracked } from "./promises.ts";
import { type Attempt, Retries } from "./retries.ts";
import { createSerializer } from "./serializer.ts";
import { continueChain, slept } from "./timers.ts";
import { markOf, markOfKept, revive } from "./values.ts";

const { parse, stringify } = JSON;

/**
 * Only the first calls record where they were made, which doubles their cost. Later errors point at the `await`,
 * which only V8 has in its stacks.
 */
const CALLS_WITH_SITE = isV8 ? 50 : Number.POSITIVE_INFINITY;

interface CallOptions {
  signal?: AbortSignal;
  allowLossyText?: boolean;
}

const NO_OPTIONS: CallOptions = {};

interface PendingCall extends Attempt {
  spelling: string;
  promise: Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Holds the stack of the place where the script made the call. */
  site: { stack?: string } | undefined;
  slept: number;
  signal: AbortSignal | undefined;
}

/** A script's tool calls. Those of one turn travel as one message. */
export class Calls {
  private readonly pending = new Map<number, PendingCall>();
  /** Made when a timer first wins a race. */
  private retries: Retries | undefined;
  private readonly serialize: ReturnType<typeof createSerializer>;
  private readonly maxCalls: number;
  private count = 0;
  private countAtTimeout = 0;
  private countAtReturn = 0;
  private outbox = "";
  private retryIds: number[] = [];
  private turn = 0;
  private isTimerTurn = false;

  constructor(limits: Limits) {
    this.maxCalls = limits.maxToolCalls;
    this.serialize = createSerializer(limits, "The arguments of all a script's calls");
  }

  get isWaiting(): boolean {
    return this.pending.size > 0;
  }

  /** Whether all open calls were made after the script had returned. */
  get areAllLeftover(): boolean {
    return (this.pending.keys().next().value as number) >= this.countAtReturn;
  }

  noteReturned(): void {
    this.countAtReturn = this.count;
  }

  beginTurn(cause: "timer" | "replies"): void {
    this.turn++;
    this.isTimerTurn = cause === "timer";
  }

  /** Gives what to call when a race that is being set up has been decided. */
  watchRace(): () => void {
    const { turn } = this;
    return () => {
      if (!this.isTimerTurn || turn === this.turn) return;
      const open: Attempt[] = [];
      for (; this.countAtTimeout < this.count; this.countAtTimeout++) {
        const call = this.pending.get(this.countAtTimeout);
        if (call) open.push(call);
      }
      this.retries ??= new Retries();
      this.retries.noteTimeout(turn, open);
    };
  }

  make(tool: ToolRef, spelling: string, args: unknown, full = false, options?: unknown): Promise<unknown> {
    if (this.count === this.maxCalls) halt("too_many_calls", `A script may make at most ${this.maxCalls} tool calls.`);
    const site = this.count < CALLS_WITH_SITE ? {} : undefined;
    if (site) Error.captureStackTrace(site, this.make);
    let call: PendingCall | undefined;
    const promise = new NativePromise((resolve, reject) => {
      const { signal, allowLossyText } = readOptions(options);
      const marks: Mark[] = allowLossyText === true ? [[[], "lossy"]] : [];
      const json = withoutLooking(() =>
        tool === KEEP
          ? this.serialize(args, "The value to keep", marks, markOfKept)
          : this.serialize(args, "The arguments", marks, markOf),
      );
      const extras = full || marks.length > 0 ? `,${stringify(marks)},${full}` : "";
      const request = `${typeof tool === "number" ? tool : stringify(tool)},${json ?? "{}"}${extras}`;
      const id = this.count++;
      call = { spelling, request, promise: undefined as never, turn: this.turn, resolve, reject, site, slept, signal };
      this.pending.set(id, call);
      this.enqueue(`[${id},${request}]`);
      if (this.retries?.isRepeat(request)) this.retryIds.push(id);
      if (signal?.aborted) this.abort(id);
      else signal?.addEventListener("abort", () => this.abort(id));
    });
    if (!call) return track(promise);
    call.promise = promise;
    return promise;
  }

  send(): void {
    if (this.retryIds.length > 0) post(ToHost.retries, stringify(this.retryIds.splice(0)));
    if (this.outbox) post(ToHost.calls, `[${this.outbox}]`);
    this.outbox = "";
  }

  settle(replies: string): void {
    noteNumbers(replies);
    let leastSlept = Number.POSITIVE_INFINITY;
    for (const [id, failure, json, marks] of readReplies(replies)) {
      const call = this.pending.get(id) as PendingCall;
      this.pending.delete(id);
      this.retries?.noteEnd(call, failure !== null);
      if (call.slept < leastSlept) leastSlept = call.slept;
      const content = marks ? revive(json, marks) : json;
      if (failure === null) {
        watchForMore(content, json, { id, spelling: call.spelling, request: call.request });
        call.resolve(content);
      } else fail(call, () => withCode(failure, toError(content as CallFailure, call.signal)));
    }
    continueChain(leastSlept);
  }

  /** Only the host knows whether the call was sent, so it fails with the host's reply. */
  private abort(id: number): void {
    const signal = this.pending.get(id)?.signal;
    if (signal) this.enqueue(`[${id},${ABORT},${stringify(messageOf(signal.reason))}]`);
  }

  private enqueue(entry: string): void {
    this.outbox += this.outbox ? `,${entry}` : entry;
  }
}

function readReplies(batch: string): Reply[] {
  const end = batch.indexOf("\n");
  if (end === -1) return parse(batch);
  const [[id, failure, , marks]] = parse(batch.slice(0, end));
  return [[id, failure, batch.slice(end + 1), marks]];
}

/** `ids.map(tool)` passes an index in place of options. */
function readOptions(options: unknown): CallOptions {
  if (typeof options !== "object" || options === null) return NO_OPTIONS;
  const { signal, allowLossyText: _, ...others } = options as CallOptions;
  if (Object.keys(others).length === 0 && (!signal || typeof signal.addEventListener === "function")) return options;
  throw new TypeError(
    "A tool takes one object of arguments, and after it only { signal } with an AbortSignal, or { allowLossyText }.",
  );
}

function toError({ message, ...fields }: CallFailure, signal: AbortSignal | undefined): Error {
  if (fields.data === undefined && /^\s*[[{]/.test(message)) fields.data = tryParseJson(message);
  const { name } = Object(signal?.aborted && fields.effect && signal.reason);
  return Object.assign(new Error(message), fields, typeof name === "string" && { name });
}

function fail({ promise, site, resolve, reject }: PendingCall, createError: () => Error): void {
  track(promise);
  if (site) {
    const error = createError();
    error.stack = site.stack?.replace("Error", () => String(error));
    reject(error);
    return;
  }
  // An error made in a promise job has the awaiting functions in its stack. Linking the promises takes one job.
  const later = () => NativePromise.reject(createError());
  resolve(untracked(() => NativePromise.resolve().then().then(later)));
}
