/**
 * Room that callers share. Each may hold the limit, less half of what the others hold. So a lone caller gets it all, a
 * flood leaves room for the next caller, and all together hold no more than twice the limit.
 */
export class Shares {
  total = 0;
  private readonly limit: number;
  private readonly held = new Map<string, number>();

  constructor(limit: number) {
    this.limit = limit;
  }

  fits(caller: string, amount: number): boolean {
    const own = this.held.get(caller) ?? 0;
    return own + amount <= this.limit - Math.floor((this.total - own) / 2);
  }

  /** Gives the function that frees it. */
  take(caller: string, amount: number): () => void {
    this.change(caller, amount);
    return () => this.change(caller, -amount);
  }

  private change(caller: string, amount: number): void {
    const own = (this.held.get(caller) ?? 0) + amount;
    this.total += amount;
    if (own === 0) this.held.delete(caller);
    else this.held.set(caller, own);
  }
}
