import { getEventListeners, once } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { createSandbox } from "@toolshape/sandbox";
import { describe, expect, test, vi } from "vitest";
import { broken, echo, errorOf, hanging, outputOf, run, tool } from "./support.ts";

const slow = tool("slow", () => sleep(30, "done"));
const statuses = ({ toolCalls }) => toolCalls.map(({ name, status }) => `${name} ${status}`);

describe("calls", () => {
  test("run at once up to the limit, and queue in order beyond it", async () => {
    let active = 0;
    let peak = 0;
    const started = [];
    const count = tool("count", async ({ n }) => {
      started.push(n);
      peak = Math.max(peak, ++active);
      await sleep(2);
      active--;
      return n;
    });
    const numbers = [...Array(50).keys()];
    const code = `Promise.all([${numbers}].map((n) => count({ n })))`;
    expect(await outputOf(code, [count], { maxConcurrentCalls: 7 })).toEqual(numbers);
    expect({ peak, started }).toEqual({ peak: 7, started: numbers });
  });

  test("may be 10,000 by default, and bring 32 MB", async () => {
    expect(await outputOf("(await Promise.all(Array.from({ length: 1e4 }, (_, n) => echo({ n })))).length")).toBe(1e4);
    const size = 32 * 2 ** 20;
    const rows = Array.from({ length: size / 100 }, (_, id) => ({ id, text: "x".repeat(78) }));
    const tools = [tool("text", () => "x".repeat(size)), tool("rows", () => rows)];
    expect(await outputOf("(await text()).length", tools)).toBe(size);
    expect(await outputOf("(await rows()).length", tools)).toBe(rows.length);
  });

  test("can fail catchably, and are not retried", async () => {
    const result = await run("try { await broken() } catch (error) { [error instanceof Error, error.message] }");
    expect(result.output).toEqual([true, "out of stock"]);
    expect(statuses(result)).toEqual(["broken failed"]);
  });

  test("can fail before their turn to be awaited", async () => {
    const code = "const a = slow(), b = broken(); await a; try { await b } catch (error) { error.message }";
    expect(await outputOf(code, [slow, broken])).toBe("out of stock");
    const wrapped = `const all = [slow, broken, broken].map(async (call) => await call()), seen = [];
      for (const one of all) try { seen.push(await one) } catch (error) { seen.push(error.message) }
      seen`;
    expect(await outputOf(wrapped, [slow, broken])).toEqual(["done", "out of stock", "out of stock"]);
    expect(await outputOf("(await Promise.allSettled([broken(), slow()])).length", [slow, broken])).toBe(2);
  });

  test("that are not awaited still finish, with those that follow them", async () => {
    const result = await run("slow().then(() => echo()); return 1", [slow, echo]);
    expect(result.output).toBe(1);
    expect(statuses(result)).toEqual(["slow completed", "echo completed"]);
  });

  test("are kept, with the logs, when the script fails", async () => {
    const result = await run("console.log('a'); await Promise.all([slow(), broken()])", [slow, broken]);
    expect(result).toMatchObject({ success: false, logs: ["a"], error: { code: "tool_error" } });
    expect(statuses(result)).toEqual(["slow completed", "broken failed"]);
  });

  test("get the run's auth and progress", async () => {
    const contexts = [];
    const report = tool(
      "report",
      (_, context) => {
        contexts.push(context);
        context.progress?.({ progress: 1, total: 2 });
      },
      { namespace: "jobs" },
    );
    const auth = { token: "t", clientId: "c", scopes: [] };
    const onProgress = vi.fn();
    const sandbox = createSandbox([report]);
    await sandbox.run("jobs.report()", { auth, onProgress });
    await sandbox.run("jobs.report()");
    expect(onProgress.mock.calls).toEqual([[{ name: "report", namespace: "jobs", progress: 1, total: 2 }]]);
    expect(contexts).toMatchObject([{ auth }, { auth: undefined, progress: undefined }]);
    expect(contexts[0].signal.aborted).toBe(false);
  });

  test("are told to onToolCall, whose own failure changes nothing", async () => {
    const onToolCall = vi.fn();
    const sandbox = createSandbox([echo, broken], { onToolCall: () => Promise.reject(new Error("mine")) });
    const result = await sandbox.run("await echo({ a: 1 }); await broken().catch(() => {})", { onToolCall });
    expect(result.success).toBe(true);
    expect(onToolCall.mock.calls).toEqual([
      [{ ...result.toolCalls[0], result: { a: 1 } }],
      [{ ...result.toolCalls[1], error: "out of stock" }],
    ]);
  });
});

describe("cutting off", () => {
  test("a timeout aborts what executes, and skips what waits", async () => {
    const signals = [];
    const tools = [echo, hanging((signal) => signals.push(signal))];
    const code = "await echo(); await Promise.all([hang(), hang()])";
    const result = await run(code, tools, { timeout: 1000, maxConcurrentCalls: 1 });
    expect(result.error?.code).toBe("timeout");
    expect(statuses(result)).toEqual(["echo completed", "hang aborted", "hang skipped"]);
    expect(signals.map(({ reason }) => reason.name)).toEqual(["TimeoutError"]);
  });

  test("so does the caller's signal", async () => {
    const controller = new AbortController();
    const sandbox = createSandbox([hanging(() => controller.abort())]);
    const result = await sandbox.run("hang()", { signal: controller.signal });
    expect(result).toMatchObject({ error: { code: "aborted" }, toolCalls: [{ status: "aborted" }] });
    expect(await sandbox.run("hang()", { signal: controller.signal })).toMatchObject({ toolCalls: [] });
  });

  test("a write's result is kept, also if the script was too busy to be sent it", async () => {
    const controller = new AbortController();
    const later = (result) => () => nextTurn(result);
    const tools = [tool("read", later("x".repeat(5e6)), { annotations: { readOnlyHint: true } }), echo];
    const onToolCall = ({ name }) => name === "pay" && setImmediate(() => controller.abort());
    const sandbox = createSandbox([...tools, tool("pay", later("receipt"))], { onToolCall });
    const { writesHandle } = await sandbox.run("Promise.all([echo(), read(), pay()])", { signal: controller.signal });
    const { output } = await sandbox.run(`recallValue("${writesHandle}")`);
    expect(output).toMatchObject([{ tool: "echo" }, { tool: "pay", result: "receipt" }]);
  });

  test("a script that has failed keeps its own error", async () => {
    const controller = new AbortController();
    const sandbox = createSandbox([hanging(() => controller.abort())]);
    expect((await sandbox.run("hang(); null.a", { signal: controller.signal })).error?.code).toBe("runtime_error");
  });

  test("a run leaves no listener on the caller's signal", async () => {
    const { signal } = new AbortController();
    await createSandbox([]).run("1", { signal });
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

describe.each([
  ["in the host", {}],
  ["in the worker", { code: { type: "string", pattern: "^[a-z]+$" } }],
])("arguments checked %s", (_, properties) => {
  const parameters = { type: "object", properties: { n: { type: "number" }, ...properties }, required: ["n"] };

  test("are repaired where that is safe, and else refused before the tool runs", async () => {
    const execute = vi.fn(({ n }) => n);
    const result = await run("await add({ n: '5' });\nawait add({ n: 'five' })", [
      tool("add", execute, { parameters }),
    ]);
    expect(result.error).toMatchObject({
      code: "invalid_arguments",
      line: 2,
      message: expect.stringMatching(/add.*❌/s),
    });
    expect(result.toolCalls).toMatchObject([{ args: { n: 5 }, status: "completed" }, { status: "invalid" }]);
    expect(execute).toHaveBeenCalledOnce();
  });

  test("pass if the schema cannot be compiled, with one diagnostic", async () => {
    let deep: object = { properties };
    for (let level = 0; level < 300; level++) deep = { items: deep };
    const onDiagnostic = vi.fn();
    const tools = [echo, tool("odd", () => 1, { parameters: deep })];
    expect(await outputOf("await odd() + await odd()", tools, { onDiagnostic })).toBe(2);
    expect(onDiagnostic.mock.calls).toMatchObject([[{ path: expect.stringMatching(/^tools\[1\]/) }]]);
  });
});

test("a tool's own check replaces the schema's", async () => {
  const validate = async ({ ok }) =>
    ok ? { success: true, data: "checked" } : { success: false, errors: [], feedback: "not ok" };
  const tools = [tool("own", (args) => args, { parameters: false, validate })];
  expect(await outputOf("own({ ok: true })", tools)).toBe("checked");
  expect((await errorOf("own({})", tools))?.message).toBe("Invalid arguments for own:\nnot ok");
});

describe("approval", () => {
  const parameters = { type: "object", properties: { amount: { type: "number" } } };
  const pay = tool("pay", () => "paid", { namespace: "bank", parameters, needsApproval: ({ amount }) => amount > 10 });

  test("is asked for checked arguments, where the tool needs it", async () => {
    const onApproval = vi.fn(() => true);
    const code = "await bank.pay({ amount: 1 }); await bank.pay({ amount: '20' }); await bank.pay({ amount: 'x' })";
    expect(statuses(await run(code, [pay], { onApproval }))).toEqual(["pay completed", "pay completed", "pay invalid"]);
    const request = { name: "pay", namespace: "bank", args: { amount: 20 } };
    expect(onApproval.mock.calls).toEqual([[request, { signal: expect.any(AbortSignal) }]]);
  });

  test.each([
    ["no handler", undefined],
    ["false", () => false],
    ["a value that is merely truthy", () => ({ approved: false })],
    ["a failure", () => Promise.reject(new Error("no line"))],
  ])("is refused by %s", async (_, onApproval) => {
    const result = await run("bank.pay({ amount: 20 })", [pay], { onApproval });
    expect(result).toMatchObject({ error: { code: "approval_denied" }, toolCalls: [{ status: "denied" }] });
  });

  test("stops the clock, and the run's handler comes first", async () => {
    const sandbox = createSandbox([pay], { timeout: 700, onApproval: () => false });
    const { output } = await sandbox.run("bank.pay({ amount: 20 })", { onApproval: () => sleep(1000, true) });
    expect(output).toBe("paid");
  });

  test("gives a script no time to compute", async () => {
    const code = "bank.pay({ amount: 20 }); await echo(); while (true);";
    const onApproval = () => new Promise<boolean>(() => {});
    expect(await errorOf(code, [pay, echo], { timeout: 500, onApproval })).toMatchObject({ code: "timeout" });
  });

  test("that comes after an abort runs nothing", async () => {
    const controller = new AbortController();
    const execute = vi.fn();
    const onApproval = vi.fn((_, { signal }) => {
      controller.abort();
      return signal.aborted;
    });
    const sandbox = createSandbox([tool("wipe", execute, { needsApproval: true })], { onApproval });
    expect(statuses(await sandbox.run("wipe()", { signal: controller.signal }))).toEqual(["wipe skipped"]);
    await sleep(10);
    expect(onApproval).toHaveReturnedWith(true);
    expect(execute).not.toHaveBeenCalled();
  });
});

describe.each([
  ["an approval whose call is aborted", "pay({}, { signal }).catch(() => {}); hang(); await asked(); calls.abort()"],
  ["a question whose call is aborted", "confirm({}, { signal }).catch(() => {}); hang(); await asked(); calls.abort()"],
  ["a question that its tool has given up on", "await impatient(); hang()"],
])("%s", (_, code) => {
  /** The user never answers, and takes no notice of the signal. */
  function start(options) {
    const withdrawal = Promise.withResolvers<AbortSignal>();
    const ask = (_, { signal }) => new Promise<never>(() => withdrawal.resolve(signal));
    const tools = [
      tool("pay", () => "paid", { needsApproval: true }),
      tool("confirm", (_, context) => context.ask({ message: "Sure?" })),
      tool("impatient", (_, context) => void context.ask({ message: "Sure?" }).catch(() => {})),
      tool("asked", () => withdrawal.promise.then(() => {})),
      hanging(),
    ];
    const script = `const calls = new AbortController(), { signal } = calls; ${code}`;
    const running = createSandbox(tools).run(script, { onApproval: ask, ask, ...options });
    return { running, withdrawal: withdrawal.promise };
  }

  test("is withdrawn while the run goes on", async () => {
    const client = new AbortController();
    const { running, withdrawal } = start({ signal: client.signal });
    const signal = await withdrawal;
    if (!signal.aborted) await once(signal, "abort");
    client.abort();
    expect((await running).error?.code).toBe("aborted");
  });

  test("no longer stops the clock", async () => {
    expect((await start({ timeout: 300 }).running).error?.code).toBe("timeout");
  });
});

test("a question outlasts the call that put it, since it may be that of another call to the same server", async () => {
  const question = Promise.withResolvers<unknown>();
  const answer = Promise.withResolvers<{ action: "accept" }>();
  const tools = [
    tool("first", () => question.promise),
    tool("second", (_, { ask }) => question.resolve(ask({ message: "Sure?" }))),
    tool("accept", () => answer.resolve({ action: "accept" })),
  ];
  const code = "const answered = first(); await second(); await accept(); answered";
  expect((await createSandbox(tools).run(code, { ask: () => answer.promise })).output).toEqual({ action: "accept" });
});
