import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startRedis } from "@toolshape/testing/redis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { encryptStore, memoryStore, records } from "../src/index.ts";
import { opened, REDIS, scratchFile } from "./support.ts";

const [OLD, NEW] = ["01", "AB"].map((byte) => byte.repeat(32));
const NOTES = { kind: "note", version: 1 };

async function emptyRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  return redis.url;
}

function ownStore(entries = {}) {
  const { get, set, add, delete: remove, close } = memoryStore();
  for (const entry of Object.entries(entries)) set(...entry);
  return { get, set, add, delete: remove, close };
}

for (const { kind, locate, skip = false } of [
  { kind: "SQLite", locate: scratchFile },
  { kind: "Redis", locate: emptyRedis, skip: !REDIS },
]) {
  describe(kind, { skip }, () => {
    test("a store from before the key opens whole, also for several at once, and keeps its expiries", async () => {
      const place = await locate();
      const raw = await opened(place);
      const names = Array.from({ length: 500 }, (_, n) => `é\0${n}`);
      await Promise.all(names.map((name) => raw.set(name, `\ufeffsecret ${name} 😀`)));
      await raw.set("brief", "x", 300);
      const [store] = await Promise.all([1, 2, 3].map(() => opened(place, { key: OLD })));
      expect(await Promise.all(names.map(store.get))).toEqual(names.map((name) => `\ufeffsecret ${name} 😀`));
      expect((await Promise.all(names.map(raw.get))).join()).not.toContain("secret");
      await sleep(300);
      expect(await store.get("brief")).toBeUndefined();
    });

    test("a wrong key or none is refused, and the key can be changed", async () => {
      const place = await locate();
      const raw = await opened(place);
      await records(await opened(place, { key: OLD }), NOTES).set("ann", "1", "text");
      await expect(opened(place)).rejects.toThrow("The store is encrypted. Set TOOLSHAPE_STORE_KEY");
      await expect(opened(place, { key: NEW })).rejects.toThrow("encrypted with another key");
      await expect(records(raw, NOTES).set("ann", "1", "other")).rejects.toMatchObject({ code: "wrong_key" });
      await expect(records(raw, NOTES).delete("ann", "1")).rejects.toMatchObject({ code: "wrong_key" });

      const lagging = await opened(place, { key: `${OLD},${NEW}` });
      await (await opened(place, { key: `${NEW}, ${OLD}\n` })).set("fresh", "by the new key");
      expect(await lagging.get("fresh")).toBe("by the new key");
      expect(await records(await opened(place, { key: NEW }), NOTES).get("ann", "1")).toBe("text");
      await expect(opened(place, { key: OLD })).rejects.toMatchObject({ code: "wrong_key" });
    });

    test("a text that was moved, changed or written without the key is refused, also once the mark is lost", async () => {
      const place = await locate();
      const raw = await opened(place);
      await raw.set("auth-key", "plain");
      await (await opened(place, { key: OLD })).set("ann", "hers");
      const sealed = await raw.get("ann");
      await raw.set("moved", sealed);
      await raw.set("ann", `${sealed.slice(0, -10)}"}`);
      await raw.set("plain", "plain");
      await raw.delete("encryption");
      const store = await opened(place, { key: `${NEW},${OLD}` });
      for (const name of ["auth-key", "moved", "ann", "plain"]) {
        await expect(store.get(name)).rejects.toMatchObject({ code: "unreadable" });
      }
    });
  });
}

test("no file keeps a text from before the key, which comes from the environment", async () => {
  const file = scratchFile();
  await (await opened(file)).set("token", "sesame ".repeat(2000));
  vi.stubEnv("TOOLSHAPE_STORE_KEY", OLD);
  onTestFinished(vi.unstubAllEnvs);
  await opened(file);
  const folder = dirname(file);
  for (const name of readdirSync(folder)) expect(readFileSync(join(folder, name)).includes("sesame")).toBe(false);
});

test("a store with five methods is encrypted too, and reads plain records only when told to", async () => {
  const own = ownStore({ old: "plain" });
  const store = await encryptStore(own, { key: OLD });
  expect([await store.add("a", "secret"), await store.add("a", "other")]).toEqual([true, false]);
  expect(await own.get("a")).not.toContain("secret");
  await expect(store.get("old")).rejects.toThrow("readsPlain");
  const later = await encryptStore(own, { key: `${NEW},${OLD}`, readsPlain: true });
  expect([await later.get("old"), await later.get("a")]).toEqual(["plain", "secret"]);
});

test.each(["", "hunter2", OLD.slice(1), `${OLD},`])("%j is no key, and is not repeated", async (key) => {
  await expect(opened("memory", { key })).rejects.toThrow(/^The store's key \(\w+\) must be 64 hex digits\. Make one/);
});

test("the first format of encrypted texts opens", async () => {
  const sample = JSON.parse(readFileSync(new URL("formats/encrypted-v1001.json", import.meta.url), "utf8"));
  expect(await records(await encryptStore(ownStore(sample), { key: OLD }), NOTES).get("ann", "1")).toBe("é😀");
});
