// Never edit the sample: add one for each new version.

import { historyIn } from "@toolshape/sandbox/history";
import { memoryStore } from "@toolshape/store";
import { expect, test } from "vitest";
import sample from "./records-v1.json" with { type: "json" };
import { shop, statusesOf } from "./support.ts";

async function reopen() {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample.records)) await store.set(key, text);
  const { replica, saved } = shop(store);
  return { store, saved, history: historyIn(store), sandbox: replica().sandbox };
}

test("runs of version 1 are listed, and a key still holds", async () => {
  const { history, sandbox, saved } = await reopen();
  expect(await history.list()).toMatchObject([
    { id: sample.cut, status: "running" },
    { id: sample.paused, status: "paused" },
    { id: sample.ended, status: "succeeded", writes: 1 },
  ]);
  expect([(await sandbox.run("save()", { key: "once" })).output, saved]).toEqual(["done", []]);
});

test("a run of version 1 reads as interrupted once its lease has run out", async () => {
  const { store, history } = await reopen();
  await store.delete(Object.keys(sample.records).find((key) => key.startsWith("run-owner:")));
  const [record] = await history.undelivered("local");
  expect([record.id, record.status, statusesOf(record)]).toEqual([sample.cut, "interrupted", ["completed", "unknown"]]);
});

test("a paused run of version 1 goes on with its stored decision", async () => {
  const { history, sandbox, saved } = await reopen();
  const [{ id }] = await history.list({ status: "paused" });
  const { paused, decisions } = await history.get("local", id);
  await sandbox.resume(paused.id, decisions);
  expect(saved).toEqual([{ n: 3 }]);
  expect((await sandbox.getRun(id)).toolCalls).toMatchObject([{ args: { n: 2 } }, { approver: "max" }]);
});
