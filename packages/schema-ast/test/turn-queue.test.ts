import { expect, test } from "vitest";
import { TurnQueue } from "../src/internal.ts";

test("callers take turns with their writes, and each one's keep their order", async () => {
  const queue = new TurnQueue();
  const made = [];
  const write = (call) =>
    queue.run({ isExclusive: true, caller: call[0], owner: call[0] }, async () => made.push(call));
  await Promise.all(["a1", "a2", "a3", "a4", "b1", "b2"].map(write));
  expect(made).toEqual(["a1", "a2", "b1", "a3", "b2", "a4"]);
});
