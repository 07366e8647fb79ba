/** Unions within unions can take exponential time. Real tools need a few thousand steps. */
const MAX_STEPS = 4_000_000;

/** The work spent on one pair of schemas. */
export class Effort {
  private steps = 0;

  /** @throws RangeError past the limit, as too deep a recursion does. */
  spend(steps = 1): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new RangeError("The schemas are too complex to compare.");
  }
}
