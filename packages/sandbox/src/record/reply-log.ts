/** The total length that a journal can hold. The replies stay in the host's memory while the run may pause. */
const MAX_REPLIES_LENGTH = 24 * 2 ** 20;

/** The replies of a run that may pause. */
export class ReplyLog {
  private batches: string[];
  private length: number;

  constructor(earlier: string[] = []) {
    this.batches = [...earlier];
    this.length = earlier.reduce((sum, batch) => sum + batch.length, 0);
  }

  add(batch: string): void {
    this.length += batch.length;
    if (this.length <= MAX_REPLIES_LENGTH) this.batches.push(batch);
    else this.batches = [];
  }

  /** @throws Error if they are too long to store. */
  all(): string[] {
    if (this.length <= MAX_REPLIES_LENGTH) return this.batches;
    throw new Error(
      `Its tools' results have ${this.length} characters of JSON, and the limit is ${MAX_REPLIES_LENGTH}.`,
    );
  }
}
