/** Lets so many holders in at once. The others wait, first come first served. */
export class Slots {
  readonly size: number;
  private free: number;
  private readonly waiting: (() => void)[] = [];
  private next = 0;

  constructor(size: number) {
    this.size = size;
    this.free = size;
  }

  get taken(): number {
    return this.size - this.free;
  }

  /** Gives a promise only if there is a wait. */
  take(): Promise<void> | undefined {
    if (this.free <= 0) return new Promise((admit) => this.waiting.push(admit));
    this.free--;
    return undefined;
  }

  /** Takes a slot at once, also when none is free. */
  overdraw(): void {
    this.free--;
  }

  give(): void {
    const admit = this.free < 0 ? undefined : this.waiting[this.next];
    if (!admit) {
      this.free++;
      return;
    }
    // Dropping the admitted in bulk keeps a long queue linear.
    if (++this.next * 2 >= this.waiting.length) {
      this.waiting.splice(0, this.next);
      this.next = 0;
    }
    admit();
  }
}
