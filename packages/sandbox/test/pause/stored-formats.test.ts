// Records that an earlier release stored must go on working. Never edit the sample: add one for each new version.

import { createSandbox } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { expect, test } from "vitest";
import { tool } from "../sandbox/support.ts";
import sample from "./records-v1.json" with { type: "json" };

async function reopen(change = (text: string) => text) {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample.records)) await store.set(key, change(text));
  const refunds: unknown[] = [];
  const refund = tool("refund", (args) => refunds.push(args), { namespace: "my-shop", needsApproval: true });
  return { store, refunds, sandbox: createSandbox([refund], { store }) };
}

test("a paused run of version 1 goes on with its values, clock, random numbers and time zone", async () => {
  const { sandbox, refunds } = await reopen();
  const { output, toolCalls, notes } = await sandbox.resume(sample.paused, true);
  expect(output).toEqual([1, sample.shown]);
  expect(refunds).toEqual([{ ...sample.shown, id: 1234567890123456789n, hour: 9 }]);
  expect(toolCalls.map((call) => call.status)).toEqual(["completed", "completed", "completed"]);
  expect(notes).toMatchObject([{ block: { text: "1 of 900" } }]);
});

test("a resume's outcome and claim of version 1 still keep it from running twice", async () => {
  const { sandbox, refunds } = await reopen();
  expect((await sandbox.resume(sample.resumed, true)).paused?.id).toBe(sample.paused);
  expect((await sandbox.resume(sample.crashed, true)).error?.code).toBe("unknown");
  expect(refunds).toEqual([]);
});

test("a kept value of version 1 is recalled", async () => {
  const { sandbox } = await reopen();
  expect((await sandbox.run(`(await recallValue("${sample.handle}")).id === 1234567890123456789n`)).output).toBe(true);
});

test("a later version is refused and left untouched", async () => {
  const later = (text: string) => text.replace('"version":1', '"version":3');
  const { sandbox, store } = await reopen(later);
  expect((await sandbox.resume(sample.paused, true)).error?.message).toContain("Upgrade toolshape");
  for (const [key, text] of Object.entries(sample.records)) expect(await store.get(key)).toBe(later(text));
});
