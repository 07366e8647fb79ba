import type { Limits } from "../limits.ts";
import { type Reply, ToHost } from "../wire/protocol.ts";
import { post } from "./bridge.ts";
import { createSerializer, halt } from "./budget.ts";
import { withCode } from "./errors.ts";

const { parse } = JSON;

/**
 * Knows whether anyone has asked for its outcome. That lets a script start several calls and await them one by one,
 * where a plain promise would count as unhandled for failing before its turn.
 */
class CallPromise extends Promise<unknown> {
  declare isObserved?: boolean;
}

// `await`, `then` and `Promise.all` all read a promise's constructor, and keep their fast paths if it is Promise.
Object.defineProperty(CallPromise.prototype, "constructor", {
  get(this: CallPromise): PromiseConstructor {
    this.isObserved = true;
    return Promise;
  },
});

interface PendingCall {
  promise: CallPromise;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  /** Holds the stack of the place where the script made the call. */
  site: { stack?: string };
}

/** A script's tool calls. Those of one turn travel as one message. */
export class Calls {
  private readonly pending = new Map<number, PendingCall>();
  private readonly failures: { promise: CallPromise; error: unknown }[] = [];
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

  /** The first failure that nobody asked about. */
  get unobserved(): { error: unknown } | undefined {
    return this.failures.find(({ promise }) => !promise.isObserved);
  }

  make(tool: number, args: unknown): Promise<unknown> {
    if (this.count === this.maxCalls) halt("too_many_calls", `A script may make at most ${this.maxCalls} tool calls.`);
    const call = { site: {} } as PendingCall;
    call.promise = new CallPromise((resolve, reject) => {
      call.resolve = resolve;
      call.reject = reject;
    });
    try {
      const json = this.serialize(args, "The arguments") ?? "{}";
      Error.captureStackTrace(call.site, this.make);
      this.outbox += `${this.outbox ? "," : ""}[${this.count},${tool},${json}]`;
      this.pending.set(this.count++, call);
    } catch (error) {
      this.fail(call, error);
    }
    return call.promise;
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
      else {
        const error = withCode(failure, new Error(content));
        error.stack = call.site.stack?.replace("Error", () => `Error: ${content}`);
        this.fail(call, error);
      }
    }
  }

  private fail({ promise, reject }: PendingCall, error: unknown): void {
    const { isObserved } = promise;
    promise.catch(() => {});
    promise.isObserved = isObserved;
    this.failures.push({ promise, error });
    reject(error);
  }
}
