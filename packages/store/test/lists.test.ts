import { expect, test } from "vitest";
import { memoryStore } from "../src/index.ts";
import { Lists } from "../src/internal.ts";

async function itemsOf(lists, caller = "ann") {
  const all = [];
  for await (const { items } of lists.read(caller)) all.push(...items);
  return all;
}

test("rival appenders lose no item, and each one's stay in order", async () => {
  const store = memoryStore();
  const numbers = [...Array(150).keys()];
  await Promise.all(
    ["a", "b", "c"].map(async (name) => {
      const lists = new Lists(store, "list");
      for (const n of numbers) await lists.append("ann", [[name, n]], 60_000);
    }),
  );
  const reader = new Lists(store, "list");
  const items = await itemsOf(reader);
  for (const name of ["a", "b", "c"]) {
    expect(items.filter(([owner]) => owner === name).map(([, n]) => n)).toEqual(numbers.toReversed());
  }
  expect(await itemsOf(reader, "bob")).toEqual([]);
});

test("an item is found although its appender died before it moved the mark", async () => {
  const store = memoryStore();
  await new Lists({ ...store, set: async () => {} }, "list").append("ann", [1], 60_000);
  const lists = new Lists(store, "list");
  expect(await itemsOf(lists)).toEqual([1]);
  await lists.append("ann", [2], 60_000);
  await lists.dropBefore("ann", 1);
  expect(await itemsOf(lists)).toEqual([2]);
});
