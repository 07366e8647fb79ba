import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { EVERYONE, LOCAL } from "./caller.ts";
import { type Store, StoreError, type WriteOptions, withCommonRules } from "./store.ts";

const DEFAULT_MAX_LENGTH = 128 * 2 ** 20;
/** Counted for each entry beside its key and text, so that many tiny ones are bounded too. */
const ENTRY_OVERHEAD = 128;
/** A signed-in caller's lasting entries may take this many times the room that they leave: four fifths, if alone. */
const SHARE = 4;

/** What one caller has in the store. */
interface Holding {
  caller: string;
  lastingLength: number;
  expendableLength: number;
  /** The keys of the expendable entries, oldest first. */
  expendable: Set<string>;
}

interface Entry {
  holding: Holding;
  text: string;
  length: number;
  expiresAt: number;
}

/**
 * A store that ends with its process, and holds `maxLength` characters in all. When it is full it drops expendable
 * entries, the oldest of whoever has most, and then refuses the write: any other might be the only proof that something
 * has been done.
 */
export function memoryStore(options: { maxLength?: number } = {}): Store {
  assertKnownOptions("memoryStore", options, { maxLength: true });
  const { maxLength = DEFAULT_MAX_LENGTH } = options;
  const entries = new Map<string, Entry>();
  const holdings = new Map<string, Holding>();
  let usedLength = 0;
  let lastingLength = 0;
  let lengthAfterSweep = 0;
  let firstExpiry = Infinity;

  function read(key: string): string | undefined {
    const entry = entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.text : undefined;
  }

  function write(
    key: string,
    text: string,
    ttlMs = Infinity,
    { isExpendable, caller = LOCAL }: WriteOptions = {},
  ): void {
    const length = key.length + text.length + ENTRY_OVERHEAD;
    // Sweeping each time the contents have doubled needs no timer, and costs a write constant time on average.
    if (usedLength + length > maxLength || usedLength > 2 * lengthAfterSweep || refusalOf(key, length, caller)) sweep();
    const refusal = refusalOf(key, length, isExpendable ? EVERYONE : caller);
    if (refusal) throw new StoreError("full", refusal);
    remove(key);
    while (usedLength + length > maxLength) dropExpendable();

    const holding = holdings.get(caller) ?? { caller, lastingLength: 0, expendableLength: 0, expendable: new Set() };
    const entry = { holding, text, length, expiresAt: Date.now() + ttlMs };
    holdings.set(caller, holding);
    entries.set(key, entry);
    if (isExpendable) holding.expendable.add(key);
    count(key, holding, length);
    firstExpiry = Math.min(firstExpiry, entry.expiresAt);
  }

  function refusalOf(key: string, length: number, caller: string): string | undefined {
    const old = entries.get(key);
    const growth = length - (old && !old.holding.expendable.has(key) ? old.length : 0);
    const left = maxLength - lastingLength - growth;
    if (left < 0) return `The memory store is full: it holds ${maxLength} characters at most.`;
    if (growth <= 0 || caller === LOCAL || caller === EVERYONE) return undefined;
    const isOverShare = (holdings.get(caller)?.lastingLength ?? 0) + growth > SHARE * left;
    return isOverShare ? "The memory store is nearly full, and keeps the rest for other callers." : undefined;
  }

  function dropExpendable(): void {
    const most = [...holdings.values()].reduce((a, b) => (b.expendableLength > a.expendableLength ? b : a));
    remove(most.expendable.values().next().value as string);
  }

  function remove(key: string): void {
    const entry = entries.get(key);
    if (!entry) return;
    const { holding } = entry;
    count(key, holding, -entry.length);
    holding.expendable.delete(key);
    entries.delete(key);
    if (holding.lastingLength + holding.expendableLength === 0) holdings.delete(holding.caller);
  }

  function count(key: string, holding: Holding, length: number): void {
    usedLength += length;
    if (holding.expendable.has(key)) holding.expendableLength += length;
    else {
      holding.lastingLength += length;
      lastingLength += length;
    }
  }

  function sweep(): void {
    const now = Date.now();
    if (firstExpiry > now) return;
    firstExpiry = Infinity;
    for (const [key, { expiresAt }] of entries) {
      if (expiresAt <= now) remove(key);
      else firstExpiry = Math.min(firstExpiry, expiresAt);
    }
    lengthAfterSweep = usedLength;
  }

  return withCommonRules({
    get: async (key) => read(key),
    set: async (key, text, ttlMs, options) => write(key, text, ttlMs, options),
    async add(key, text, ttlMs, options) {
      const isAbsent = read(key) === undefined;
      if (isAbsent) write(key, text, ttlMs, options);
      return isAbsent;
    },
    delete: async (key) => remove(key),
    close: async () => entries.clear(),
  });
}
