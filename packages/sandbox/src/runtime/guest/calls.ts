import type { Limits } from "../../limits.ts";
import type { Mark } from "../wire/marks.ts";
import { type CallFailure, type Reply, ToHost, type ToolRef } from "../wire/protocol.ts";
import { post } from "./bridge.ts";
import { halt, withCode } from "./errors.ts";
import { createSerializer } from "./serializer.ts";
import { revive } from "./values.ts";

const { parse, stringify } = JSON;

/** Only the first calls record where they were made, which doubles their cost. Later errors point at the `await`. */
const CALLS_WITH_SITE = 50;

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Holds the stack of the place where the script made the call. */
  site: { stack?: string } | undefined;
}

/** A script's tool calls. Those of one turn travel as one message. */
export class Calls {
  private readonly pending = new Map<number, PendingCall>();
  private readonly serialize: ReturnType<typeof createSerializer>;
  private readonly maxCalls: number;
  private count = 0;
  private outbox = "";

  constructor(limits: Limits) {
    this.maxCalls = limits.maxToolCalls;
    this.serialize = createSerializer(limits, "The arguments of all a script's calls");
  }

  get isWaiting(): boolean {
    return this.pending.size > 0;
  }

  make(tool: ToolRef, args: unknown, full = false): Promise<unknown> {
    if (this.count === this.maxCalls) halt("too_many_calls", `A script may make at most ${this.maxCalls} tool calls.`);
    const site = this.count < CALLS_WITH_SITE ? {} : undefined;
    if (site) Error.captureStackTrace(site, this.make);
    return new Promise((resolve, reject) => {
      const marks: Mark[] = [];
      const json = this.serialize(args, "The arguments", marks) ?? "{}";
      const extras = full || marks.length > 0 ? `,${stringify(marks)},${full}` : "";
      const id = this.count++;
      this.pending.set(id, { resolve, reject, site });
      this.outbox += `${this.outbox ? "," : ""}[${id},${typeof tool === "number" ? tool : stringify(tool)},${json}${extras}]`;
    });
  }

  send(): void {
    if (this.outbox) post(ToHost.calls, `[${this.outbox}]`);
    this.outbox = "";
  }

  settle(replies: string): void {
    for (const [id, failure, json, marks] of parse(replies) as Reply[]) {
      const call = this.pending.get(id) as PendingCall;
      this.pending.delete(id);
      const content = marks ? revive(json, marks) : json;
      if (failure === null) call.resolve(content);
      else fail(call, () => withCode(failure, toError(content as CallFailure)));
    }
  }
}

function toError({ message, ...fields }: CallFailure): Error {
  return Object.assign(new Error(message), fields);
}

function fail({ site, resolve, reject }: PendingCall, createError: () => Error): void {
  if (site) {
    const error = createError();
    error.stack = site.stack?.replace("Error", () => String(error));
    reject(error);
    return;
  }
  // An error made in a promise job has the awaiting functions in its stack. Linking the promises takes one job.
  const linked = Promise.resolve().then();
  resolve(linked.then(() => Promise.reject(createError())));
}
