import { setImmediate } from "node:timers/promises";
import { ToolError } from "@toolshape/schema-ast";
import { waitAtMost } from "@toolshape/schema-ast/internal";
import { type Auth, callerOf } from "@toolshape/store";
import type { GatewayLimits } from "./options.ts";
import { Shares } from "./shares.ts";

/** How long aborted calls get to say what they did. */
const AFTER_ABORT_MS = 1500;

/** A call that the gateway did not take on. */
export class Refusal extends ToolError {
  constructor(reason: "is too busy" | "is shutting down") {
    super(`The gateway ${reason}. Nothing was run; try again shortly.`, { effect: "none" });
  }
}

export interface Slot {
  /** Aborts when the gateway closes, and the grace is over. */
  closing: AbortSignal;
  /** Keeps the slot after the call has been answered, until this work has ended too. */
  outlast(work: Promise<unknown>): void;
}

/** The calls in hand. It bounds their number and size, and ends them when the gateway closes. */
export class Workload {
  isClosing = false;
  private readonly calls: Shares;
  private readonly bytes: Shares;
  private readonly running = new Map<AbortController, Promise<unknown>>();
  private readonly loose = new Set<Promise<unknown>>();

  constructor(limits: GatewayLimits) {
    this.calls = new Shares(limits.maxPendingCalls);
    this.bytes = new Shares(limits.maxPendingBytes);
  }

  /** Takes room, and gives the function that frees it. `alreadyHeld` is what the same request has taken. @throws Refusal */
  reserve(auth: Auth | undefined, bytes: number, alreadyHeld = 0): () => void {
    if (this.isClosing) throw new Refusal("is shutting down");
    const caller = callerOf(auth);
    // A call that is alone always fits, or trying again could never help.
    if (this.bytes.total > alreadyHeld && !this.bytes.fits(caller, bytes)) throw new Refusal("is too busy");
    return this.bytes.take(caller, bytes);
  }

  /** @throws Refusal */
  run<Result>(auth: Auth | undefined, bytes: number, call: (slot: Slot) => Promise<Result>): Promise<Result> {
    const caller = callerOf(auth);
    if (!this.calls.fits(caller, 1)) throw new Refusal("is too busy");
    const freeBytes = this.reserve(auth, bytes);
    const freeCall = this.calls.take(caller, 1);
    const controller = new AbortController();
    const lasting: Promise<unknown>[] = [];
    const result = call({ closing: controller.signal, outlast: (work) => void lasting.push(work.catch(() => {})) });
    const done = Promise.allSettled([result]).then(async () => {
      await Promise.all(lasting);
      this.running.delete(controller);
      freeBytes();
      freeCall();
    });
    this.running.set(controller, done);
    return result;
  }

  /** For work that ends soon after the calls do, and that nobody else waits for. */
  finishBeforeClosing(work: Promise<unknown>): void {
    const settled: Promise<unknown> = work.catch(() => {}).then(() => this.loose.delete(settled));
    this.loose.add(settled);
  }

  /** Refuses new calls, lets those in hand finish within the grace, and aborts the rest. */
  async drain(graceMs: number): Promise<void> {
    this.isClosing = true;
    const finished = Promise.allSettled(this.running.values());
    await waitAtMost(graceMs, finished);
    for (const controller of this.running.keys()) controller.abort(new Error("The gateway is shutting down."));
    await waitAtMost(AFTER_ABORT_MS, finished);
    // The SDK sends the last answers within this turn.
    await setImmediate();
    await waitAtMost(AFTER_ABORT_MS, Promise.all(this.loose));
  }
}
