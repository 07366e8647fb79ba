import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { type Store, StoreError, withCommonRules } from "./store.ts";

const DEFAULT_MAX_LENGTH = 128 * 2 ** 20;
/** Counted for each entry beside its key and text, so that many tiny ones are bounded too. */
const ENTRY_OVERHEAD = 128;

interface Entry {
  text: string;
  length: number;
  expiresAt: number;
}

/**
 * A store that ends with its process, and holds `maxLength` characters in all. When it is full it drops expendable
 * entries, oldest first, and then refuses the write: any other might be the only proof that something has been done.
 */
export function memoryStore(options: { maxLength?: number } = {}): Store {
  assertKnownOptions("memoryStore", options, { maxLength: true });
  const { maxLength = DEFAULT_MAX_LENGTH } = options;
  const entries = new Map<string, Entry>();
  /** The keys of the expendable entries, oldest first. */
  const expendable = new Set<string>();
  let usedLength = 0;
  let expendableLength = 0;
  let lengthAfterSweep = 0;
  let firstExpiry = Infinity;

  function read(key: string): string | undefined {
    const entry = entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.text : undefined;
  }

  function write(key: string, text: string, ttlMs = Infinity, isExpendable = false): void {
    const entry = { text, length: key.length + text.length + ENTRY_OVERHEAD, expiresAt: Date.now() + ttlMs };
    const excess = (): number => usedLength - (entries.get(key)?.length ?? 0) + entry.length - maxLength;
    // Sweeping each time the contents have doubled needs no timer, and costs a write constant time on average.
    if (excess() > 0 || usedLength > 2 * lengthAfterSweep) sweep();
    const replaced = expendable.has(key) ? (entries.get(key) as Entry).length : 0;
    if (excess() > expendableLength - replaced) {
      throw new StoreError("full", `The memory store is full: it holds ${maxLength} characters at most.`);
    }
    remove(key);
    for (const oldest of expendable) {
      if (excess() <= 0) break;
      remove(oldest);
    }
    if (isExpendable) {
      expendable.add(key);
      expendableLength += entry.length;
    }
    entries.set(key, entry);
    usedLength += entry.length;
    firstExpiry = Math.min(firstExpiry, entry.expiresAt);
  }

  function remove(key: string): void {
    const length = entries.get(key)?.length ?? 0;
    usedLength -= length;
    if (expendable.delete(key)) expendableLength -= length;
    entries.delete(key);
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
    set: async (key, text, ttlMs, options) => write(key, text, ttlMs, options?.isExpendable),
    async add(key, text, ttlMs, options) {
      const isAbsent = read(key) === undefined;
      if (isAbsent) write(key, text, ttlMs, options?.isExpendable);
      return isAbsent;
    },
    delete: async (key) => remove(key),
    close: async () => entries.clear(),
  });
}
