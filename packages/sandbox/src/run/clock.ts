/** A timeout that can stand still. It starts so, and runs while every `pause` has had its `resume`. */
export class Clock {
  private readonly onTimeout: () => void;
  private remaining: number;
  private since = 0;
  private pauses = 1;
  private timer: NodeJS.Timeout | undefined;

  constructor(timeout: number, onTimeout: () => void) {
    this.remaining = timeout;
    this.onTimeout = onTimeout;
  }

  pause(): void {
    if (this.pauses++ > 0) return;
    clearTimeout(this.timer);
    this.remaining -= performance.now() - this.since;
  }

  resume(): void {
    if (--this.pauses > 0) return;
    this.since = performance.now();
    this.timer = setTimeout(this.onTimeout, Math.max(this.remaining, 0));
  }

  async pauseFor<Value>(wait: Promise<Value>): Promise<Value> {
    this.pause();
    try {
      return await wait;
    } finally {
      this.resume();
    }
  }
}
