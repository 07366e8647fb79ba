// Scripts as models write them, judged by what a server received.
import { setTimeout as sleep } from "node:timers/promises";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox, prompts, summarizeRun } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { CARRIERS, carry } from "@toolshape/testing/carriers";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const ID = "1234567890123456789";
const HELPERS = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const allocate = () => { let kept; for (let n = 0; n < 3e6; n++) kept = [{ n }] };`;

const listed = [
  { name: "read", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } },
  { name: "save", inputSchema: { type: "object", properties: { text: { type: "string" }, id: {}, ms: {} } } },
];
let received: string[] = [];
/** `read` says its `text`, as an error if asked to. `save` takes its `ms`. */
const server = await serveRaw("HTTP with JSON", listed, async ({ name, text, reply }) => {
  const args = JSON.parse(text).params.arguments;
  if (name === "save") received.push(/"arguments":(\{.*?\})(,"_meta".*)?\}(,"jsonrpc".*)?\}$/.exec(text)[1]);
  await sleep(args.ms ?? 0);
  const content = [{ type: "text", text: name === "read" ? (args.text ?? files[args.file]) : "saved" }];
  reply(`"result":${JSON.stringify({ content, isError: args.isError })}`);
});
const { tools, close } = await connectMcpServers({ mcpServers: { db: server.config } }, { namespaces: false });
afterAll(() => close().then(server.close));

const files = {
  rows: `[{"id": ${ID}}, {"id": 1234567890123456001}]`,
  tweet: `{"id_str": "${ID}", "url": "https://example.com/${ID}"}`,
  wallet: '{"wei": 1500000000000000000, "unit": 1000000000000000000}',
  rate: '{"rate": 0.123456789012345678901, "third": 0.33333333333333331, "n": 1}',
  constants: '{"short": 3.141592653589793, "long": 3.14159265358979323846}',
};

async function run(code: string, options = {}) {
  received = [];
  const result = await createSandbox(tools, { learn: false, ...options }).run(`${HELPERS}\n${code}`);
  return { ...result, sent: received, shown: JSON.stringify(summarizeRun(result)) };
}

describe("no failure is lost", () => {
  test("to the garbage collector", async () => {
    const { sent, error } = await run(
      `[1, 2].forEach(async (id) => { if (id === 1) throw new Error("bad"); await save({ id }) }); allocate()`,
    );
    expect(sent).toEqual(['{"id":2}']);
    expect(error).toMatchObject({ code: "unhandled_rejection", line: 3, column: 52 });
  });

  test("behind another of the same turn", async () => {
    const { error } = await run(`const [first] = ["a", "b", "c"].map(async (name) => { throw new Error(name) });
      await read({ text: "" }); await first.catch(() => {})`);
    expect(error.message).toMatch(/awaited it: b\nAlso unhandled, at line 3: c$/);
  });

  test.each([
    'eval("(async () => { throw new Error(`bad`) })()"); allocate()',
    'new Function("(async () => { throw new Error(`bad`) })()")(); allocate()',
    '["(async () => { throw new Error(`bad`) })()"].map(eval); 1',
    "(class extends Promise {}).reject(new Error('bad')); allocate()",
  ])("in %s", async (code) => {
    expect((await run(code)).error.message).toContain("bad");
  });

  test("after a leftover sleep", async () => {
    const { sent, error } = await run(`[{ to: { id: 1 } }, {}].forEach(async (row, i) => {
      await sleep(i * 200); await save({ id: row.to.id }) }); return "sent"`);
    expect([sent, error.code]).toEqual([['{"id":1}'], "unhandled_rejection"]);
  });
});

// It takes the whole grace, so it goes on beside the other tests.
const beat = { name: "beat", description: "", parameters: {}, execute: () => 1 };
const heartbeat = createSandbox([beat]).run("setInterval(() => beat(), 2500); return 1");

describe("leftover work", () => {
  const after = (sleeps, ms) =>
    `(async () => { for (let n = 0; n < ${sleeps}; n++) await sleep(${ms}); await save() })();`;

  test("makes its write after 1,000 sleeps", async () => {
    expect(await run(`${after(1100, 0)} return 1`)).toMatchObject({ output: 1, sent: ["{}"] });
  });

  test.each([
    [after(1100, 10), "a timer of 10 ms"],
    ["await Promise.race([read({ text: '' }), sleep(60_000).then(() => save())]);", "a call of save"],
    ["setInterval(() => save(), 60_000);", "a call of save, an interval of 60000 ms"],
    ["setTimeout(() => { throw new Error('late') }, 60_000);", "late"],
  ])("%s is cut and named, and the output stands", async (leftover, name) => {
    const { success, output, sent, shown } = await run(`${leftover} return 1`);
    expect([success, output, sent]).toEqual([true, 1, []]);
    expect(shown).toContain(name);
  });

  test("a guard that had nothing to do is not named", async () => {
    const { shown } = await run("await Promise.race([save(), sleep(60_000).then(() => Promise.reject(1))])");
    expect(JSON.parse(shown)).toEqual({
      success: true,
      output: "saved",
      logs: [],
      toolCallSummary: [expect.anything()],
    });
  });

  test.each([{ timeout: 1500 }, { maxToolCalls: 3 }])("that runs into %j costs no output", async (limit) => {
    const result = await run("(async () => { while (true) await read({ text: '', ms: 20 }) })(); return [1]", limit);
    expect(result).toMatchObject({ success: true, output: [1], cut: [expect.stringContaining("calls")] });
  });
});

describe("no write is repeated", () => {
  const GUARDS = {
    "Promise.race": "(work) => Promise.race([work, sleep(100).then(() => { throw new Error('slow') })])",
    "a race by hand": "(work) => new Promise((ok, no) => { setTimeout(no, 100); work.then(ok, no) })",
    "Promise.withResolvers":
      "(work) => { const { promise, resolve, reject } = Promise.withResolvers(); setTimeout(reject, 100); work.then(resolve, reject); return promise }",
    "an AbortController of its own":
      "(work) => { const signal = AbortSignal.timeout(100); return new Promise((ok, no) => { signal.onabort = no; work.then(ok, no) }) }",
  };
  const writes = [1, 2, 3, 4].map((id) => `{"id":${id},"ms":80}`);

  describe.each(Object.entries(GUARDS))("after a timeout by %s", (_, guard) => {
    test.each([0, 150])("with a pause of %i ms, a retry is refused", async (pause) => {
      const { sent, success, shown } = await run(`const limited = ${guard};
        Promise.all([${writes}].map(async (args) => {
          for (let tries = 1; ; tries++) {
            try { return await limited(save(args)) } catch (error) { if (tries === 3) throw error }
            await sleep(${pause});
          }
        }))`);
      expect([sent, success, shown]).toEqual([writes, false, expect.stringContaining("not sent again")]);
    });
  });

  test.each([
    "for (const ms of [20, 20_000]) await Promise.race([save(a), sleep(ms)])",
    `const first = save(a); await sleep(1); await Promise.race([first, sleep(20)]);
      await save(a).catch(() => {}); await sleep(1100); await save(a)`,
  ])("nor is an equal write that may be meant passed over in silence: %s", async (code) => {
    const { sent, error } = await run(`const a = { ms: 1000 }; ${code}`);
    expect([sent.length, error.message]).toEqual([1, expect.stringContaining("not sent again")]);
  });

  test.each([
    "await Promise.all([save(a), save(a)])",
    "await Promise.all([0, 20].map(async (ms) => { await sleep(ms); await save(a) }))",
    "const first = save(a); await sleep(20); await Promise.all([first, save(a)])",
    "for (const _ of [1, 2]) await Promise.race([save(a), sleep(4000)])",
    "const { promise, resolve } = Promise.withResolvers(); save(a); setTimeout(resolve, 20); await promise; await save(a)",
    "for (const _ of [1, 2]) { await sleep(1); await Promise.race([save(a), 'at once']) }",
    "Promise.race([new Promise(() => {}), sleep(150)]); await read({ text: '' }); await save(a); await save(a)",
  ])("but %s makes two", async (code) => {
    expect((await run(`const a = { ms: 200 }; ${code}`)).sent).toHaveLength(2);
  });

  test("a signal ends a call that was sent, and one that still waits, and tells which is which", async () => {
    const { output, sent, toolCalls } = await run(
      `const signal = AbortSignal.timeout(500);
      const tell = ({ name, effect }) => [name, effect];
      const ends = await Promise.all([1, 2].map((id) => save({ id, ms: 1000 }, { signal }).catch(tell)));
      return [...ends, await save({ id: 1, ms: 1000 }).catch(tell), await save({ id: 3 }, { signal }).catch(tell)]`,
      { typeCheck: true },
    );
    expect(output).toEqual([
      ["TimeoutError", "unknown"],
      ["TimeoutError", "none"],
      ["Error", "none"],
      ["TimeoutError", "none"],
    ]);
    expect(sent).toEqual(['{"id":1,"ms":1000}']);
    expect(toolCalls.map(({ status }) => status)).toEqual(["aborted", "skipped", "skipped", "skipped"]);
    expect(prompts.script).toContain("AbortSignal.timeout");
  }, 30_000);

  test.each(["save({ signal: new AbortController().signal })", "save({}, { timeout: 5 })"])(
    "%s is refused",
    async (code) => {
      expect(await run(code)).toMatchObject({ sent: [], error: { message: expect.stringContaining("{ signal }") } });
    },
  );
});

describe("no value is mistaken", () => {
  test("a model can copy a long id from what it is shown", async () => {
    const { shown } = await run(`const rows = await read({ file: "rows" }); console.log(rows[0]); rows`);
    const [, id] = /"output":\[\{"id":(.*?)\}/.exec(shown);
    expect(JSON.parse(shown).logs).toEqual([`{"id":${ID}}`]);
    for (const test of [
      `![${id}].includes(row.id)`,
      `row.id !== "${ID}"`,
      `!["${ID}"].includes(row.id)`,
      `[row.id].indexOf("${ID}") < 0`,
      `!new Set(["${ID}"]).has(row.id)`,
      `new Set([row.id, "${ID}"]).size === 2`,
      `!new Map([["${ID}", "keep"]]).get(row.id)`,
      `!new Map([[row.id, "old"]]).delete("${ID}")`,
    ]) {
      const { sent } = await run(`for (const row of await read({ file: "rows" })) if (${test}) await save(row)`);
      expect(sent).toEqual(['{"id":1234567890123456001}']);
    }
  });

  test("a long id among a write's arguments is shown and recalled as the script had it", async () => {
    const store = memoryStore();
    const first = await run(`await save({ id: ${ID}, text: "${ID}" }); throw new Error("later")`, { store });
    expect(JSON.parse(first.shown).toolCallSummary).toContain(`call 1, completed: save({"id":${ID},"text":"${ID}"})`);
    const { sent } = await run(`await save((await recallValue("${first.writesHandle}"))[0].args)`, { store });
    expect(sent).toEqual(first.sent);
  });

  test("a decimal's refusal does not blame a Number() that the script never called", async () => {
    const { error } = await run(`await save({ value: (await read({ file: "rate" })).rate })`);
    expect(error.message).toMatch(/lost its last digits\. No number holds them all.*toFixed/);
  });

  test.each([
    ["rows", "String(Number(it[0].id))"],
    ["rows", "'/rows/' + Number(it[0].id) + '.json'"],
    ["rows", "Number(it[0].id).toFixed(0)"],
    ["rows", "{ [Number(it[0].id)]: true }"],
    ["rows", "JSON.parse(JSON.stringify([Number(it[0].id)]))"],
    ["tweet", "[+it.id_str]"],
    ["tweet", "parseInt(it.url.split('/').pop())"],
    ["rate", "it.rate"],
    ["rate", "'rate ' + it.rate"],
    ["rate", "it"],
    ["rate", "(it.n++, String(it))"],
  ])("from %s, %s is refused as rounded", async (file, value) => {
    const { sent, error } = await run(`const it = await read({ file: "${file}" }); await save({ value: ${value} })`);
    expect([sent, error.message]).toEqual([[], expect.stringContaining("lost its last digits")]);
  });

  test.each([
    ["rate", "{ text: it }", JSON.stringify({ text: files.rate })],
    ["constants", "{ text: it + '' }", JSON.stringify({ text: files.constants })],
    ["rate", "{ n: it.third }", '{"n":0.3333333333333333}'],
    ["rows", "{ n: Math.PI * 1e18 }", '{"n":3141592653589793300}'],
    ["wallet", "{ n: it.wei / WEI }", '{"n":1.5}'],
    ["wallet", "{ n: it.wei / it.unit }", '{"n":1.5}'],
    ["wallet", "{ n: it.wei / 1e18, half: it.wei / 2 }", '{"n":1.5,"half":750000000000000000}'],
    ["wallet", "{ n: BigInt(it.wei) / WEI }", '{"n":1}'],
    [
      "wallet",
      "{ same: it === await read({ file: 'wallet' }), other: it != await read({ file: 'rate' }) }",
      '{"same":true,"other":true}',
    ],
    ["rows", `{ has: it.includes('"id"'), count: it.slice(1).length }`, '{"has":true,"count":1}'],
  ])("from %s, %s is sent", async (file, args, sent) => {
    const code = `const WEI = 1000000000000000000, it = await read({ file: "${file}" }); await save(${args})`;
    expect((await run(code)).sent).toEqual([sent]);
  });

  test.each([
    ["wallet", "it.length > 0", "String(result)"],
    ["rows", "'Preview: ' + it.slice(0, 100)", "String(result)"],
    ["wallet", "it.wei /= it.unit", "Number(a) / Number(b)"],
    ["rows", "it[0].id / 2", "Number(a) / Number(b)"],
    ["rows", "await keepValue(() => 1)", "is a function"],
    ["rows", "await keepValue({ rows: it, pick() {} })", "pick is a function"],
    ["rows", "await keepValue('rows', it)", "takes only the value"],
  ])("from %s, %s fails with its remedy", async (file, value, remedy) => {
    const { sent, error } = await run(`const it = await read({ file: "${file}" }); await save({ value: ${value} })`);
    expect([sent, error.message]).toEqual([[], expect.stringContaining(remedy)]);
  });

  test("a rounded id is still refused by the script that recalls it", async () => {
    const store = memoryStore();
    const { output } = await run(`keepValue(Number((await read({ file: "rows" }))[0].id))`, { store });
    const { sent, error } = await run(`save({ text: String(await recallValue("${output}")) })`, { store });
    expect([sent, error.code]).toEqual([[], "invalid_arguments"]);
  });

  test.each(CARRIERS)("over %s, a decimal is not passed on rounded", async (carrier) => {
    const written = [];
    const carried = await carry(carrier, ({ name, body, successes }) => {
      if (name === "write") written.push(body);
      successes[0]('{"rate":0.123456789012345678901,"all":[5.000000000000000001]}');
    });
    onTestFinished(carried.close);
    await createSandbox(carried.tools).run(`const { rate, all } = await read({ body: {} });
      for (const value of [rate, "at " + rate, all, rate.toFixed(2)]) await write({ body: { value } }).catch(() => {})`);
    expect(written).toEqual([{ value: "0.12" }]);
  });
});

describe("an error can be acted on", () => {
  test.each([
    ["const disk = ... ; // none here", "Unexpected token\nconst disk = ... ; // none here\n             ^"],
    [`${"a + ".repeat(100)}) ${"b ".repeat(100)}`, `\n…${"a + ".repeat(15)}) ${"b ".repeat(29)}…\n${" ".repeat(61)}^`],
    [`save({ text: "${"k3Y".repeat(30)}" }) )`, "\n… }) )\n    ^"],
  ])("a syntax error quotes its line, case %$", async (code, quote) => {
    expect((await run(code)).error.message).toContain(quote);
  });

  test("an optional argument may be left out", async () => {
    expect((await run("save({ text: {} })")).error.message).toContain("may be left out");
  });

  test("a refusal's JSON is its data", async () => {
    const code = `read({ text: '{"retryAfter": 3}', isError: true }).catch(({ data, effect }) => ({ data, effect }))`;
    expect((await run(code)).output).toEqual({ data: { retryAfter: 3 } });
  });
});

test("a leftover heartbeat ends with its grace", async () => {
  const { output, toolCalls, cut } = await heartbeat;
  expect([output, toolCalls.length, cut]).toEqual([1, 3, ["a call of beat", "an interval of 2500 ms"]]);
});
