import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStore } from "../src/index.ts";
import { leases } from "../src/internal.ts";

function setUp() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = memoryStore();
  const link = { isDown: false };
  const get = (key) => (link.isDown ? Promise.reject(new Error("down")) : store.get(key));
  const options = { kind: "lock", ttlMs: 1000 };
  return { link, ours: leases({ ...store, get }, options), theirs: leases(store, options) };
}

test("a lease has one holder, and lasts until it is released", async () => {
  const { ours, theirs } = setUp();
  const lease = await ours.take("ann", "a");
  await vi.advanceTimersByTimeAsync(5000);
  expect(await theirs.take("ann", "a")).toBeUndefined();
  await lease.release();
  expect(await theirs.isHeld("ann", "a")).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

test("one that ran out is taken again, but not from a new holder", async () => {
  const { link, ours, theirs } = setUp();
  const [, lost] = await Promise.all([ours.take("ann", "kept"), ours.take("ann", "lost")]);
  link.isDown = true;
  await vi.advanceTimersByTimeAsync(1100);
  expect(await theirs.isHeld("ann", "kept")).toBe(false);
  expect(await theirs.take("ann", "lost")).toBeDefined();
  link.isDown = false;
  await vi.advanceTimersByTimeAsync(300);
  await lost.release();
  expect([await theirs.isHeld("ann", "kept"), await theirs.isHeld("ann", "lost")]).toEqual([true, true]);
});
