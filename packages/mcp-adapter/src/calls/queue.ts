import type { ToolContext } from "@toolshape/schema-ast";
import { type KeepTurn, TurnQueue } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { type CallWording, cancelledError } from "./call-error.ts";

interface QueueRules {
  /** A remote server is built for many clients, so only the calls of one run wait for each other. */
  isRemote: boolean;
  /** This many calls of any kind may run at once, whoever makes them. */
  concurrency?: number;
}

interface QueuedCall {
  isReadOnly: boolean;
  context: ToolContext;
  wording: CallWording;
}

/** The calls for one server. One that is not read-only has the server to itself, unless the rules say otherwise. */
export class CallQueue {
  private readonly queues = new Map<unknown, TurnQueue>();

  /** Takes its place at once. A call that is aborted while it waits rejects as never sent. */
  run<T>(call: QueuedCall, { isRemote, concurrency }: QueueRules, work: (keep: KeepTurn) => Promise<T>): Promise<T> {
    const { runId, signal, auth } = call.context;
    const hasLimit = concurrency !== undefined;
    const key = isRemote && !hasLimit ? (runId ?? call) : this;
    const queue = this.queues.get(key) ?? new TurnQueue(() => this.queues.delete(key));
    this.queues.set(key, queue);
    queue.limit = concurrency ?? Number.POSITIVE_INFINITY;
    const cancelled = (wasHeldUp: boolean): Error => cancelledError(call.wording, signal as AbortSignal, wasHeldUp);
    const isExclusive = !call.isReadOnly && !hasLimit;
    const caller = callerOf(auth);
    return queue.run({ isExclusive, owner: runId ?? caller, caller, signal, cancelled }, work);
  }
}
