import { KEY_PREFIX, RedisConnection } from "./redis-connection.ts";
import { type Store, StoreError, withCommonRules } from "./store.ts";

const ANSWER_TIMEOUT_MS = 10_000;
const REPLACE_IF_UNCHANGED = `
  if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("SET", KEYS[1], ARGV[2], "KEEPTTL") end`;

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
    rewrite: (change) => rewrite(redis, change),
    close: async () => redis.close(),
  });
}

/** It sends raw commands, since SCAN gives the keys with their prefix. */
async function rewrite(redis: RedisConnection, change: (key: string, text: string) => string): Promise<void> {
  const send = <Reply>(...command: string[]): Promise<Reply> => redis.read((client) => client.sendCommand(command));
  async function rewriteOne(key: string): Promise<void> {
    const text = await send<string | null>("GET", key);
    if (text === null) return;
    const changed = change(key.slice(KEY_PREFIX.length), text);
    if (changed !== text) await send("EVAL", REPLACE_IF_UNCHANGED, "1", key, text, changed);
  }
  let cursor = "0";
  do {
    const [next, keys] = await send<[string, string[]]>("SCAN", cursor, "MATCH", `${KEY_PREFIX}*`, "COUNT", "100");
    await Promise.all(keys.map(rewriteOne));
    cursor = next;
  } while (cursor !== "0");
}
