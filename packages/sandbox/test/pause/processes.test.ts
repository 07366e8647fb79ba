// Runs that pause in one process and go on in another, over one SQLite file.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSandbox } from "@toolshape/sandbox";
import { openStore } from "@toolshape/store";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { bankTools, writesIn } from "./bank.ts";

const folder = mkdtempSync(join(tmpdir(), "toolshape-pause-"));
const file = join(folder, "store.db");
const store = await openStore(file);
const children = [];
afterAll(async () => {
  for (const child of children) child.kill();
  await store.close();
  rmSync(folder, { recursive: true });
});

function newBank() {
  const ledger = join(folder, randomUUID());
  return { ledger, sandbox: createSandbox(bankTools(ledger), { store, pause: true }) };
}

function otherProcess() {
  const child = fork(join(import.meta.dirname, "other-process.ts"), [file], { execArgv: ["--no-warnings"] });
  children.push(child);
  const resume = async (ledger: string, id: string) => {
    child.send({ ledger, id });
    return (await once(child, "message"))[0];
  };
  return { child, resume };
}

const { step } = fc.letrec((tie) => {
  const steps = fc.array(tie("step"), { minLength: 2, maxLength: 3 });
  const branches = (how: string) =>
    steps.map((all) => `await ${how}([${all.map((one) => `(async () => {${one}})()`)}]);`);
  const call = fc.tuple(fc.constantFrom("note", "pay"), fc.nat(8), fc.nat(5));
  return {
    step: fc.oneof(
      { maxDepth: 3, depthSize: "large" },
      call.map(([name, takes, luck]) => `await write(${name}, KEY, ${takes}, ${luck === 0});`),
      fc.nat(12).map((ms) => `await sleep(${ms});`),
      steps.map((all) => all.join("\n")),
      branches("Promise.all"),
      branches("Promise.race"),
      // Not awaited.
      branches("0; Promise.all"),
    ),
  };
});

/** Each write says what the script had seen by then: the order of all answers, a random number and the time. */
function scriptOf(steps: unknown[]): string {
  let keys = 0;
  return `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const sent = [], answers = [];
    async function write(tool, key, takes, fails) {
      const args = { key, takes, fails, seen: answers.join(), random: Math.random(), uuid: crypto.randomUUID(), at: Date.now() };
      sent.push(args);
      answers.push(await tool(args).then(({ key, id }) => key + ":" + id, (error) => error.message));
    }
    ${steps.join("\nawait write(pay, KEY, 0, false);\n")}
    while (answers.length < COUNT) await sleep(2);
    return { sent, answers }`
    .replaceAll("KEY", () => String(keys++))
    .replace("COUNT", () => String(keys));
}

test.concurrent("random scripts make each write once, and end as an unpaused run could", async () => {
  const other = otherProcess();
  const byKey = (list) => list.toSorted((a, b) => a.key - b.key);
  const property = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 3 }), async (steps) => {
    const code = scriptOf(steps);
    const { ledger, sandbox } = newBank();
    let result = await sandbox.run(code);
    expect(result.error?.code).toBe("paused");
    for (let turn = 0; result.paused; turn++) {
      const { id, calls } = result.paused;
      result = await (turn % 2 ? sandbox.resume(id, true) : other.resume(ledger, id));
      expect((await sandbox.resume(id, true)).paused).toEqual(result.paused);
      expect(writesIn(ledger)).toEqual(expect.arrayContaining(calls.map((call) => call.args)));
    }
    expect(result.error).toBeUndefined();
    const { sent, answers } = result.output as never;
    // What the last replay believes it has sent is what the tools got from the processes before it.
    expect(byKey(writesIn(ledger))).toEqual(byKey(sent));
    expect(result.toolCalls.map((call) => call.args)).toEqual(sent);
    const unpaused = await newBank().sandbox.run(code, { onApproval: () => true });
    expect(answers.toSorted()).toEqual(unpaused.output.answers.toSorted());
  });
  await fc.assert(property, { seed: 16, numRuns: 40, endOnFailure: true });
});

test.concurrent("resumes at once, in two processes, make one write and share its outcome", async () => {
  const { ledger, sandbox } = newBank();
  const { paused } = await sandbox.run("await pay({ key: 1, takes: 300 }); Math.random()");
  const here = Array.from({ length: 49 }, () => sandbox.resume(paused.id, true));
  const results = await Promise.all([otherProcess().resume(ledger, paused.id), ...here]);
  expect([...new Set(results.map((result) => result.output))]).toEqual([expect.any(Number)]);
  expect(writesIn(ledger)).toHaveLength(1);
});

test.concurrent("after a crash each write is completed, unknown or never sent, and nothing is repeated", async () => {
  const [resumed, keyed] = [newBank(), newBank()];
  const { paused } = await resumed.sandbox.run("await note({ key: 1 }); await pay({ key: 2, crash: true })");
  const code = "await Promise.all([note({ key: 1 }), note({ key: 2, crash: true }), note({ key: 3 })])";
  const crashes = [
    { ledger: resumed.ledger, id: paused.id },
    { ledger: keyed.ledger, code, key: "once" },
  ].map((job) => {
    const { child } = otherProcess();
    child.send(job);
    return once(child, "exit");
  });
  await Promise.all(crashes);

  const calls = (...statuses) => statuses.map((status) => ({ status }));
  const error = { code: "unknown" };
  expect(await resumed.sandbox.resume(paused.id, true)).toMatchObject({
    error,
    toolCalls: calls("completed", "unknown"),
  });
  const again = await keyed.sandbox.run(code, { key: "once" });
  expect(again).toMatchObject({ error, toolCalls: calls("completed", "unknown", "skipped") });
  // The tests beside this one put their runs into the same store.
  expect(await keyed.sandbox.listRuns({ limit: 1000 })).toContainEqual(
    expect.objectContaining({ id: again.id, status: "interrupted" }),
  );
  expect((await keyed.sandbox.run(`recallValue("${again.writesHandle}")`)).output).toMatchObject([
    { args: { key: 1 } },
  ]);
  for (const { ledger } of [resumed, keyed]) expect(writesIn(ledger).map(({ key }) => key)).toEqual([1, 2]);
});
