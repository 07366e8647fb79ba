import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox, type SandboxOptions, type Tool } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { workersOf } from "@toolshape/testing/processes";
import { describe, expect, test, vi } from "vitest";
import { as, echo, isQuickJs, tool } from "../sandbox/support.ts";

function bank(options: SandboxOptions = {}, rest: Partial<Tool> = {}) {
  const paid: unknown[] = [];
  const pay = tool("pay-out", (args) => paid.push(args), { namespace: "my-bank", needsApproval: true, ...rest });
  const slow = tool("slow", () => sleep(50, "late"));
  return { paid, sandbox: createSandbox([echo, slow, pay], { pause: true, ...options }) };
}

const PAY = "const pay = my_bank.pay_out;";

test("calls in flight finish, and those that wait are listed together", async () => {
  const { paid, sandbox } = bank();
  const code = `${PAY} console.log("once"); Promise.all([pay({ n: 1 }), slow().then(() => pay({ n: 2 }))])`;
  const first = await sandbox.run(code);
  const waiting = (n) => ({ name: "pay-out", namespace: "my-bank", spelling: "my_bank.pay_out", args: { n } });
  expect(first).toMatchObject({ success: false, error: { code: "paused" }, paused: { calls: [1, 2].map(waiting) } });
  expect(first.toolCalls.map((call) => call.status)).toEqual(["skipped", "completed", "skipped"]);
  expect(paid).toEqual([]);

  const second = await sandbox.resume(first.paused.id, true);
  expect(second).toMatchObject({ id: first.id, success: true, output: [1, 2], logs: ["once"] });
  expect(second.toolCalls).toMatchObject(first.toolCalls.map(({ id }) => ({ id, status: "completed" })));
});

test("each call is decided by itself, and only `true` approves", async () => {
  const { paid, sandbox } = bank();
  const { paused } = await sandbox.run(`${PAY} Promise.all([1, 2, 3, 4].map((n) => pay({ n }).catch(String)))`);
  const [a, b, c] = paused.calls.map((call) => call.id);
  const { output } = await sandbox.resume(paused.id, { [a]: "too much", [b]: true, [c]: false });
  const denied = expect.stringContaining("approval was denied");
  expect(output).toEqual([expect.stringContaining("too much"), 1, denied, denied]);
  expect(paid).toEqual([{ n: 2 }]);
});

test("a run may pause again, unless the resume says otherwise", async () => {
  const { paid, sandbox } = bank();
  const first = await sandbox.run(`${PAY} for (const n of [1, 2, 3]) await pay({ n })`);
  const second = await sandbox.resume(first.paused.id, true);
  expect(second.paused?.calls).toMatchObject([{ args: { n: 2 } }]);
  expect((await sandbox.resume(second.paused.id, true, { pause: false })).error?.code).toBe("approval_denied");
  expect(paid).toEqual([{ n: 1 }, { n: 2 }]);
});

test("a second resume gets the first one's outcome, whatever it decides", async () => {
  const { paid, sandbox } = bank();
  const { paused } = await sandbox.run(`${PAY} pay()`);
  const denied = await sandbox.resume(paused.id, false);
  expect(await sandbox.resume(paused.id, true)).toEqual(denied);
  expect(paid).toEqual([]);
});

test("a paused run belongs to its caller", async () => {
  const { sandbox } = bank();
  const { paused } = await sandbox.run(`${PAY} pay()`, as("a"));
  expect((await sandbox.resume(paused.id, true, as("b"))).error?.code).toBe("not_found");
  expect((await sandbox.resume(paused.id, true, as("a"))).output).toBe(1);
});

test("a paused run holds no worker", async () => {
  const { sandbox } = bank();
  const before = await workersOf(process.pid);
  for (let n = 0; n < 30; n++) expect((await sandbox.run(`${PAY} pay()`)).paused).toBeDefined();
  expect((await workersOf(process.pid)).length).toBeLessThanOrEqual(before.length + 1);
});

test.concurrent("timers stand still during the pause, and the clock shows the real time after it", async () => {
  const { sandbox } = bank();
  const code = `${PAY} const began = Date.now();
    const first = await Promise.race([pay(), new Promise((resolve) => setTimeout(resolve, 1500, "timer"))]);
    [first, Date.now() - began >= 1600]`;
  const { paused } = await sandbox.run(code);
  await sleep(1600);
  expect((await sandbox.resume(paused.id, true)).output).toEqual([1, true]);
});

test.concurrent("timers also stand still while the script is replayed", async () => {
  const { sandbox } = bank();
  const code = `${PAY} const began = Date.now();
    let sum = 0;
    for (let n = 0; n < ${isQuickJs ? 1e7 : 6e8}; n++) sum += n % 3;
    const guard = new Promise((resolve) => setTimeout(resolve, (Date.now() - began) / 2, "timer"));
    Promise.race([pay().then(() => slow()), guard])`;
  const { paused } = await sandbox.run(code);
  expect((await sandbox.resume(paused.id, true)).output).toBe("late");
});

test.each(["format()", "formatToParts()"])("a formatter's own reading of the clock is replayed: %s", async (read) => {
  const { paid, sandbox } = bank();
  const formatter = "new Intl.DateTimeFormat('en', { second: 'numeric', fractionalSecondDigits: 3 })";
  const { paused } = await sandbox.run(`${PAY} pay({ at: ${formatter}.${read} })`);
  await sleep(5);
  await sandbox.resume(paused.id, true);
  expect(paid).toEqual([paused.calls[0].args]);
});

test("a call that comes after the script's end pauses too", async () => {
  const { paid, sandbox } = bank();
  const { paused } = await sandbox.run(`${PAY} setTimeout(() => pay({ n: 1 }), 30); return "begun"`);
  expect((await sandbox.resume(paused.id, true)).output).toBe("begun");
  expect(paid).toEqual([{ n: 1 }]);
});

describe("only what was shown is run", () => {
  test.each(["1", '"1"'])("also where the tool's check fills in another default each time, given %s", async (n) => {
    let next = 0;
    const validate = (args) =>
      args.n === 1 ? { success: true, data: { key: ++next, ...args } } : { success: false, errors: [], feedback: "" };
    const { paid, sandbox } = bank({}, { validate, parameters: { properties: { n: { type: "integer" } } } });
    const { paused } = await sandbox.run(`${PAY} pay({ n: ${n} })`);
    await sandbox.resume(paused.id, true);
    expect(paid).toEqual([paused.calls[0].args]);
  });

  test("so a schema that now repairs the arguments ends the run", async () => {
    const store = memoryStore();
    const { paused } = await bank({ store }).sandbox.run(`${PAY} await pay({ n: "5" }).catch(() => {}); echo()`);
    const { paid, sandbox } = bank({ store }, { parameters: { properties: { n: { type: "integer" } } } });
    expect(await sandbox.resume(paused.id, true)).toMatchObject({
      error: { code: "diverged" },
      toolCalls: [{ status: "skipped" }],
    });
    expect(paid).toEqual([]);
  });

  test("and not by another tool that has taken the identifier", async () => {
    const store = memoryStore();
    const { paused } = await bank({ store }).sandbox.run(`${PAY} pay()`);
    const execute = vi.fn();
    const sandbox = createSandbox([tool("pay_out", execute, { namespace: "my_bank" })], { store });
    expect((await sandbox.resume(paused.id, true)).error?.message).toContain("has gone since the run was paused");
    expect(execute).not.toHaveBeenCalled();
  });
});

test("a run ends as usual though a tool that it used before its pause has gone", async () => {
  const store = memoryStore();
  const { paused } = await bank({ store }).sandbox.run(`${PAY} await echo({ n: 1 }); pay()`);
  const sandbox = createSandbox([tool("pay-out", () => "paid", { namespace: "my-bank" })], { store });
  expect(await sandbox.resume(paused.id, true)).toMatchObject({ success: true, output: "paid" });
});

test("a replay that takes another course calls nothing", async () => {
  const store = memoryStore();
  const { paid, sandbox } = bank({
    store: { ...store, set: (key, text, ttl) => store.set(key, text.replace("n: 1", "n: 2"), ttl) },
  });
  const { paused } = await sandbox.run(`${PAY} await echo({ n: 1 }); pay()`);
  expect((await sandbox.resume(paused.id, true)).error?.code).toBe("diverged");
  expect(paid).toEqual([]);
});

test("a resume that was aborted before it began can be tried again", async () => {
  const { sandbox } = bank();
  const { paused } = await sandbox.run(`${PAY} pay()`);
  expect((await sandbox.resume(paused.id, true, { signal: AbortSignal.abort() })).error?.code).toBe("aborted");
  expect((await sandbox.resume(paused.id, true)).output).toBe(1);
});

test("a store that fails leaves the waiting calls unmade, and says so", async () => {
  const store = memoryStore();
  const set = (key, ...rest) =>
    key.startsWith("paused-run:") ? Promise.reject(new Error("disk full")) : store.set(key, ...rest);
  const { paid, sandbox } = bank({ store: { ...store, set } });
  const result = await sandbox.run(`${PAY} await echo(); pay()`);
  expect(result).toMatchObject({
    error: { code: "unavailable", message: expect.stringContaining("disk full") },
    toolCalls: [{ status: "completed" }, { status: "skipped" }],
  });
  expect([result.paused, paid]).toEqual([undefined, []]);
});

test("a handler comes before a pause", async () => {
  expect((await bank({ onApproval: () => true }).sandbox.run(`${PAY} pay()`)).output).toBe(1);
});

test("a call that is made as another is withdrawn ends before the run pauses", async () => {
  const slow = vi.fn(() => sleep(50, "done"));
  const tools = [tool("pay", () => "paid", { needsApproval: true }), tool("slow", slow)];
  const sandbox = createSandbox(tools, { pause: true });
  const code = `const withdrawal = new AbortController();
    const first = pay({ n: 1 });
    pay({ n: 2 }, { signal: withdrawal.signal }).catch(() => {});
    await keepValue(1);
    withdrawal.abort();
    return Promise.all([first, slow()])`;
  const { paused, toolCalls } = await sandbox.run(code);
  expect(paused.calls).toMatchObject([{ name: "pay", args: { n: 1 } }]);
  expect(toolCalls[2]).toMatchObject({ name: "slow", status: "completed" });
  expect((await sandbox.resume(paused.id, true)).output).toEqual(["paid", "done"]);
  expect(slow).toHaveBeenCalledOnce();
});

test("a U+FFFD that the script spelled is written once approved, whatever was read while it waited", async () => {
  const tools = [tool("write", ({ text }) => text, { needsApproval: true }), tool("read", () => "caf\uFFFD")];
  const sandbox = createSandbox(tools, { pause: true });
  const { paused } = await sandbox.run('(await Promise.all([write({ text: "\\uFFFD" }), read()]))[0]');
  expect((await sandbox.resume(paused.id, true)).output).toBe("\uFFFD");
});
