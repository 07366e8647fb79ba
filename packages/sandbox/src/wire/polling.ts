const POLL_MS = 0.25;
const LONGEST_REST = 256;

/**
 * Keeps the event loop turning while an answer is due, since waking a sleeping process costs more than a whole call to
 * a quick tool. Where tools are slow or cores are busy that is wasted, so each miss in a row doubles a rest from it.
 */
export class Polling {
  private until = 0;
  private isTurning = false;
  private rest = 0;
  private nextRest = 1;

  expect(): void {
    if (this.rest > 0) {
      this.rest--;
      return;
    }
    this.until = performance.now() + POLL_MS;
    if (!this.isTurning) setImmediate(this.turn);
    this.isTurning = true;
  }

  arrived(): void {
    if (this.until > 0) this.nextRest = Math.ceil(this.nextRest / 2);
    this.until = 0;
  }

  private readonly turn = (): void => {
    if (this.until > 0 && performance.now() > this.until) {
      this.until = 0;
      this.rest = this.nextRest;
      this.nextRest = Math.min(2 * this.nextRest, LONGEST_REST);
    }
    this.isTurning = this.until > 0;
    if (this.isTurning) setImmediate(this.turn);
  };
}
