import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { createSandbox, errorOf, liveWorkers, outputOf, run } from "./own-pool.ts";
import { broken, echo, hanging, isQuickJs, tool } from "./support.ts";

const backtracking = tool("match", () => 1, {
  parameters: { type: "object", properties: { text: { type: "string", pattern: "^(a+)+$" } } },
});
const big = tool("big", () => "x".repeat(1e6));
const tools = [echo, broken, backtracking, big];

const RUNAWAYS = {
  timeout: [
    "while (true) {}",
    "await echo(); while (true) {}",
    "while (true) await null",
    "const again = () => setTimeout(again); again(); await new Promise(() => {})",
    "return { get a() { while (true) {} } }",
    "throw { get message() { while (true) {} } }",
    "/^(a+)+$/.test('a'.repeat(60) + '!')",
    "await match({ text: 'a'.repeat(60) + '!' })",
    "while (true) console.log('x'.repeat(1000))",
    "while (true) searchTools('echo')",
  ],
  memory_limit: [
    "const a = []; while (true) a.push({ n: a.length })",
    "const m = new Map(); while (true) m.set(m.size, [m.size])",
    "const o = {}; for (let n = 0; ; n++) o['key' + n] = n",
    "let s = 'x'; while (true) s += s",
    "const a = []; while (true) a.push('x'.repeat(1e6).toUpperCase())",
    "'x'.repeat(2 ** 28).split('')",
    "new Uint8Array(2 ** 31)",
    "1n << (2n ** 40n)",
    "const a = []; while (true) a.push(new Uint8Array(new ArrayBuffer(2 ** 26, { maxByteLength: 2 ** 27 })).fill(1))",
    "await Promise.all(Array.from({ length: 5000 }, () => big()))",
  ],
  stack_overflow: ["const f = () => 1 + f(); f()", "const f = async () => 1 + (await f()); await f()"],
  too_many_calls: ["while (true) echo()", "while (true) try { echo() } catch {}", "while (true) await echo()"],
  payload_too_large: ["const text = 'x'.repeat(1e6); while (true) await echo({ text })"],
  unhandled_rejection: [
    "Promise.reject(new Error('lost')); return 1",
    "broken(); return 1",
    "broken(); await echo(); await echo(); try { await broken() } catch {}",
    "const late = broken(); await echo(); await echo(); late.then(() => {}); return 1",
    "[1].forEach(async () => { await broken() })",
    "await new Promise(async () => { await broken() })",
  ],
  never_settles: [
    "await new Promise(() => {})",
    "await echo(); clearTimeout(setTimeout(() => {}, 1e6)); await { then() {} }",
  ],
};

describe.each(Object.entries(RUNAWAYS))("a runaway ends only its own run, in %s", (code, scripts) => {
  const limits = { timeout: code === "timeout" ? 300 : 100_000, memoryLimitMb: 16, maxPayloadLength: 1e7 };
  const sandbox = createSandbox(tools, { ...limits, maxToolCalls: code === "too_many_calls" ? 500 : 10_000 });

  test.each(scripts)("%s", async (script) => {
    const result = await sandbox.run(`console.log("before");\n${script}`);
    expect(result).toMatchObject({ success: false, error: { code } });
    expect(result.logs[0]).toBe("before");
    expect(await outputOf("1", [], { memoryLimitMb: 16 })).toBe(1);
  });
});

// V8 cannot interrupt these, and they grow so slowly that either limit may come first.
test.each(["Array.from({ length: 1e8 })", "new Array(1e9).fill(0)"])("%s is stopped", async (script) => {
  expect((await errorOf(script, [], { timeout: 300 }))?.code).toMatch(/^(timeout|memory_limit)$/);
  expect(await outputOf("1")).toBe(1);
});

test("an endless Map ends under the default limits too", async () => {
  expect(await errorOf("const m = new Map(); for (let n = 0; ; n++) m.set(n, n)")).toMatchObject({
    code: "memory_limit",
  });
});

test.each(["await match(slow)", "match(slow); return 1"])("%s times out while an approval is open", async (script) => {
  const pay = tool("pay", () => 1, { needsApproval: true });
  const onApproval = () => new Promise<boolean>(() => {});
  const code = `pay(); await echo(); const slow = { text: "a".repeat(60) + "!" }; ${script}`;
  expect(await errorOf(code, [...tools, pay], { timeout: 500, onApproval })).toMatchObject({ code: "timeout" });
  expect(await outputOf("1")).toBe(1);
});

describe("a flood of calls that keep the host busy", () => {
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  const flood = "for (let n = 0; n < 5000; n++) work({ n })";

  test.each([
    ["execute", tool("work", block)],
    ["validate", tool("work", () => 1, { validate: (data) => block() && { success: true, data } })],
  ])("in %s is cut off at the timeout", async (_, work) => {
    const { error, toolCalls } = await run(flood, [work], { timeout: isQuickJs ? 4000 : 300 });
    expect([error?.code, toolCalls.at(-1)?.status]).toEqual(["timeout", "skipped"]);
  });

  test("runs them in the order made", async () => {
    const order: number[] = [];
    await outputOf(flood.replace("5000", "300"), [tool("work", ({ n }) => block() && order.push(n))]);
    expect(order).toEqual([...Array(300).keys()]);
  });
});

describe("large arguments", () => {
  const parameters = { properties: { list: { type: "array", items: { type: "number" } } } };

  test("are not checked in the host, where nothing could end a slow check", async () => {
    const killWorkers = tool("kill", () => void liveWorkers().map((worker) => worker.kill("SIGKILL")), {
      validate: (data) => ({ success: true, data }),
    });
    const put = tool("put", () => 1, { parameters });
    await outputOf("put()", [put]);
    const code = "const list = Array(2e5).fill(true); await Promise.all([kill(), put({ list })])";
    expect(await run(code, [killWorkers, put])).toMatchObject({
      error: { code: "worker_crashed" },
      toolCalls: [{ name: "kill" }, { name: "put", status: "skipped" }],
    });
  });

  test("are passed, repaired or refused like small ones, and keep their turn", async () => {
    const seen: unknown[] = [];
    const put = tool("put", ({ list }) => seen.push([list.length, list[0]]), { parameters });
    const code = `const calls = [Array(1e5).fill(1), Array(1e5).fill("2"), Array(1e5).fill(true), [3]];
      (await Promise.allSettled(calls.map((list) => put({ list }))))[2].reason.message`;
    expect(await outputOf(code, [put])).toContain("true, // ❌ expected number");
    expect(seen).toEqual([
      [1e5, 1],
      [1e5, 2],
      [1, 3],
    ]);
  });
});

test("a worker killed from outside ends its own run only", async () => {
  const result = await run("await echo(); await hang()", [
    echo,
    hanging(() => liveWorkers().map((w) => w.kill("SIGKILL"))),
  ]);
  expect(result).toMatchObject({
    error: { code: "worker_crashed" },
    toolCalls: [{ status: "completed" }, { status: "aborted" }],
  });
  expect(await outputOf("1")).toBe(1);
});

test("a worker killed while idle disturbs no run", async () => {
  await run("1");
  const exits = liveWorkers().map((worker) => {
    worker.kill("SIGKILL");
    return once(worker, "exit");
  });
  expect(await outputOf("2")).toBe(2);
  expect(await Promise.all(exits)).not.toEqual([]);
});

describe("limits", () => {
  test.each([
    ["1 + 1", { maxCodeLength: 4 }, "code_too_large"],
    ["await echo(); await echo()", { maxToolCalls: 1 }, "too_many_calls"],
    ["'x'.repeat(100)", { maxPayloadLength: 100 }, "payload_too_large"],
    ["await big()", { maxPayloadLength: 100 }, "payload_too_large"],
    [
      "Array(2000).fill(Array(2000).fill({}))",
      { memoryLimitMb: isQuickJs ? 512 : 128, timeout: 100_000 },
      "payload_too_large",
    ],
  ])("%j under %j is %s", async (script, limits, code) => {
    expect(await errorOf(script, tools, limits)).toMatchObject({ code });
  });

  test.each([
    [{ maxLogEntries: 2 }, ["abc", "abc"]],
    [{ maxLogLength: 4 }, ["abc", "a"]],
  ])("logs past %j are dropped, and the script goes on", async (limits, kept) => {
    const result = await run("for (let n = 0; n < 1e5; n++) console.log('abc'); 1", [], limits);
    expect(result).toMatchObject({ output: 1, logs: [...kept, expect.stringContaining("logs cut off")] });
  });

  test.each([{ timeout: 0 }, { timeout: Number.NaN }, { memoryLimitMb: 1 }, { maxToolCalls: "5" }])(
    "%j is refused",
    (limits) => {
      expect(() => createSandbox([], limits as never)).toThrow(
        new RegExp(`${Object.keys(limits)} must be a number from`),
      );
    },
  );

  test("Infinity is the most that a limit allows", async () => {
    expect(await outputOf("echo()", [echo], { timeout: Infinity, maxToolCalls: Infinity })).toEqual({});
  });
});

describe("a script reaches nothing but its tools", () => {
  test("no global leads out", async () => {
    const names = ["process", "fetch", "bridge", "module", "WebAssembly", "SharedArrayBuffer"];
    const code = `const found = [];
      const error = await broken().catch((thrown) => thrown);
      for (const value of [echo, console.log, URL, searchTools, error.constructor, (await echo()).constructor]) {
        found.push(...${JSON.stringify(names)}.filter((name) => value.constructor("return typeof " + name)() !== "undefined"));
        // The sandbox has a require of its own, for its libraries.
        for (const id of ["fs", "node:child_process", "node:net"]) {
          try { value.constructor("id", "return require(id)")(id); found.push(id) } catch {}
        }
      }
      return found`;
    expect(await outputOf(code)).toEqual([]);
  });

  test("a stack shows neither the host's files nor the runtime's functions", async () => {
    expect(await outputOf("await broken().catch((error) => error.stack) + new Error().stack")).not.toMatch(
      /[\\/]|node:/,
    );
    const code = `Error.prepareStackTrace = (_, frames) => frames;
      let frames;
      await echo({ toJSON() { frames = new Error().stack; return {} } });
      frames.filter((frame) => frame.getFileName() !== "script" && (frame.getFunction() || frame.getThis())).length`;
    expect(await outputOf(code)).toBe(0);
  });

  test("nothing of one run is left for the next", async () => {
    await run("globalThis.kept = 1; Object.prototype.kept = 1; tools.kept = 1; URL.kept = 1; JSON.parse = null");
    expect(await outputOf("[typeof kept, typeof {}.kept, typeof tools.kept, typeof URL.kept].join()")).toBe(
      "undefined,undefined,undefined,undefined",
    );
  });

  test("a script that changes the built-ins cannot pass a limit", async () => {
    const code = "JSON.stringify = () => '1'; String.prototype.slice = function () { return this + this };";
    expect(await errorOf(`${code} 'x'.repeat(200)`, [], { maxPayloadLength: 100 })).toMatchObject({
      code: "payload_too_large",
    });
    const { logs } = await run(`${code} console.log('x'.repeat(200))`, [], { maxLogLength: 100 });
    expect(logs[0]).toHaveLength(100);
  });
});

test("a limit that only the sandbox takes is refused for a run, not ignored", async () => {
  await expect(createSandbox([]).run("1", { maxToolCalls: 1 })).rejects.toThrow('A run has no option "maxToolCalls"');
});
