const POLL_MS = 0.25;
const MOST_SKIPS = 256;

/**
 * Keeps the event loop turning while an answer is due, since waking a sleeping process costs more than a whole call to
 * a quick tool. Where tools are slow or cores are busy that is wasted, so a late answer turns polling off for the
 * next few answers. Each further late one doubles that number.
 */
export class Polling {
  private until = 0;
  private isTurning = false;
  private skips = 0;
  private nextSkips = 1;

  expect(): void {
    if (this.skips > 0) {
      this.skips--;
      return;
    }
    this.until = performance.now() + POLL_MS;
    if (!this.isTurning) setImmediate(this.turn);
    this.isTurning = true;
  }

  arrived(): void {
    if (this.until > 0) this.nextSkips = Math.ceil(this.nextSkips / 2);
    this.until = 0;
  }

  private readonly turn = (): void => {
    if (this.until > 0 && performance.now() > this.until) {
      this.until = 0;
      this.skips = this.nextSkips;
      this.nextSkips = Math.min(2 * this.nextSkips, MOST_SKIPS);
    }
    this.isTurning = this.until > 0;
    if (this.isTurning) setImmediate(this.turn);
  };
}
