import type { Limits } from "../limits.ts";
import { type Reply, ToHost } from "../wire/protocol.ts";
import { post } from "./bridge.ts";
import { createSerializer, halt } from "./budget.ts";
import { withCode } from "./errors.ts";

const { parse } = JSON;

/** A stack costs as much as all the rest of a call, so later calls fail at the place where they are awaited. */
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

  make(tool: number, args: unknown): Promise<unknown> {
    if (this.count === this.maxCalls) halt("too_many_calls", `A script may make at most ${this.maxCalls} tool calls.`);
    const site = this.count < CALLS_WITH_SITE ? {} : undefined;
    if (site) Error.captureStackTrace(site, this.make);
    return new Promise((resolve, reject) => {
      const json = this.serialize(args, "The arguments") ?? "{}";
      const id = this.count++;
      this.pending.set(id, { resolve, reject, site });
      this.outbox += `${this.outbox ? "," : ""}[${id},${tool},${json}]`;
    });
  }

  send(): void {
    if (this.outbox) post(ToHost.calls, `[${this.outbox}]`);
    this.outbox = "";
  }

  settle(replies: string): void {
    for (const [id, failure, content] of parse(replies) as Reply[]) {
      const call = this.pending.get(id) as PendingCall;
      this.pending.delete(id);
      if (failure === null) call.resolve(content);
      else fail(call, () => withCode(failure, new Error(content)));
    }
  }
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
