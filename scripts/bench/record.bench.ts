import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createSandbox } from "@toolshape/sandbox";
import { historyIn } from "@toolshape/sandbox/history";
import { openStore, type Store } from "@toolshape/store";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { interleave, publish } from "./harness.ts";

const WRITES = 200;
const APPROVALS = 500;
const RUNS = 10_000;

const folder = mkdtempSync(join(tmpdir(), "toolshape-record-"));
const common = { description: "", parameters: { type: "object" }, execute: (args: unknown) => args };
const tools = [
  { ...common, name: "save" },
  { ...common, name: "pay", needsApproval: true },
];

async function withFile<Value>(name: string, use: (store: Store) => Promise<Value>) {
  const store = await openStore(join(folder, name));
  return use(store).finally(() => store.close());
}

async function costOfWrites(code: string): Promise<string> {
  const times = await withFile("writes.db", (store) => {
    const [plain, recorded] = [createSandbox(tools), createSandbox(tools, { store })];
    const run = (sandbox: typeof plain) => async () => assert.ok((await sandbox.run(code)).success);
    return interleave({ plain: run(plain), recorded: run(recorded) }, { rounds: 7, warmUp: 2 });
  });
  return `${((times.recorded - times.plain) / WRITES).toFixed(2)} ms`;
}

async function sizeAfterApprovals(): Promise<string> {
  await withFile("approvals.db", async (store) => {
    const sandbox = createSandbox(tools, { store, pause: true });
    let result = await sandbox.run(`for (let n = 0; n < ${APPROVALS}; n++) await pay({ n })`);
    while (result.paused) result = await sandbox.resume(result.paused.id, true);
    assert.equal(result.toolCalls.filter(({ status }) => status === "completed").length, APPROVALS);
  });
  return `${(statSync(join(folder, "approvals.db")).size / 2 ** 20).toFixed(1)} MB`;
}

async function timesOfLists(): Promise<string[]> {
  await withFile("history.db", async (store) => {
    const sandbox = createSandbox(tools, { store });
    for (let n = 0; n < RUNS; n++) {
      // A run that is aborted at once needs no worker, and gets a record like any other.
      await sandbox.run("", { signal: AbortSignal.abort() });
      await nextTurn();
    }
  });
  const times = await withFile("history.db", (store) => {
    const list = (limit: number) => async () => assert.equal((await historyIn(store).list({ limit })).length, limit);
    return interleave({ latest: list(50), all: list(RUNS) }, { rounds: 3, warmUp: 0 });
  });
  return [times.latest, times.all].map((ms) => `${ms.toFixed(0)} ms`);
}

const inTurn = await costOfWrites(`for (let n = 0; n < ${WRITES}; n++) await save({ n })`);
const atOnce = await costOfWrites(`await Promise.all(Array.from({ length: ${WRITES} }, (_, n) => save({ n })))`);
const size = await sizeAfterApprovals();
const [latest = "", all = ""] = await timesOfLists();
rmSync(folder, { recursive: true });

publish(
  "record",
  `What the record of runs costs in a SQLite file, which syncs each commit to disk.

${markdownTable(
  ["Measure", "Result"],
  [
    [`More for each of ${WRITES} writes in turn than without a store`, inTurn],
    [`More for each of ${WRITES} writes at once`, atOnce],
    [`The file after ${APPROVALS} approvals in one run`, size],
    ["Listing the latest 50 of 10,000 runs", latest],
    ["Listing all 10,000", all],
  ],
)}`,
);
