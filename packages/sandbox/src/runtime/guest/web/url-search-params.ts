import { request } from "../bridge.ts";

type Pair = [name: string, value: string];

export const bindToUrl = Symbol("bindToUrl");

export class URLSearchParams {
  #pairs: Pair[];
  #onChange: ((search: string) => void) | undefined;

  constructor(init?: unknown) {
    if (typeof init !== "object" || init === null) {
      this.#pairs = request("parseQuery", String(init ?? ""));
      return;
    }
    const pairs = Symbol.iterator in init ? [...(init as Iterable<unknown[]>)] : Object.entries(init);
    this.#pairs = pairs.map(([name, value]) => [String(name), String(value)]);
  }

  get size(): number {
    return this.#pairs.length;
  }

  get(name: unknown): string | null {
    return this.#pairs.find(matching(name))?.[1] ?? null;
  }

  getAll(name: unknown): string[] {
    return this.#pairs.filter(matching(name)).map(([, value]) => value);
  }

  has(name: unknown, value?: unknown): boolean {
    return this.#pairs.some(matching(name, value));
  }

  append(name: unknown, value: unknown): void {
    this.#pairs.push([String(name), String(value)]);
    this.#changed();
  }

  set(name: unknown, value: unknown): void {
    const [first, ...others] = this.#pairs.filter(matching(name));
    if (first) first[1] = String(value);
    else this.#pairs.push([String(name), String(value)]);
    const dropped = new Set(others);
    this.#pairs = this.#pairs.filter((pair) => !dropped.has(pair));
    this.#changed();
  }

  delete(name: unknown, value?: unknown): void {
    const matches = matching(name, value);
    this.#pairs = this.#pairs.filter((pair) => !matches(pair));
    this.#changed();
  }

  sort(): void {
    this.#pairs.sort(([a], [b]) => Number(a > b) - Number(a < b));
    this.#changed();
  }

  forEach(visit: (value: string, name: string, params: this) => void, thisArgument?: unknown): void {
    for (const [name, value] of this) visit.call(thisArgument, value, name, this);
  }

  keys(): Iterator<string> {
    return this.#pairs.map(([name]) => name).values();
  }

  values(): Iterator<string> {
    return this.#pairs.map(([, value]) => value).values();
  }

  entries(): Iterator<Pair> {
    return this.#pairs.map(([name, value]): Pair => [name, value]).values();
  }

  [Symbol.iterator](): Iterator<Pair> {
    return this.entries();
  }

  toString(): string {
    return request("writeQuery", this.#pairs);
  }

  /** Reports each change to a URL. The URL calls the returned function when its own query changes. */
  [bindToUrl](onChange: (search: string) => void): (search: string) => void {
    this.#onChange = onChange;
    return (search) => {
      this.#pairs = request("parseQuery", search);
    };
  }

  #changed(): void {
    this.#onChange?.(this.toString());
  }
}

function matching(name: unknown, value?: unknown): (pair: Pair) => boolean {
  return (pair) => pair[0] === String(name) && (value === undefined || pair[1] === String(value));
}
