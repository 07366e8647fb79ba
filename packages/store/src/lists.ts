// A list on a store that can only get, set, add and delete. Its items stand in numbered slots, each claimed with `add`,
// so that any number of processes can append. Two marks say roughly where the list begins and ends.
import { DAY_MS } from "@toolshape/schema-ast/internal";
import { type Records, records } from "./records.ts";
import type { Store } from "./store.ts";

/** Slots are read so many at once. A whole batch that has expired is taken for the list's beginning. */
const BATCH = 200;
const LEAST_MARK_TTL_MS = 31 * DAY_MS;

export interface Slots<Item> {
  /** Newest first. */
  items: Item[];
  /** The number of the oldest slot that was read, and of the one after the newest. */
  from: number;
  to: number;
}

/** A list for each caller. A store that is full may drop the oldest items. */
export class Lists<Item> {
  private readonly slots: Records<Item[]>;
  private readonly marks: Records<number>;
  /** By caller: the latest append, which takes more items until it begins. */
  private readonly appends = new Map<string, { items: Item[]; ttlMs: number; isOpen: boolean; done: Promise<void> }>();

  constructor(store: Store, kind: string) {
    this.slots = records(store, { kind, version: 1, isExpendable: true });
    this.marks = records(store, { kind: `${kind}-mark`, version: 1 });
  }

  append(caller: string, items: Item[], ttlMs: number): Promise<void> {
    const latest = this.appends.get(caller);
    if (latest?.isOpen) {
      latest.items.push(...items);
      latest.ttlMs = Math.max(latest.ttlMs, ttlMs);
      return latest.done;
    }
    const begin = (): Promise<void> => {
      next.isOpen = false;
      return this.claimSlot(caller, next.items, next.ttlMs).finally(() => {
        if (this.appends.get(caller) === next) this.appends.delete(caller);
      });
    };
    const next = { items: [...items], ttlMs, isOpen: true, done: Promise.resolve(latest?.done).then(begin, begin) };
    this.appends.set(caller, next);
    return next.done;
  }

  /** From the newest slots back to the first, or to the slot `since`. */
  async *read(caller: string, since = 0): AsyncGenerator<Slots<Item>> {
    let [first, to] = await this.marksOf(caller);
    first = Math.max(first, since);
    while (await this.slots.get(caller, String(to))) to++;
    while (to > first) {
      const from = Math.max(to - BATCH, first);
      const slots = await Promise.all(numbers(from, to).map((slot) => this.slots.get(caller, slot)));
      const items = slots.flatMap((slot) => slot ?? []).reverse();
      yield { items, from, to };
      if (items.length === 0) return;
      to = from;
    }
  }

  /** Makes this slot the first. */
  async dropBefore(caller: string, slot: number): Promise<void> {
    await this.marks.set(caller, "first", slot, LEAST_MARK_TTL_MS);
  }

  /** Frees slots that have been dropped. They must lie far back: an appender that is late could take one again. */
  async erase(caller: string, { from, to }: Slots<Item>): Promise<void> {
    await Promise.all(numbers(from, to).map((slot) => this.slots.delete(caller, slot)));
  }

  private async claimSlot(caller: string, items: Item[], ttlMs: number): Promise<void> {
    let [, slot] = await this.marksOf(caller);
    while (!(await this.slots.add(caller, String(slot), items, ttlMs))) slot++;
    await this.marks.set(caller, "end", slot + 1, Math.max(ttlMs, LEAST_MARK_TTL_MS));
  }

  private async marksOf(caller: string): Promise<[first: number, end: number]> {
    const [first = 0, end = 0] = await Promise.all([this.marks.get(caller, "first"), this.marks.get(caller, "end")]);
    return [first, Math.max(first, end)];
  }
}

function numbers(from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, index) => String(from + index));
}
