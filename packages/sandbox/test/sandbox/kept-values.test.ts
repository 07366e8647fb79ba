import { createSandbox, presentRun } from "@toolshape/sandbox";
import { callerOf, memoryStore } from "@toolshape/store";
import { expect, test } from "vitest";
import { as, broken, tool } from "./support.ts";

test("a kept value comes back exactly, in any sandbox that shares the store", async () => {
  const store = memoryStore();
  const { output: handle, toolCalls } = await createSandbox([], { store }).run("keepValue({ id: 2n ** 64n, n: NaN })");
  expect(toolCalls).toEqual([]);
  const code = `const { id, n } = await recallValue("${handle}"); [id === 2n ** 64n, Number.isNaN(n)]`;
  expect((await createSandbox([], { store }).run(code)).output).toEqual([true, true]);
});

test.each([
  ["a cut output", "return page({})"],
  ["a failed run's writes", "await page({}); throw new Error()"],
])("what is kept of %s gives way in a full store to a pause, and to a script's own value", async (_, code) => {
  const tools = [tool("page", () => "x".repeat(30_000)), tool("pay", () => "paid", { needsApproval: true })];
  const sandbox = createSandbox(tools, { store: memoryStore({ maxLength: 200_000 }), pause: true });
  const { output: own } = await sandbox.run("keepValue(1)");
  let latest: string;
  for (let run = 0; run < 8; run++) {
    const { summary } = await presentRun(sandbox, await sandbox.run(code));
    latest = /kept_\w+/.exec(summary.notes.join())[0];
  }
  const { paused } = await sandbox.run("await page({}); return pay({})");
  expect((await sandbox.resume(paused.id, true)).output).toBe("paid");
  expect((await sandbox.run(`await recallValue("${latest}"); recallValue("${own}")`)).output).toBe(1);
});

test("a handle works for its own caller alone", async () => {
  const sandbox = createSandbox([]);
  const recall = `recallValue("${await sandbox.keep([1], as("a"))}")`;
  expect((await sandbox.run(recall, as("a"))).output).toEqual([1]);
  for (const options of [as("b"), {}]) {
    expect((await sandbox.run(recall, options)).error?.message).toContain("No value is kept under that handle");
  }
});

test.each(["undefined", "{ handle: 1 }", "'kept_nothing'"])("recalling %s is a catchable error", async (handle) => {
  const { output } = await createSandbox([]).run(`recallValue(${handle}).catch((error) => error.message)`);
  expect(output).toContain("No value is kept");
});

test("the results of a failed run's writes get a handle", async () => {
  const create = tool("create", ({ title }) => ({ title, id: 2n ** 60n }));
  const look = tool("look", () => "seen", { annotations: { readOnlyHint: true } });
  const sandbox = createSandbox([create, look, broken]);
  const { writesHandle } = await sandbox.run("await look(); await create({ title: 'a' }); await broken()");
  expect((await sandbox.run(`recallValue("${writesHandle}")`)).output).toEqual([
    { tool: "create", args: { title: "a" }, result: { title: "a", id: `${2n ** 60n}` } },
  ]);
  expect(await sandbox.run("await look(); await broken()")).not.toHaveProperty("writesHandle");
});

test("that handle lists a write without a result too, and leaves out arguments past its limit", async () => {
  const sandbox = createSandbox([tool("save", () => {}), broken]);
  const { writesHandle } = await sandbox.run("await save({ text: 'x'.repeat(3e6) }); await save({ n: 1 }); broken()");
  expect((await sandbox.run(`recallValue("${writesHandle}")`)).output).toEqual([
    { tool: "save", args: "[3000011 characters left out]", result: null },
    { tool: "save", args: { n: 1 }, result: null },
  ]);
});

test("a script that throws is told how its untyped results began", async () => {
  const rows = tool("rows", () => ({ items: ["x".repeat(1000)] }));
  const { untypedResults } = await createSandbox([rows]).run("(await rows()).map(String)");
  expect(untypedResults).toEqual([{ spelling: "rows", start: `{"items":["${"x".repeat(289)}` }]);
});

// Never edit the sample: add one for each new version.
async function nearlyFull(ledger) {
  const store = memoryStore();
  const owner = JSON.stringify(callerOf(as("ann").auth));
  await store.set(`kept-value:[${owner},"kept_old"]`, '{"version":1,"value":{"json":"1"}}');
  const entries = '[["kept_gone",9000,9e12],["kept_old",134197728,9e12],["kept_gone"]]';
  await store.set(`${ledger}:[${owner},"0"]`, `{"version":1,"value":${entries}}`);
  // As if each had a process of its own.
  const [one, two] = [1, 2].map(() => createSandbox([], { store: { ...store } }));
  return { one, two };
}

test("a signed-in caller's kept values are limited, in all processes together", async () => {
  const { one, two } = await nearlyFull("kept-value-ledger");
  for (const sandbox of [one, two]) await sandbox.keep(1, as("ann"));
  for (const sandbox of [one, two]) await expect(sandbox.keep(1, as("ann"))).rejects.toMatchObject({ code: "full" });
  expect((await one.run("keepValue(1)", as("bob"))).success).toBe(true);
});

test("what is kept for them replaces their oldest", async () => {
  const { one, two } = await nearlyFull("kept-output-ledger");
  const recall = async (handle) => (await two.run(`recallValue("${handle}")`, as("ann"))).output;
  const first = await one.keep(2, { ...as("ann"), isExpendable: true });
  expect(await recall("kept_old")).toBe(1);
  await two.keep("x".repeat(20_000), { ...as("ann"), isExpendable: true });
  expect([await recall("kept_old"), await recall(first)]).toEqual([undefined, 2]);
});
