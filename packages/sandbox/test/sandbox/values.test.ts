import { format } from "node:util";
import { describe, expect, test } from "vitest";
import { errorOf, isQuickJs, outputOf, run, tool } from "./support.ts";

const FORMS: [string, unknown][] = [
  ["new Map([['a', new Set([1])]])", { a: [1] }],
  ["new Map([[{ id: 1 }, 2]])", [[{ id: 1 }, 2]]],
  [
    "new Map([[1, 'a'], ['1', 'b']])",
    [
      [1, "a"],
      ["1", "b"],
    ],
  ],
  ["new Map([['a', 1]]).keys()", ["a"]],
  ["new Date(0)", "1970-01-01T00:00:00.000Z"],
  ["2n ** 64n", "18446744073709551616"],
  ["Object.assign(new TypeError('bad'), { status: 4 })", { name: "TypeError", message: "bad", status: 4 }],
  ["new Uint8Array([1, 2])", [1, 2]],
  ["new Uint8Array([1, 2]).buffer", [1, 2]],
  ["/a+/g", "/a+/g"],
  ["new URL('https://example.com')", "https://example.com/"],
  ["new (class { a = 1 })()", { a: 1 }],
  ["(shared => [shared, shared])({ a: 1 })", [{ a: 1 }, { a: 1 }]],
  ["'é😀\\ud800\\0'", "é😀\ud800\0"],
  ["JSON.parse('{\"__proto__\":1}')", JSON.parse('{"__proto__":1}')],
];

describe.each(FORMS)("%s", (expression, json) => {
  test("as output and as an argument", async () => {
    const { output, toolCalls } = await run(`const value = () => ${expression}; echo({ value: value() }); value()`);
    expect(output).toEqual(json);
    expect(toolCalls[0]?.args).toEqual({ value: json });
  });

  test("as a tool's result", async () => {
    const give = tool("give", () => ({ value: new Function(`return ${expression}`)() }));
    expect(await outputOf("give()", [give])).toEqual({ value: json });
  });
});

test("a tool's Buffer is a byte array, and its undefined stays undefined", async () => {
  const tools = [tool("bytes", () => Buffer.from("hi")), tool("nothing", () => {})];
  expect(await outputOf("[await bytes(), typeof (await nothing())]", tools)).toEqual([[104, 105], "undefined"]);
});

test("content blocks arrive unchanged", async () => {
  const blocks = [
    { type: "text", text: "A chart" },
    { type: "image", data: "aGk=".repeat(100_000), mimeType: "image/png", _meta: { a: null } },
  ];
  expect(await outputOf("chart()", [tool("chart", () => blocks)])).toEqual(blocks);
});

test.each([
  ["const a = { b: {} }; a.b.c = a; a", "The output cannot be written as JSON: the value at b.c is a circular"],
  ["const a = new Map(); a.set('b', a); a", "the value at b is a circular"],
  ["const a = []; a.push(a); await echo({ a })", "The arguments cannot be written as JSON"],
  ["return () => 1", "returned a function"],
  ["return { rows: [echo()] }", "the value at rows.0 is a promise; await it"],
  ["let a = []; for (let i = 0; i < 1e5; i++) a = [a]; a", isQuickJs ? "call stack size" : "nested more than"],
])("%j is a clear error", async (code, message) => {
  expect(await errorOf(code)).toMatchObject({ code: "not_serializable", message: expect.stringContaining(message) });
});

test("a tool's circular result is an error that says the tool ran", async () => {
  const loop: Record<string, unknown> = {};
  loop.a = loop.b = loop;
  expect(await run("loop()", [tool("loop", () => loop)])).toMatchObject({
    error: { code: "not_serializable", message: expect.stringContaining("loop ran") },
    toolCalls: [{ status: "completed" }],
  });
});

test("logs hold values as text", async () => {
  const { logs } = await run(`
    console.log("a", 1, null, undefined, { b: new Set([1n]) }, function f() {});
    console.error(new TypeError("bad"));
    console.warn();
    const loop = []; loop.push(loop); console.info(loop);
    console.time(); console.assert(true, "quiet")`);
  expect(logs).toEqual([
    'a 1 null undefined {"b":[1]} [Function f]',
    "[error] TypeError: bad",
    "[warn] ",
    "[not shown: the value at 0 is a circular reference]",
  ]);
});

test("placeholders in a log are filled as in Node", async () => {
  const entries = `[["%s of %d (%i%%), %f", "a", "7.5", 2.9, "1.5x"], ["%s %s", 1], ["100%"], ["5%% %s"], ["%s", 1, 2],
    ["%j %o%c!", { a: [1] }, "b", "color: red"], ["%s %d %s %s", 5n, -0, null, new URL("http://a")], [1, "%s", 2]]`;
  const { logs } = await run(`for (const entry of ${entries}) console.log(...entry)`);
  expect(logs).toEqual(new Function(`return ${entries}`)().map((entry) => format(...entry)));
});
