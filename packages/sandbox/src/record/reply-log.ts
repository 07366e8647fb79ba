/** The replies stay in the host's memory. Past this a run that may pause cannot, and any other keeps its worker. */
const MAX_LENGTH = { pausable: 24 * 2 ** 20, other: 4 * 2 ** 20 };

/** What a script has been sent, for its replay. */
export class ReplyLog {
  private readonly maxLength: number;
  private batches: string[];
  private length: number;

  constructor(earlier: string[] = [], isPausable = false) {
    this.maxLength = MAX_LENGTH[isPausable ? "pausable" : "other"];
    this.batches = [...earlier];
    this.length = earlier.reduce((sum, batch) => sum + batch.length, 0);
  }

  get isWhole(): boolean {
    return this.length <= this.maxLength;
  }

  add(batch: string): void {
    this.length += batch.length;
    if (this.isWhole) this.batches.push(batch);
    else this.batches = [];
  }

  /** @throws Error if they are too long to keep. */
  all(): string[] {
    if (this.isWhole) return this.batches;
    throw new Error(`Its tools' results have ${this.length} characters of JSON, and the limit is ${this.maxLength}.`);
  }
}
