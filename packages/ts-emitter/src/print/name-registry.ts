/** Hands out distinct names. */
export class NameRegistry {
  /** For each name that is taken, the next number to try after it. */
  private readonly nextNumbers = new Map<string, number>();
  private readonly isReserved: (name: string) => boolean;

  constructor(isReserved: (name: string) => boolean) {
    this.isReserved = isReserved;
  }

  isFree(name: string): boolean {
    return !this.nextNumbers.has(name) && !this.isReserved(name);
  }

  /** The name itself or, if that is taken, with a number. A reserved one gets `_`, as a tool's name does. */
  claim(wish: string): string {
    const base = this.isReserved(wish) ? `${wish}_` : wish;
    const separator = /\d$/.test(base) ? "_" : "";
    let name = base;
    let number = this.nextNumbers.get(base) ?? 2;
    while (!this.isFree(name)) name = `${base}${separator}${number++}`;
    this.nextNumbers.set(name, 2).set(base, number);
    return name;
  }
}
