/** The longest delay that a timer takes; a longer one would fire at once. */
export const LONGEST_TIMER: number = 2 ** 31 - 1;

/**
 * A time limit that can stand still, as it must while a user is asked. It starts so, and runs while every `pause` has
 * had its `resume`.
 */
export class Countdown {
  private readonly onTimeout: () => void;
  private timeLeft: number;
  private allowanceLeft: number;
  private since = 0;
  private pauses = 1;
  private isWaiting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** @param allowance is further time, which only waiting can use. */
  constructor(timeout: number, onTimeout: () => void, allowance = 0) {
    this.timeLeft = timeout;
    this.allowanceLeft = allowance;
    this.onTimeout = onTimeout;
  }

  pause(): void {
    if (this.pauses++ === 0) this.stop();
  }

  resume(): void {
    if (--this.pauses === 0) this.start();
  }

  async pauseFor<Value>(wait: Promise<Value>): Promise<Value> {
    this.pause();
    try {
      return await wait;
    } finally {
      this.resume();
    }
  }

  /** While this is set, time is taken from the allowance first. */
  setWaiting(isWaiting: boolean): void {
    if (this.allowanceLeft <= 0 || isWaiting === this.isWaiting) return;
    this.pause();
    this.isWaiting = isWaiting;
    this.resume();
  }

  private start(): void {
    this.since = performance.now();
    const delay = this.timeLeft + (this.isWaiting ? this.allowanceLeft : 0);
    if (delay === Infinity) return;
    this.timer = setTimeout(this.onTimeout, Math.min(Math.max(delay, 0), LONGEST_TIMER));
  }

  private stop(): void {
    clearTimeout(this.timer);
    const elapsed = performance.now() - this.since;
    const waited = this.isWaiting ? Math.min(elapsed, this.allowanceLeft) : 0;
    this.allowanceLeft -= waited;
    this.timeLeft -= elapsed - waited;
  }
}
