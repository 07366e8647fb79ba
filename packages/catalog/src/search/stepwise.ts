import { setImmediate } from "node:timers/promises";

/** Long work that gives a value, and yields wherever it may be put aside. */
export type Steps<Value> = Generator<void, Value>;

const SLICE_MS = 10;

/** Does long work once: at a stretch for whoever cannot wait, or in slices that leave the event loop free. */
export class Stepwise<Value> {
  private readonly start: () => Steps<Value>;
  private steps: Steps<Value> | undefined;
  private result: { value: Value } | undefined;
  private slicing: Promise<void> | undefined;

  constructor(start: () => Steps<Value>) {
    this.start = start;
  }

  now(): Value {
    while (!this.result) this.step();
    return this.result.value;
  }

  /** All who wait share one slice for each turn of the event loop. */
  inSlices(): Promise<void> {
    this.slicing ??= this.slice();
    return this.slicing;
  }

  private async slice(): Promise<void> {
    while (!this.result) {
      await setImmediate();
      const end = performance.now() + SLICE_MS;
      while (!this.result && performance.now() < end) this.step();
    }
  }

  private step(): void {
    // A generator that has thrown would seem to be done, so it is kept only after a step that worked.
    const steps = this.steps ?? this.start();
    this.steps = undefined;
    const next = steps.next();
    if (next.done) this.result = next;
    else this.steps = steps;
  }
}
