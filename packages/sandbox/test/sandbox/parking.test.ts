// With one worker, every script that waits is dropped and replayed.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { ReplyLog } from "../../src/record/reply-log.ts";
import { createSandbox, liveWorkers, outputOf } from "./own-pool.ts";
import { echo, hanging, tool } from "./support.ts";

vi.stubEnv("TOOLSHAPE_WORKERS", "1");

const SLEEP = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));";

function gated(rest = {}) {
  const gate = Promise.withResolvers<string>();
  const execute = vi.fn(() => gate.promise);
  const called = (times = 1) => vi.waitUntil(() => execute.mock.calls.length === times, 60_000);
  return { gate, execute, called, wait: tool("wait", execute, rest) };
}

test("scripts that wait share one worker, and go on with their state, logs, files and calls", async () => {
  const { gate, execute, called, wait } = gated();
  const sandbox = createSandbox([wait, echo]);
  const code = `const state = { random: Math.random(), uuid: crypto.randomUUID(), at: Date.now() };
    console.log("before"); await echo(state); await attachFile({ name: "a", data: "" });
    const answer = await wait(); console.log("after"); [answer, state]`;
  const runs = Array.from({ length: 8 }, () => sandbox.run(code));
  await called(8);
  expect([await outputOf("1"), liveWorkers().length]).toEqual([1, 1]);
  gate.resolve("done");
  for (const { output, logs, files, toolCalls } of await Promise.all(runs)) {
    expect([output, logs, toolCalls.length]).toEqual([["done", toolCalls[0].args], ["before", "after"], 2]);
    expect(files).toHaveLength(1);
  }
  expect(execute).toHaveBeenCalledTimes(8);
});

test("a parked script's timer wakes it, but never before its time", async () => {
  const code = `${SLEEP} const began = Date.now(); await sleep(400); await sleep(100); Date.now() - began >= 500`;
  expect(await Promise.all([1, 2, 3].map(() => outputOf(code)))).toEqual([true, true, true]);
});

test("a reply that came in time beats its guard, however long the wait for a worker", async () => {
  const { gate, called, wait } = gated();
  const started = Promise.withResolvers<void>();
  const guarded = outputOf(`${SLEEP} Promise.race([wait(), sleep(2500).then(() => "late")])`, [wait]);
  await called();
  const code = "await start(); for (const end = Date.now() + 2500; Date.now() < end; );";
  const hog = outputOf(code, [tool("start", () => started.resolve())]);
  await started.promise;
  await sleep(20);
  gate.resolve("in time");
  expect(await guarded).toBe("in time");
  await hog;
});

test("a parked script can pause, have its arguments checked, time out and be aborted", async () => {
  const { gate, called, wait } = gated();
  const pay = tool("pay", () => "paid", { needsApproval: true, parameters: { properties: { to: { pattern: "^a" } } } });
  const sandbox = createSandbox([wait, pay], { pause: true });
  const client = new AbortController();
  const pausing = sandbox.run("Promise.all([pay({ to: 'ann' }), wait()])");
  const late = sandbox.run("wait()", { timeout: 1000 });
  const aborted = sandbox.run("wait()", { signal: client.signal });
  await called(3);
  await outputOf("1");
  client.abort();
  expect([(await aborted).error?.code, (await late).error?.code]).toEqual(["aborted", "timeout"]);
  gate.resolve("done");
  expect((await sandbox.resume((await pausing).paused.id, true)).output).toEqual(["paid", "done"]);
});

test("a replay that takes another course cuts off the run's calls", async () => {
  const { all } = ReplyLog.prototype;
  const tampering = vi.spyOn(ReplyLog.prototype, "all").mockImplementation(function () {
    return all.call(this).map((batch) => batch.replace("before", "after"));
  });
  onTestFinished(() => tampering.mockRestore());
  const { gate, called, wait } = gated();
  const sandbox = createSandbox([wait, echo, hanging()], { maxConcurrentCalls: 1 });
  const running = sandbox.run("const word = await echo({ at: 'before' }); Promise.all([wait(word), hang(), echo()])");
  await called();
  await outputOf("1");
  gate.resolve("done");
  const { error, toolCalls } = await running;
  expect(error?.code).toBe("diverged");
  expect(toolCalls.map(({ status }) => status)).toEqual(["completed", "completed", "aborted", "skipped"]);
});

test("a tool may itself run a script", async () => {
  expect(await outputOf("inner()", [tool("inner", () => outputOf("2"))])).toBe(2);
});

test("sleeping counts as waiting", async () => {
  const code = `${SLEEP} for (let n = 0; n < 3; n++) await sleep(500); "woke"`;
  const run = (waitTimeout) => createSandbox([], { timeout: 1000, waitTimeout }).run(code);
  expect(await Promise.all([run(60_000), run(0)])).toMatchObject([{ output: "woke" }, { error: { code: "timeout" } }]);
});
