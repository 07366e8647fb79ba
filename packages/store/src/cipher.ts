import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { StoreError } from "./store.ts";

/** It looks like a record of a far later version, so that a release without encryption leaves it untouched. */
const ENVELOPE_VERSION = 1001;
const ENVELOPE = /^\{"version":(\d+),"key":"([\da-f]{8})","sealed":"/;
const SALT_BYTES = 24;
const TAG_BYTES = 16;
/** Each text has a key of its own, derived from its salt. With random nonces, one key would last for only 2^32 writes. */
const NONCE = Buffer.alloc(12);

export function isSealed(text: string): boolean {
  return ENVELOPE.test(text);
}

export function missingKey(): StoreError {
  return new StoreError("wrong_key", "The store is encrypted. Set TOOLSHAPE_STORE_KEY to its key.");
}

/** One key, or several with commas between them. They are masked from now on. @throws StoreError */
export function readKeys(list: string): Buffer[] {
  const written = String(list)
    .split(",")
    .map((key) => key.trim());
  if (!written.every((key) => /^[\da-f]{64}$/i.test(key))) {
    const remedy = "Make one with `openssl rand -hex 32`. Put commas between several.";
    throw new StoreError("wrong_key", `The store's key (TOOLSHAPE_STORE_KEY) must be 64 hex digits. ${remedy}`);
  }
  rememberSecrets(written.map((key) => ["TOOLSHAPE_STORE_KEY", key]));
  return written.map((key) => Buffer.from(key, "hex"));
}

/** AES-256-GCM. The first key encrypts, and any decrypts. A text opens only under the name that it was sealed for. */
export class Cipher {
  /** By their ids, which tell nothing of them. */
  private readonly keys: Map<string, Buffer>;
  private readonly currentId: string;

  constructor(list: string) {
    this.keys = new Map(readKeys(list).map((key) => [derive(key, "id").toString("hex", 0, 4), key]));
    this.currentId = this.keys.keys().next().value as string;
  }

  get hasOtherKeys(): boolean {
    return this.keys.size > 1;
  }

  isCurrent(sealed: string): boolean {
    return ENVELOPE.exec(sealed)?.[2] === this.currentId;
  }

  seal(name: string, text: string): string {
    const salt = randomBytes(SALT_BYTES);
    const cipher = createCipheriv("aes-256-gcm", derive(this.keys.get(this.currentId) as Buffer, salt), NONCE);
    cipher.setAAD(Buffer.from(name));
    const bytes = Buffer.concat([salt, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
    return `{"version":${ENVELOPE_VERSION},"key":"${this.currentId}","sealed":"${bytes.toString("base64")}"}`;
  }

  /** @throws StoreError */
  keyOf(sealed: string): Buffer {
    const [, version, keyId = ""] = ENVELOPE.exec(sealed) ?? [];
    if (Number(version) > ENVELOPE_VERSION) {
      throw new StoreError("too_new", "The store was encrypted by a later release. Upgrade toolshape to use it.");
    }
    const key = this.keys.get(keyId);
    if (key) return key;
    const remedy = "Set TOOLSHAPE_STORE_KEY to that key, or to NEW,OLD to change it.";
    throw new StoreError("wrong_key", `The store was encrypted with another key. ${remedy}`);
  }

  /** @throws StoreError */
  open(name: string, sealed: string): string {
    const key = this.keyOf(sealed);
    try {
      const bytes = Buffer.from(sealed.replace(ENVELOPE, "").slice(0, -2), "base64");
      const textKey = derive(key, bytes.subarray(0, SALT_BYTES));
      const decipher = createDecipheriv("aes-256-gcm", textKey, NONCE, { authTagLength: TAG_BYTES });
      decipher.setAAD(Buffer.from(name)).setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(SALT_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    } catch {
      throw new StoreError("unreadable", "A stored record has been changed or moved by someone without the key.");
    }
  }
}

function derive(key: Buffer, purpose: Buffer | string): Buffer {
  return createHmac("sha256", key).update(purpose).digest();
}
