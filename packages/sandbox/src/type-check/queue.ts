import { CheckerProcess } from "./checker-process.ts";
import type { CheckRequest, Problem } from "./protocol.ts";

/** A check takes milliseconds. One that takes this long keeps its process, and the queue goes on with another. */
const SLOW_MS = 1000;
const MAX_PROCESSES = 3;
const IDLE_MS = 5 * 60_000;

/** Takes checks in turn through one process, which holds no tools and so serves every sandbox. */
export class CheckQueue {
  private readonly compiler: string;
  /** By caller. They take turns, in this order. */
  private readonly waiting = new Map<string, (() => void)[]>();
  private readonly running = new Set<{ isSlow: boolean }>();
  private spare: { process: CheckerProcess; retirement: NodeJS.Timeout } | undefined;

  constructor(compiler: string) {
    this.compiler = compiler;
  }

  check(request: CheckRequest, signal?: AbortSignal, caller = ""): Promise<Problem[]> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const onAbort = (): void => reject(signal?.reason);
      signal?.addEventListener("abort", onAbort, { once: true });
      const own = this.waiting.get(caller) ?? [];
      this.waiting.set(caller, own);
      own.push(() => {
        if (signal?.aborted) return;
        this.run(request, signal)
          .finally(() => signal?.removeEventListener("abort", onAbort))
          .then(resolve, reject);
      });
      this.advance();
    });
  }

  private advance(): void {
    const hasRoom = (): boolean => this.running.size < MAX_PROCESSES && [...this.running].every((run) => run.isSlow);
    for (const [caller, own] of this.waiting) {
      if (!hasRoom()) return;
      const start = own.shift();
      this.waiting.delete(caller);
      if (own.length > 0) this.waiting.set(caller, own);
      start?.();
    }
  }

  private async run(request: CheckRequest, signal?: AbortSignal): Promise<Problem[]> {
    const run = { isSlow: false };
    const onSlow = (): void => {
      run.isSlow = true;
      this.advance();
    };
    this.running.add(run);
    try {
      // A check has no effects, so one whose process was killed is simply made again.
      return await this.attempt(request, onSlow, signal).catch(() => this.attempt(request, onSlow, signal));
    } finally {
      this.running.delete(run);
      this.advance();
    }
  }

  private async attempt(request: CheckRequest, onSlow: () => void, signal?: AbortSignal): Promise<Problem[]> {
    signal?.throwIfAborted();
    const process = this.takeSpare() ?? new CheckerProcess(this.compiler);
    const kill = (): void => process.kill();
    let timer: NodeJS.Timeout | undefined;
    // An aborted check that is quick ends by itself, which costs less than a new process.
    const watch = (): void => {
      timer = setTimeout(() => {
        onSlow();
        if (signal?.aborted) kill();
        else signal?.addEventListener("abort", kill);
      }, SLOW_MS);
    };
    try {
      return await process.check(request, watch);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", kill);
      this.keepSpare(process);
    }
  }

  private takeSpare(): CheckerProcess | undefined {
    const { process, retirement } = this.spare ?? {};
    clearTimeout(retirement);
    this.spare = undefined;
    return process?.isAlive ? process : undefined;
  }

  private keepSpare(process: CheckerProcess): void {
    if (!process.isAlive) return;
    this.takeSpare()?.kill();
    this.spare = { process, retirement: setTimeout(() => process.kill(), IDLE_MS).unref() };
  }
}
