import { describe, expect, test } from "vitest";
import { broken, echo, errorOf, isQuickJs, outputOf, run, tool } from "./support.ts";

describe("code as models write it", () => {
  test("may end in an object literal", async () => {
    expect(await outputOf("const a: number = 1\n{ a,\n  b: { c: 2 } };")).toEqual({ a: 1, b: { c: 2 } });
  });

  test.each([
    "return 42",
    "const a = 6;\na * 7",
    "const a = 6\n;(a * 7) // the answer",
    "```ts\nconst n: number = 42;\nreturn n\n```",
    "```\r\nreturn 42\r\n```\r\n",
    "```return 42```",
    "```js\nreturn 42",
    "~~~js\nreturn 42\n~~~",
    "Here's the script:\n\n```javascript\nreturn 42\n```\nIt returns the answer.",
    "```js\nconst a = 6;\n```\nThen:\n```json\n{}\n```\n```js\na * 7\n```",
    "const text = `\n\\`\\`\\`js\nreturn 1\n\\`\\`\\``;\nreturn 42",
    "/* As in:\n```js\nreturn 1\n```\n*/\nreturn 42",
    "#!/usr/bin/env node\nreturn 42",
    "async () => 42",
    "async () => { return (await echo({ n: 42 })).n };",
    "(async () => 42)",
    "(async () => 42)()",
    "async (tools) => (await tools.echo({ n: 42 })).n",
    "async ({ echo }) => (await echo({ n: 42 })).n",
    "async function () { return 42 }",
    "async function solve() { return 42 }",
    "const solve = async () => 42",
    "const solve = async () => 42;\nsolve",
    "function six() { return 6 }\nasync function main() { return six() * 7 }\nfunction unused() { return 0 }",
    "async function main(n = 3) { return n ? main(n - 1) : 42 }",
    "async function main() { return 42 }\nmain()",
    "async function main() { return 42 }\nawait main();",
    "async function main() { return 42 }\nmain().catch(console.error);",
    "main();\nasync function main() { return 42 }",
    "export default async function () { return 42 }",
    "export default async function run() { return 42 }",
    "export default async () => 42",
    "export default (async () => 42);",
    "export default 42",
    "async function solve() { return 42 }\nexport { solve as default }",
    "const answer = 42;\nexport default answer;",
    "const main = async () => 42;\nexport default main;",
    "export async function main() { return 42 }",
    "export const a = 6;\nexport {};\na * 7",
    "import type { A } from 'a';\nconst a = 42 as A;\na",
    "try { await broken() } catch { 42 }",
    "if (false) 1; else { 42 }",
    "total = 42; total",
    "enum Size { Large = 42 }\nSize.Large",
    "interface A { n: number }\ntype B = A;\nconst b = { n: 42 } satisfies B;\nb.n!",
    "(await echo<object>({ n: 42 })).n",
    "const pick = (n?) => n ?? 42;\npick()",
    "class A { constructor(private n = 42) {} }\nnew A().n",
    "class A { readonly n = 42 }\nnew A().n",
    "class A { n() { return 6 } }\nclass B extends A { async /* ( */ n(a = (7) /* ) */,) { return super.n() * a } }\nnew B().n()",
    "const o = { k: 6, async ['a' + (1)]() { return this.k * arguments[0] } };\no.a1(7)",
    "const six = async (a, b, ...c) => c.length;\nsix.name === 'six' && six.length * 20 + await six(1, 2, 3, 4)",
    "if((1, 'a')/* === */!=='a')return 0;return(84)/2/1",
    "class Later extends Promise {}\nawait Later.resolve(6).then((n) => n * 7)",
  ])("%j gives 42", async (code) => {
    expect(await outputOf(code)).toBe(42);
  });

  test.each([
    ['"text"', "text"],
    ["const total = 1;\n{ total }", { total: 1 }],
    ["{ a: 1, b: 2 }", { a: 1, b: 2 }],
    ["", undefined],
    ["const a = 1", undefined],
    ["return null", null],
  ])("%j gives %j", async (code, output) => {
    expect(await outputOf(code)).toEqual(output);
  });

  test.each([
    "export default async function main() { await echo() }\nawait main()",
    "async function main() { await echo() }\nconst done = await main()",
    "async function main() { await echo() }\nmain();\nexport default main",
    "await echo();\nasync function unused() { await echo() }",
    "const result = await echo();\nasync function unused() { await echo() }",
    "const result = await echo();\nconst unused = () => echo()",
  ])("%j calls its tool once", async (code) => {
    expect(await run(code)).toMatchObject({ success: true, toolCalls: [{ name: "echo" }] });
  });
});

describe("errors", () => {
  test.each([
    ["return (1 +", "syntax_error", 1, 12],
    ["Try:\n```ts\nconst a = 1;\nconst b = ;\n```", "syntax_error", 4, 11],
    ["\nconst pattern = /(/;", "syntax_error", 2, 17],
    ["namespace A { export const b = 1 }", "syntax_error", 1, 1],
    ["```ts\ninterface A {\n  b: 1\n}\nconst a: any = {};\n  a.b.c\n```", "runtime_error", 6, 7],
    ["export default async function () {\n  null.a\n}", "runtime_error", 2, 8],
    ["const a: any = 1; return a.b.c", "runtime_error", 1, 30],
    ["for (let n = 0; n < 99; n++) echo();\nawait broken()", "tool_error", 2, 1],
    [
      "const all = Array.from({ length: 99 }, (_, n) => n < 98 ? echo() : broken());\nawait Promise.all(all)",
      "tool_error",
      isQuickJs ? 1 : 2,
      1,
    ],
    ["const f = async (a) => a / 2 === a.b.c; await f(1)", "runtime_error", 1, 38],
    ["await echo();\r\nreturn broken()", "tool_error", 2, 8],
    ["\nsetTimeout(() => { throw new Error('late') });\nawait new Promise(() => {})", "runtime_error", 2, 26],
    ["\nimport fs from 'node:fs'", "import_not_supported", 2, 1],
    ["\nconst fs = require('fs')", "import_not_supported", 2, 12],
  ])("%j is a %s at %i:%i", async (code, errorCode, line, column) => {
    const error = await errorOf(code);
    expect(error).toMatchObject({ code: errorCode, line });
    // QuickJS tells the column only of what is found before the script runs.
    if (!isQuickJs || error?.column) expect(error?.column).toBe(column);
  });

  test.each(["import fs from 'fs'", "await import('fs')", "require('fs')", "fetch('x')"])(
    "%j is told what there is",
    async (code) =>
      expect((await errorOf(code))?.message).toMatch(/no file system or network.*papaparse.*URLSearchParams/),
  );

  test.each([
    ["throw 'text'", "text"],
    ["throw { reason: 1 }", '{"reason":1}'],
    ["throw null", "null"],
    ["throw new RangeError('far')", "RangeError: far"],
    ["throw new Proxy({}, { get() { throw 1 } })", "a value that cannot be shown was thrown"],
  ])("%j says %j", async (code, message) => {
    expect(await errorOf(code)).toMatchObject({ code: "runtime_error", message });
  });

  test("a long message is cut short, and keeps its line", async () => {
    const error = await errorOf("\nthrow new Error('x'.repeat(1e7))");
    expect(error?.message.length).toBeLessThan(30_000);
    expect(error?.line).toBe(2);
  });

  test("deep nesting and long chains end cleanly", async () => {
    expect(await errorOf(`${"[".repeat(20_000)}${"]".repeat(20_000)}`)).toMatchObject({ code: "syntax_error" });
    expect(await outputOf(`return ${Array(2000).fill(1).join("+")}`)).toBe(2000);
  });

  test("code in another language, or not a string, is refused", async () => {
    expect((await errorOf("```python\nprint(1)\n```"))?.message).toMatch(/^This looks like Python/);
    expect(await errorOf(undefined as never)).toMatchObject({ code: "syntax_error" });
  });
});

describe("names", () => {
  const tools = [
    echo,
    broken,
    tool("get-weather", () => "sun"),
    tool("delete", () => "gone"),
    tool("__proto__", () => "own"),
    tool("read-text-file", () => "text", { namespace: "my-files" }),
    tool("constructor", () => "built", { namespace: "my-files" }),
  ];

  test.each([
    ["get_weather()", "sun"],
    ["tools.get_weather()", "sun"],
    ["tools['get-weather']()", "sun"],
    ["globalThis['get_' + 'weather']()", "sun"],
    ["delete_()", "gone"],
    ["tools.delete()", "gone"],
    ["tools['__proto__']()", "own"],
    ["my_files.read_text_file()", "text"],
    ["my_files.constructor()", "built"],
    ["tools['my-files']['read-text-file']()", "text"],
    ["typeof tools.nothing", "undefined"],
    ["const echo = 'mine'; echo", "mine"],
    ["searchTools('weather').names", ["get_weather"]],
    ["(await searchTools('read a file', { limit: 1 })).names", ["my_files.read_text_file"]],
  ])("%s", async (code, output) => {
    expect(await outputOf(code, tools)).toEqual(output);
  });

  test("a search is not a call, and its faults can be caught", async () => {
    const result = await run("searchTools('a'); try { searchTools(1) } catch (error) { error instanceof TypeError }");
    expect(result).toMatchObject({ output: true, toolCalls: [] });
  });

  test.each([
    ["await getWeather()", "get_weather"],
    ["await search_tools('weather')", "searchTools"],
    ["await tools.get_wether()", "get_weather"],
    ["await read_text_file()", "my_files.read_text_file"],
    ["await my_files.read_file()", "my_files.read_text_file"],
    ["const name = 'read-txt-file';\nawait tools.my_files[name]()", "my_files.read_text_file"],
    ["await tools.myfiles.read_text_file()", "my_files"],
    ["await files.read_text_file()", "my_files"],
  ])("%j is pointed to %s", async (code, nearest) => {
    const message = expect.stringContaining(`Did you mean ${nearest}?`);
    expect(await errorOf(code, tools)).toMatchObject({ code: "unknown_tool", message });
  });

  test("a variable that hides a tool is named as the cause", async () => {
    const { message } = await errorOf("const get_weather = await get_weather()", tools);
    expect(message).toContain("rename it, or call tools.get_weather");
  });

  test("another platform's global gets the list of what there is", async () => {
    expect((await errorOf("await sleep(10)", tools)).message).toContain("setTimeout");
  });

  test.each(["return subtotal", "if (tools.maybe) {}\nundefined.a"])("%j is not blamed on a tool", async (code) => {
    expect(await errorOf(code, tools)).toMatchObject({ code: "runtime_error" });
  });
});
