import { createHash, randomBytes } from "node:crypto";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { isSealed, missingKey } from "./cipher.ts";
import { MAX_TEXT_LENGTH, type Store, StoreError, withDeadline } from "./store.ts";

export interface RecordsOptions {
  /** Names these records in keys and messages, such as `"paused-run"`. */
  kind: string;
  /** The format of the value. A record of a later version is neither read, replaced nor deleted. */
  version: number;
  /** Gives what a value of an earlier version is in this one. Without it, such a record is unreadable. */
  migrate?(value: unknown, version: number): unknown;
  /** How long a record lasts after it is written. By default, until it is deleted. */
  ttlMs?: number;
  /** The most characters that a value may have as JSON. */
  maxLength?: number;
  /** A store that is full may drop these records early, to make room. */
  isExpendable?: boolean;
}

/** JSON values by id. A caller reaches only its own. A write's `ttlMs` overrides the option. */
export interface Records<T> {
  get(caller: string, id: string): Promise<T | undefined>;
  set(caller: string, id: string, value: T, ttlMs?: number): Promise<void>;
  /** Writes only if there is no such record, and says whether it did. */
  add(caller: string, id: string, value: T, ttlMs?: number): Promise<boolean>;
  delete(caller: string, id: string): Promise<void>;
  newId(): string;
}

/** 128 random bits. In hexadecimal, so that an id never looks like a flag. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}

/** What is stored in place of a random secret. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function records<T>(given: Store, options: RecordsOptions): Records<T> {
  assertKnownOptions("records", options, {
    kind: true,
    version: true,
    migrate: true,
    ttlMs: true,
    maxLength: true,
    isExpendable: true,
  });
  const store = withDeadline(given);
  const { kind, version, migrate, isExpendable, maxLength = MAX_TEXT_LENGTH } = options;
  const keyOf = (caller: string, id: string): string => `${kind}:${JSON.stringify([caller, id])}`;

  function encode(value: T): string {
    const json = JSON.stringify(value) ?? "null";
    if (json.length <= maxLength) return `{"version":${version},"value":${json}}`;
    throw new StoreError("too_large", `The ${kind} has ${json.length} characters as JSON. The limit is ${maxLength}.`);
  }

  async function readUnlessTooNew(key: string): Promise<string | undefined> {
    const text = await store.get(key);
    // Every version begins so, and the rest need not be parsed.
    const found = Number(text?.match(/^\{"version":(\d+)/)?.[1] ?? 0);
    if (found <= version) return text;
    if (isSealed(text as string)) throw missingKey();
    const problem = `has format version ${found}, and this release reads up to ${version}`;
    throw new StoreError("too_new", `The stored ${kind} ${problem}. Upgrade toolshape to use it.`);
  }

  function decode(text: string): T {
    try {
      const record = JSON.parse(text);
      if (record.version === version) return record.value;
      if (migrate && record.version < version) return migrate(record.value, record.version) as T;
    } catch {
      // The parser's message would quote the text, which may hold a token.
    }
    throw new StoreError("unreadable", `The stored ${kind} is not a record of format version ${version}.`);
  }

  return {
    async get(caller, id) {
      const text = await readUnlessTooNew(keyOf(caller, id));
      return text === undefined ? undefined : decode(text);
    },
    async set(caller, id, value, ttlMs = options.ttlMs) {
      const text = encode(value);
      await readUnlessTooNew(keyOf(caller, id));
      await store.set(keyOf(caller, id), text, ttlMs, { isExpendable, caller });
    },
    add: async (caller, id, value, ttlMs = options.ttlMs) =>
      store.add(keyOf(caller, id), encode(value), ttlMs, { isExpendable, caller }),
    async delete(caller, id) {
      if ((await readUnlessTooNew(keyOf(caller, id))) !== undefined) await store.delete(keyOf(caller, id));
    },
    newId,
  };
}
