import { failAfter } from "@toolshape/schema-ast/internal";

export interface WriteOptions {
  /** A store that is full may drop an expendable text early, to make room for another. */
  isExpendable?: boolean;
  /** Whose text it is, for a store that shares its room among callers. */
  caller?: string;
}

/** Text under keys. Without `ttlMs`, a text stays until it is deleted. */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string, ttlMs?: number, options?: WriteOptions): Promise<void>;
  /** Writes only if the key is absent, and says whether it did. Of any number of rivals, exactly one wins. */
  add(key: string, text: string, ttlMs?: number, options?: WriteOptions): Promise<boolean>;
  delete(key: string): Promise<void>;
  close(): Promise<void>;
  /** Other processes can open the same store. */
  readonly isShared?: boolean;
  /** Nobody without its key can read or forge its texts. */
  readonly isEncrypted?: boolean;
  /** Replaces each text by what `change` gives, and keeps its expiry. A text that is written meanwhile stays as written. */
  rewrite?(change: (key: string, text: string) => string): Promise<void>;
  /** Makes `close` wait for work that nobody else awaits, such as storing a run that only read. */
  holdOpen?(work: Promise<unknown>): void;
}

type StoreErrorCode = "unavailable" | "unsupported" | "full" | "too_large" | "too_new" | "unreadable" | "wrong_key";

export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** In characters. */
export const MAX_TEXT_LENGTH = 64 * 2 ** 20;

/** Longer than any of our own stores takes to give up, and to say why. */
const DEADLINE_MS = 40_000;

const ownStores = new WeakSet<Store>();

/** A user's store may never answer, and nothing must wait for it for ever. */
export function withDeadline(store: Store): Pick<Store, "get" | "set" | "add" | "delete"> {
  if (ownStores.has(store)) return store;
  const silence = (): Error =>
    new StoreError("unavailable", `The store gave no answer within ${DEADLINE_MS / 1000} s.`);
  const inTime = <T>(answer: Promise<T>): Promise<T> => failAfter(DEADLINE_MS, answer, silence);
  return {
    get: (key) => inTime(store.get(key)),
    set: (...write) => inTime(store.set(...write)),
    add: (...write) => inTime(store.add(...write)),
    delete: (key) => inTime(store.delete(key)),
  };
}

/** Applies the rules that all stores share, so that a program which works with one works with the others. */
export function withCommonRules(store: Store): Store {
  let closing: Promise<void> | undefined;
  let isClosed = false;
  const held = new Set<Promise<unknown>>();
  const inFlight = new Set<Promise<unknown>>();
  async function whileOpen<T>(start: () => Promise<T>): Promise<T> {
    if (isClosed) throw new StoreError("unavailable", "The store has been closed.");
    const work = start();
    inFlight.add(work);
    return work.finally(() => inFlight.delete(work));
  }
  async function close(): Promise<void> {
    if (held.size > 0) await Promise.all(held);
    isClosed = true;
    await Promise.allSettled(inFlight);
    await store.close();
  }
  const own: Store = {
    isShared: store.isShared,
    isEncrypted: store.isEncrypted,
    rewrite: store.rewrite,
    get: (key) => whileOpen(() => store.get(wellFormed(key))),
    set: (key, text, ttlMs, options) =>
      whileOpen(() => store.set(wellFormed(key), storable(text), wholeMilliseconds(ttlMs), options)),
    add: (key, text, ttlMs, options) =>
      whileOpen(() => store.add(wellFormed(key), storable(text), wholeMilliseconds(ttlMs), options)),
    delete: (key) => whileOpen(() => store.delete(wellFormed(key))),
    close: () => (closing ??= close()),
    holdOpen(work) {
      const ended: Promise<unknown> = work.catch(() => {}).then(() => held.delete(ended));
      held.add(ended);
    },
  };
  ownStores.add(own);
  return own;
}

function storable(text: string): string {
  if (wellFormed(text).length <= MAX_TEXT_LENGTH) return text;
  throw new StoreError("too_large", `A text of ${text.length} characters is over the limit of ${MAX_TEXT_LENGTH}.`);
}

/** UTF-8 cannot hold half of a surrogate pair, so SQLite and Redis would give back another text. */
function wellFormed(text: string): string {
  if (typeof text === "string" && text.isWellFormed()) return text;
  throw new TypeError("A store's keys and texts must be well-formed strings. JSON.stringify always gives one.");
}

function wholeMilliseconds(ttlMs: number | undefined): number | undefined {
  if (ttlMs === undefined || ttlMs > Number.MAX_SAFE_INTEGER) return undefined;
  if (ttlMs > 0) return Math.ceil(ttlMs);
  throw new RangeError(`\`ttlMs\` must be above zero, and is ${ttlMs}.`);
}
