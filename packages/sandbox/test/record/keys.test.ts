import { createCodeExecutionTool, createSandbox } from "@toolshape/sandbox";
import { historyIn } from "@toolshape/sandbox/history";
import { memoryStore } from "@toolshape/store";
import { expect, test, vi } from "vitest";
import { as } from "../sandbox/support.ts";
import { down, shop, statusesOf } from "./support.ts";

test.each([{ key: "a" }, { retryKey: "a" }, { awaitsDelivery: true }])(
  "%j gives one run in all processes",
  async (key) => {
    const { replica, saved } = shop();
    const send = (options = {}) => replica().sandbox.run("await save(); Math.random()", { ...key, ...options });
    const results = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(new Set(results.map(({ id, output }) => `${id} ${output}`)).size).toBe(1);
    expect(results.filter(({ isRepeat }) => isRepeat)).toHaveLength(3);
    expect(await replica().sandbox.listRuns()).toHaveLength(1);
    expect(saved).toHaveLength(1);
    await send(as("bob"));
    expect(saved).toHaveLength(2);
  },
);

test("a key holds without a store, for a script that only reads, and for another script", async () => {
  const sandbox = createSandbox([]);
  const { id, output } = await sandbox.run("Math.random()", { key: "a" });
  expect(await sandbox.run("2", { key: "a" })).toMatchObject({
    id,
    output,
    notes: [{ block: { text: expect.stringContaining("was not run") } }],
  });
});

test.each([
  ["await save({ n: 1 }); return 1", "// Again\r\nawait save({\n  n: 1 /* one */\n});\nreturn 1\n", 1],
  ["await save({ n: 1 })", "```js\nawait save({n:1})\n```", 1],
  ["await save({ n: 'a b' })", "await save({ n: 'a  b' })", 2],
  ["```js\nawait save({ n: `http://a` })\n```", "```js\nawait save({ n: `http://b` })\n```", 2],
  ["await save(); return 1", "await save(); return\n1", 2],
])("after an undelivered %j, sending %j makes %i writes in all", async (first, second, writes) => {
  const { replica, saved } = shop();
  await replica().sandbox.run(first, { awaitsDelivery: true });
  const { notes } = await replica().sandbox.run(second, { awaitsDelivery: true });
  expect(saved).toHaveLength(writes);
  expect(JSON.stringify(notes ?? [])).not.toContain("first used for another");
});

test("a repeat of a paused run gets the same pause", async () => {
  const { replica } = shop();
  const { paused } = await replica().sandbox.run("pay()", { retryKey: "a" });
  expect((await replica().sandbox.run("pay()", { retryKey: "a" })).paused).toEqual(paused);
});

test("a run does not pause without its key, or a repeat would write again", async () => {
  const memory = memoryStore();
  const claim = vi.fn(memory.add).mockImplementationOnce(down);
  const add = (key, ...rest) => (key.startsWith("run-key:") ? claim : memory.add)(key, ...rest);
  const { replica, saved } = shop({ ...memory, add });
  async function send() {
    const result = await replica().sandbox.run("pay()", { retryKey: "a" });
    return result.paused ? replica().sandbox.resume(result.paused.id, true) : result;
  }
  expect((await send()).error?.message).toMatch(/could not be paused.*the disk is gone/);
  expect([(await send()).output, (await send()).isRepeat, saved.length]).toEqual([1, true, 1]);
});

test("a script that was cut off gets its report until that has been delivered", async () => {
  const { replica, saved } = shop();
  const history = historyIn(replica().store);
  const send = (signal?) => replica().sandbox.run("await save(); hang()", { awaitsDelivery: true, signal });
  async function cutAfter(writes) {
    const client = new AbortController();
    const running = send(client.signal);
    await vi.waitUntil(async () => (await history.undelivered("local"))[0]?.writes === 2, 20_000);
    client.abort();
    expect(saved).toHaveLength(writes);
    return running;
  }
  const { id } = await cutAfter(1);
  const again = await send();
  expect([again.id, statusesOf(again)]).toEqual([id, ["completed", "aborted"]]);
  await history.markDelivered("local", id);
  expect(await history.undelivered("local")).toEqual([]);
  expect((await cutAfter(2)).id).not.toBe(id);
});

test("the AI SDK tool repeats no call, and tells apart calls that share an id", async () => {
  const { tools, saved } = shop();
  const { execute } = createCodeExecutionTool(tools);
  const call = () => ({ toolCallId: "call_0", messages: [{ role: "user", content: "Save it" }] });
  await execute({ code: "save()" }, call());
  await execute({ code: "save()" }, call());
  expect(saved).toHaveLength(1);
  await execute({ code: "save({})" }, call());
  await execute({ code: "save()" }, { ...call(), messages: [] });
  for (const context of [{ user: "ann" }, new Map(), new Map()])
    await execute({ code: "save()" }, { ...call(), context });
  expect(saved).toHaveLength(6);
});
