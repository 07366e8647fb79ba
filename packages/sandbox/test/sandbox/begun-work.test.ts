// Work that a script began is finished, whatever became of the script itself.

import { once } from "node:events";
import { createSandbox } from "@toolshape/sandbox";
import { ToolError } from "@toolshape/schema-ast";
import { describe, expect, test, vi } from "vitest";
import { echo, hanging, run, tool } from "./support.ts";

const SLEEP = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));";

function shop() {
  const shipped: unknown[] = [];
  const charge = tool("charge", ({ id }) => {
    if (id === 2) throw new Error("card declined");
  });
  return { shipped, tools: [charge, tool("ship", ({ id }) => void shipped.push(id))] };
}

describe.each([
  ["at once", ""],
  ["after a sleep", "await sleep(20 * id);"],
  ["after several sleeps", "for (let n = 0; n < 3; n++) await sleep(id);"],
])("a chain that ships %s", (_, between) => {
  const order = `${SLEEP} const order = async (id) => { await charge({ id }); ${between} await ship({ id }) };`;

  test("goes on when its sibling throws", async () => {
    const { shipped, tools } = shop();
    const { error } = await run(`${order} await Promise.all([1, 2, 3, 4].map(order))`, tools);
    expect(error).toMatchObject({ code: "tool_error", message: "card declined" });
    expect(shipped).toEqual([1, 3, 4]);
  });

  test("goes on when the script has returned", async () => {
    const { shipped, tools } = shop();
    expect(await run(`${order} [1, 3].forEach(order); return "begun"`, tools)).toMatchObject({ output: "begun" });
    expect(shipped).toEqual([1, 3]);
  });
});

test("a call after a leftover sleep still waits for its time", async () => {
  const times: number[] = [];
  const stamp = tool("stamp", () => void times.push(Date.now()));
  await run(`${SLEEP} await stamp(); sleep(150).then(() => stamp()); return 1`, [stamp]);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(149);
});

test.each([
  ["an interval", "setInterval(() => {}, 0)"],
  ["a loop of sleeps", "(async () => { while (true) await sleep(0) })()"],
  ["many other chains", "for (let n = 0; n < 1500; n++) sleep(1).then(() => sleep(1))"],
])("a sleeping chain is not given up on because of %s beside it", async (_, beside) => {
  const { shipped, tools } = shop();
  const chain = "sleep(400).then(() => sleep(10)).then(() => ship({ id: 1 }))";
  expect(await run(`${SLEEP} ${beside}; ${chain}; return 1`, tools)).toMatchObject({ output: 1 });
  expect(shipped).toEqual([1]);
});

test("a leftover chain's failure fails the run", async () => {
  const { error } = await run(`${SLEEP} sleep(5).then(() => charge({ id: 2 })); return 1`, shop().tools);
  expect(error).toMatchObject({ code: "unhandled_rejection", message: expect.stringContaining("card declined") });
});

test.each([
  "await Promise.race([echo(), new Promise((_, reject) => setTimeout(() => reject(new Error('late')), 1e9))])",
  "setInterval(() => console.log('tick'), 1e6)",
  "setTimeout(() => { throw new Error('late') }, 1e9)",
  "setTimeout(() => { output.n = 2 }, 1e9)",
  "(async () => { while (true) await sleep(1e6) })()",
])("a leftover timer that makes no call changes nothing: %s", async (leftover) => {
  const result = await run(`${SLEEP} const output = { n: 1 }; ${leftover}; return output`, [echo]);
  expect(result).toMatchObject({ success: true, output: { n: 1 }, logs: [] });
});

test("an abort cuts leftover work", async () => {
  const { shipped, tools } = shop();
  const controller = new AbortController();
  const sandbox = createSandbox(tools, { onToolCall: () => controller.abort() });
  const code = `${SLEEP} charge({ id: 1 }).then(() => sleep(10)).then(() => ship({ id: 1 })); return 1`;
  expect((await sandbox.run(code, { signal: controller.signal })).error?.code).toBe("aborted");
  expect(shipped).toEqual([]);
});

describe("a script's signal", () => {
  const LIMITED =
    "const limited = (call) => call({}, { signal: AbortSignal.timeout(30) }).catch((error) => error.effect);";
  // Calls begin in order, so once `ping` has answered, the earlier one has been sent.
  const ping = tool("ping", () => {});
  const ONCE_SENT = `const abortOnceSent = (call) => {
    const controller = new AbortController();
    const effect = call({}, { signal: controller.signal }).catch((error) => error.effect);
    ping().then(() => setTimeout(() => controller.abort(), 1));
    return effect;
  };`;

  test("ends a call whose tool does not heed it", async () => {
    const deaf = tool("deaf", () => new Promise(() => {}));
    const { output, toolCalls } = await run(`${ONCE_SENT} abortOnceSent(deaf)`, [deaf, ping]);
    expect([output, toolCalls[0].status]).toEqual(["unknown", "aborted"]);
  });

  test("keeps a retry that is made with the abort from being sent, or put to the user", async () => {
    const [execute, onApproval] = [vi.fn(() => new Promise(() => {})), vi.fn(() => true)];
    const code = `const controller = new AbortController();
      pay({}, { signal: controller.signal }).catch(() => {});
      await ping();
      controller.abort();
      pay().catch((error) => error.effect)`;
    const sent = tool("ping", () => vi.waitUntil(() => execute.mock.calls.length, 60_000));
    const { output } = await run(code, [tool("pay", execute, { needsApproval: true }), sent], { onApproval });
    expect([output, execute.mock.calls.length, onApproval.mock.calls.length]).toEqual(["none", 1, 1]);
  });

  test("withdraws a call that waits for its turn or its approval", async () => {
    const { shipped, tools } = shop();
    const shipEnded = Promise.withResolvers<void>();
    const [asking, slow] = [{ ...tools[1], name: "ask", needsApproval: true }, tool("slow", () => shipEnded.promise)];
    const onToolCall = ({ name }) => name === "ship" && shipEnded.resolve();
    const onApproval = (_, { signal }) => once(signal, "abort").then(() => true);
    const code = `${LIMITED} Promise.all([limited(ask), slow(), limited(ship)])`;
    const { output } = await run(code, [...tools, asking, slow], { onApproval, onToolCall, maxConcurrentCalls: 1 });
    expect([output, shipped]).toEqual([["none", null, "none"], []]);
  });

  test("is aborted again in the replay of a paused run", async () => {
    const tools = [hanging(), ping, { ...echo, needsApproval: true }];
    const sandbox = createSandbox(tools, { pause: true });
    const { paused } = await sandbox.run(`${ONCE_SENT} const effect = await abortOnceSent(hang); echo({ effect })`);
    expect((await sandbox.resume(paused.id, true)).output).toEqual({ effect: "unknown" });
  });
});

describe("a call's effect", () => {
  function failing(effect?: "none" | "unknown", annotations = {}) {
    const sent: unknown[] = [];
    const execute = (args) => {
      sent.push(args);
      throw new ToolError("no answer", { effect, data: { retryAfter: 17 } });
    };
    return { sent, tools: [tool("pay", execute, { annotations })] };
  }

  test.each([
    ["none", "skipped"],
    [undefined, "failed"],
    ["unknown", "unknown"],
  ] as const)("%s is the status %s, and is on the caught error", async (effect, status) => {
    const result = await run("pay().catch(({ effect, data }) => ({ effect, data }))", failing(effect).tools);
    expect(result.output).toEqual({ effect, data: { retryAfter: 17 } });
    expect(result.toolCalls).toMatchObject([{ status, error: "no answer" }]);
  });

  test.each([
    ["too long", "x".repeat(200)],
    ["no JSON", { later: Promise.resolve() }],
  ])("is unknown, and no retry is sent, where the result is %s", async (_, result) => {
    let charges = 0;
    const tools = [tool("pay", () => ++charges && result)];
    const code = "const tell = (error) => error.effect; [await pay().catch(tell), await pay().catch(tell)]";
    const { output, toolCalls } = await run(code, tools, { maxPayloadLength: 100 });
    expect([output, toolCalls[0].status, charges]).toEqual([["unknown", "none"], "completed", 1]);
  });

  const RETRY = "for (const args of [{ a: 1, b: 2 }, { b: 2, a: 1 }, { a: 3 }]) await pay(args).catch(() => {})";

  test("that is unknown is not sent again", async () => {
    const { sent, tools } = failing("unknown");
    const { toolCalls } = await run(RETRY, tools);
    expect(toolCalls.map((call) => call.status)).toEqual(["unknown", "skipped", "unknown"]);
    expect(sent).toEqual([{ a: 1, b: 2 }, { a: 3 }]);
  });

  test("that is unknown is not put to the user again", async () => {
    const { sent, tools } = failing("unknown");
    const asked: unknown[] = [];
    const onApproval = ({ args }) => asked.push(args) > 0;
    const { toolCalls } = await run(RETRY, [{ ...tools[0], needsApproval: true }], { onApproval });
    expect(toolCalls.map((call) => call.status)).toEqual(["unknown", "skipped", "unknown"]);
    expect(asked).toEqual(sent);
  });

  test.each([
    ["unknown", { readOnlyHint: true }],
    ["unknown", { idempotentHint: true }],
    ["none", {}],
    [undefined, {}],
  ] as const)("%s with %j may be retried", async (effect, annotations) => {
    const { sent, tools } = failing(effect, annotations);
    await run(RETRY, tools);
    expect(sent).toHaveLength(3);
  });
});

test("a write that lost a race with a timer is not sent again with its keys in another order", async () => {
  const sent: unknown[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const pay = tool("pay", async (args) => sent.push(args) && released.then(() => "paid"));
  const code = `${SLEEP} await Promise.race([pay({ to: { id: 1n, bank: 2n }, sum: 3 }), sleep(5)]);
    const retry = pay({ sum: 3, to: { bank: 2n, id: 1n } }).catch((error) => error.effect);
    await release();
    return retry`;
  const { output, toolCalls } = await run(code, [pay, tool("release", release)]);
  expect([output, sent.length, toolCalls[1].status]).toEqual(["none", 1, "skipped"]);
});
