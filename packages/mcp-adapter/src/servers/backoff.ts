import { HOUR_MS } from "@toolshape/schema-ast/internal";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 25_000;
/** A server that asks for a longer pause is tried again after this one. */
const LONGEST_PAUSE_MS = HOUR_MS;
/** So that many clients do not all come back at once. */
const JITTER = 0.2;

/** Runs an action later, and twice as late each time that it is wanted again soon. It never keeps a process alive. */
export class Backoff {
  private readonly action: () => void;
  private timer: NodeJS.Timeout | undefined;
  private dueAt = 0;
  private delay = FIRST_DELAY_MS;

  constructor(action: () => void) {
    this.action = action;
  }

  /** If it is already due sooner, that stays. */
  schedule(atLeastMs = 0): void {
    const now = Date.now();
    if (now > this.dueAt + 2 * LONGEST_DELAY_MS) this.delay = FIRST_DELAY_MS;
    const wait = Math.max(Math.min(atLeastMs, LONGEST_PAUSE_MS), this.delay * (1 + JITTER * Math.random()));
    if (this.timer && this.dueAt <= now + wait) return;
    this.cancel();
    this.dueAt = now + wait;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.delay = Math.min(this.delay * 2, LONGEST_DELAY_MS);
      this.action();
    }, wait).unref();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Limits the next delay. */
  shortenTo(delay: number): void {
    this.delay = Math.max(FIRST_DELAY_MS, Math.min(this.delay, delay));
  }
}
