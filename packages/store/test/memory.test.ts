import { afterEach, expect, test, vi } from "vitest";
import { memoryStore } from "../src/index.ts";

afterEach(() => vi.useRealTimers());

test("a full store refuses a write, loses nothing, and has room again when something expires", async () => {
  vi.useFakeTimers();
  const store = memoryStore({ maxLength: 2500 });
  const text = "x".repeat(1000);
  await store.add("claim", text);
  await store.set("value", text, 1000);
  await expect(store.add("more", text)).rejects.toMatchObject({ code: "full" });
  await expect(store.set("value", text + text)).rejects.toMatchObject({ code: "full" });
  expect([await store.add("claim", "again"), await store.get("value")]).toEqual([false, text]);
  await store.set("claim", text.toUpperCase());

  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(1000);
  expect(await store.add("more", text)).toBe(true);
});

test("a full store drops as few expendable entries as it needs, oldest first, and none for a write that cannot fit", async () => {
  const store = memoryStore({ maxLength: 3500 });
  const text = "x".repeat(1000);
  const held = async () => Promise.all(["old", "new", "claim"].map(async (key) => (await store.get(key)) === text));
  await store.add("claim", text);
  for (const key of ["old", "new"]) await store.set(key, text, undefined, { isExpendable: true });
  await expect(store.set("new", text.repeat(3))).rejects.toMatchObject({ code: "full" });
  expect(await held()).toEqual([true, true, true]);
  await store.add("more", text);
  expect(await held()).toEqual([false, true, true]);
});

test("empty entries count too", async () => {
  const store = memoryStore({ maxLength: 10_000 });
  const writes = Array.from({ length: 100 }, (_, n) => store.set(`${n}`, ""));
  await expect(Promise.all(writes)).rejects.toMatchObject({ code: "full" });
});

test("a signed-in caller leaves room for the others, and pushes out only their own expendable entries", async () => {
  const store = memoryStore({ maxLength: 100_000 });
  const write = (caller, n, isExpendable) =>
    store.set(`${caller}${n}`, "x".repeat(1000), undefined, { caller, isExpendable });
  await write("bob", "run", true);
  for (let n = 0; n < 200; n++) await write("ann", `run${n}`, true);
  const writes = await Promise.allSettled(Array.from({ length: 100 }, (_, n) => write("ann", n)));
  expect(writes.filter(({ status }) => status === "fulfilled").length).toBe(70);
  await write("bob", 1);
  expect(await store.get("bobrun")).toBeDefined();
});
