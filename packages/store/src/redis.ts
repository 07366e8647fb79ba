import { RedisConnection } from "./redis-connection.ts";
import { type Store, StoreError, withCommonRules } from "./store.ts";

const ANSWER_TIMEOUT_MS = 10_000;

export async function openRedis(url: string, answerTimeoutMs: number = ANSWER_TIMEOUT_MS): Promise<Store> {
  if (!URL.canParse(url) || /%(?![\da-f]{2})/i.test(url)) {
    throw new StoreError("unavailable", "The Redis address is not a URL. Percent-encode a password's punctuation.");
  }
  const library = await import("@redis/client").catch((cause) => {
    throw new StoreError("unsupported", "A Redis store needs its client: npm install @redis/client", { cause });
  });
  const redis = new RedisConnection(library, url, answerTimeoutMs);
  await redis.open();

  const expiring = (ttlMs?: number) => (ttlMs ? { expiration: { type: "PX" as const, value: ttlMs } } : {});
  return withCommonRules({
    isShared: true,
    get: async (key) => (await redis.read((client) => client.get(key))) ?? undefined,
    set: async (key, text, ttlMs) => void (await redis.write((client) => client.set(key, text, expiring(ttlMs)))),
    add: async (key, text, ttlMs) =>
      (await redis.write((client) => client.set(key, text, { ...expiring(ttlMs), condition: "NX" }))) !== null,
    delete: async (key) => void (await redis.write((client) => client.del(key))),
    close: async () => redis.close(),
  });
}
