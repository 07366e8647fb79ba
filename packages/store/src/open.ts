import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { assertNotEncrypted, encryptStore } from "./encrypted.ts";
import { memoryStore } from "./memory.ts";
import { type Store, StoreError } from "./store.ts";

const REDIS_SCHEME = /^(redis|valkey)(?=s?:\/\/)/i;

export interface OpenOptions {
  /** Encrypts the store, as in `encryptStore`. The default is the variable TOOLSHAPE_STORE_KEY. */
  key?: string;
}

/** Opens a `redis://` or `rediss://` address, `"memory"`, or the path of a SQLite file, which is made if need be. */
export async function openStore(pathOrUrl: string, options: OpenOptions = {}): Promise<Store> {
  assertKnownOptions("openStore", options, { key: true });
  const { key = process.env.TOOLSHAPE_STORE_KEY } = options;
  const store = await openPlain(pathOrUrl);
  try {
    if (key !== undefined) return await encryptStore(store, { key });
    await assertNotEncrypted(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function openPlain(pathOrUrl: string): Promise<Store> {
  if (pathOrUrl === "memory" || pathOrUrl === ":memory:") return memoryStore();
  if (REDIS_SCHEME.test(pathOrUrl)) {
    const { openRedis } = await import("./redis.ts");
    return openRedis(pathOrUrl.replace(REDIS_SCHEME, "redis"));
  }
  if (pathOrUrl === "" || /^[a-z][a-z\d+.-]+:\/\//i.test(pathOrUrl)) {
    throw new StoreError("unavailable", 'A store is the path of a file, a redis:// or rediss:// address, or "memory".');
  }
  const { openSqlite } = await import("./sqlite.ts");
  return openSqlite(pathOrUrl);
}
