// Whoever can write to a store could forge a plain record. So plain records are encrypted once, when a store gets its
// key, and refused from then on.
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { Cipher, isSealed, missingKey } from "./cipher.ts";
import { type Store, StoreError, withCommonRules, withDeadline } from "./store.ts";

/** An encrypted entry that shows a wrong or missing key before anything is written. */
const MARK = "encryption";
const Stage = { converting: "converting", done: "done" } as const;
/** Kinds that prove who someone is. They are only ever written with a key, so a plain one is forged. */
const NEVER_PLAIN = /^auth-/;

export interface EncryptionOptions {
  /** 64 hex digits. Of several, with commas between them, the first encrypts and any decrypts. */
  key: string;
  /** Accepts the records from before the key, in a store that has no `rewrite` with which to encrypt them. */
  readsPlain?: boolean;
}

/** Encrypts what is written to a store. Closing the result closes that store. @throws StoreError */
export async function encryptStore(store: Store, options: EncryptionOptions): Promise<Store> {
  assertKnownOptions("encryptStore", options, { key: true, readsPlain: true });
  const cipher = new Cipher(options.key);
  await convert(store, cipher);
  const inner = withDeadline(store);
  return withCommonRules({
    isShared: store.isShared,
    isEncrypted: true,
    async get(key) {
      const text = await inner.get(key);
      if (text === undefined) return undefined;
      if (isSealed(text)) return cipher.open(key, text);
      if (options.readsPlain && !NEVER_PLAIN.test(key)) return text;
      const remedy = store.rewrite ? "" : " If it is from before the key, pass `readsPlain: true`.";
      throw new StoreError("unreadable", `A stored record was written without the store's key.${remedy}`);
    },
    set: (key, text, ...rest) => inner.set(key, cipher.seal(key, text), ...rest),
    add: (key, text, ...rest) => inner.add(key, cipher.seal(key, text), ...rest),
    delete: (key) => inner.delete(key),
    close: () => store.close(),
  });
}

/** @throws StoreError */
export async function assertNotEncrypted(store: Store): Promise<void> {
  if ((await store.get(MARK)) !== undefined) throw missingKey();
}

/** Brings every entry under the first key. Any number of processes may do so at once, or go on where one has died. */
async function convert(store: Store, cipher: Cipher): Promise<void> {
  const takesPlain = (await stageOf(store, cipher)) === Stage.converting;
  if (!takesPlain && !cipher.hasOtherKeys) return;
  await store.rewrite?.((key, text) => {
    if (!isSealed(text)) return takesPlain && !NEVER_PLAIN.test(key) ? cipher.seal(key, text) : text;
    try {
      return cipher.isCurrent(text) ? text : cipher.seal(key, cipher.open(key, text));
    } catch {
      // It stays as it is, and whoever reads it is told why.
      return text;
    }
  });
  await store.set(MARK, cipher.seal(MARK, Stage.done));
}

async function stageOf(store: Store, cipher: Cipher): Promise<string> {
  const mark = await store.get(MARK);
  if (mark !== undefined) return cipher.open(MARK, mark);
  // A store that has only lost its mark is not one from before the key.
  let stage: string = Stage.converting;
  await store.rewrite?.((_, text) => {
    if (isSealed(text) && cipher.keyOf(text)) stage = Stage.done;
    return text;
  });
  await store.add(MARK, cipher.seal(MARK, stage));
  return stageOf(store, cipher);
}
