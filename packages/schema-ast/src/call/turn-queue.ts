import { unlessAborted } from "./unless-aborted.ts";

/** How long a server is assumed to go on with a write that was cancelled. Most never answer one. */
export const CANCELLED_WRITE_MS = 5000;
/** How long a read waits for the writes of others. */
const PATIENCE_MS = 1000;

interface TurnRequest {
  isExclusive: boolean;
  /** Whose call it is. One owner's calls never pass each other. */
  owner: unknown;
  /** Callers take turns, so that one's many calls do not hold up another's few. */
  caller?: string;
  signal: AbortSignal | undefined;
  /** Makes the error for a call that is aborted before it has started. `wasHeldUp` if the queue is to blame. */
  cancelled(wasHeldUp: boolean): Error;
}

/** Keeps a turn, after its work has settled, until this has too. */
export type KeepTurn = (until: Promise<unknown>) => void;

interface Turn extends Pick<TurnRequest, "isExclusive" | "owner" | "caller"> {
  /** When it began to wait, and then to run. */
  since: number;
  hasPassed: boolean;
  start(): void;
}

/**
 * Starts each caller's calls in the order made. An exclusive call runs alone; the others run side by side, up to a limit.
 * Many MCP servers need this, since they lose all but one of the writes that overlap.
 */
export class TurnQueue {
  limit: number = Number.POSITIVE_INFINITY;
  private readonly waiting = new Set<Turn>();
  /** The same by caller, with the one whose turn it is first. */
  private readonly lines = new Map<string | undefined, Set<Turn>>();
  private readonly running = new Set<Turn>();
  private readonly onIdle: (() => void) | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(onIdle?: () => void) {
    this.onIdle = onIdle;
  }

  /** Takes the call's place at once, and holds its turn until `work` has settled. */
  async run<T>(
    { isExclusive, owner, caller, signal, cancelled }: TurnRequest,
    work: (keep: KeepTurn) => Promise<T>,
  ): Promise<T> {
    const turn: Turn = { isExclusive, owner, caller, since: performance.now(), hasPassed: false, start() {} };
    const started = new Promise<void>((resolve) => {
      turn.start = resolve;
    });
    this.waiting.add(turn);
    this.lines.set(caller, (this.lines.get(caller) ?? new Set<Turn>()).add(turn));
    this.advance();
    let kept: Promise<unknown> | undefined;
    const { since } = turn;
    const mustWait = this.waiting.has(turn);
    try {
      if (mustWait) await unlessAborted(started, signal).catch(() => {});
      if (signal?.aborted)
        throw cancelled(
          mustWait && (signal.reason?.name === "TimeoutError" || performance.now() - since > PATIENCE_MS),
        );
      return await work((until) => {
        kept = until;
      });
    } finally {
      const end = (): void => this.end(turn);
      if (kept) kept.then(end, end);
      else end();
    }
  }

  private end(turn: Turn): void {
    this.stopWaiting(turn);
    // Between two writes, a read overlaps with neither.
    if (this.running.delete(turn) && turn.isExclusive) this.letPass(performance.now() - PATIENCE_MS);
    this.advance();
    if (this.waiting.size + this.running.size === 0) this.onIdle?.();
  }

  private advance(): void {
    for (const line of this.lines.values()) {
      const turn = line.values().next().value as Turn;
      const [first] = this.running;
      if (first && (first.isExclusive || turn.isExclusive || this.running.size >= this.limit)) break;
      this.begin(turn);
    }
    // The timer also keeps the program running for the calls that wait.
    if (this.waiting.size > 0) this.timer ??= setInterval(() => this.passSlowCall(), PATIENCE_MS / 10);
    else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  /** A call that has itself passed lets no more do so, or a stream of reads could keep a write waiting for ever. */
  private passSlowCall(): void {
    const [first] = this.running;
    if (first && !first.hasPassed && performance.now() - first.since >= PATIENCE_MS)
      this.letPass(Number.POSITIVE_INFINITY);
    this.advance();
  }

  /** Starts the reads that have waited since before then, unless a write of their own owner comes first. */
  private letPass(then: number): void {
    const writers = new Set([...this.running].filter((turn) => turn.isExclusive).map((turn) => turn.owner));
    for (const turn of this.waiting) {
      if (turn.since > then || this.running.size >= this.limit) return;
      if (turn.isExclusive) writers.add(turn.owner);
      if (writers.has(turn.owner)) continue;
      turn.hasPassed = true;
      this.begin(turn);
    }
  }

  /** The rest of its caller's line goes to the back. */
  private stopWaiting(turn: Turn): void {
    if (!this.waiting.delete(turn)) return;
    const line = this.lines.get(turn.caller) as Set<Turn>;
    line.delete(turn);
    this.lines.delete(turn.caller);
    if (line.size > 0) this.lines.set(turn.caller, line);
  }

  private begin(turn: Turn): void {
    this.stopWaiting(turn);
    this.running.add(turn);
    turn.since = performance.now();
    turn.start();
  }
}
