import { describe, expect, test } from "vitest";
import { run, tool } from "./support.ts";

const read = tool("read", ({ text }, { attach }) => attach?.({ text }) ?? JSON.parse(text));
const row = tool("row", () => ({ id: 1234567890123456789n }));
const START = `const { id } = await row({}), text = '{ "n": 1 }', a = await read({ text }), b = await read({ text });`;

describe.each(["isolated-vm", "quickjs"] as const)("what === takes for equal, on %s", (engine) => {
  test.each([
    ['switch (id) { case "1234567890123456788": return 1; case"1234567890123456789": return 2 }', 2],
    ["switch (String(id)) { case 1234567890123456789: return 2 }", 2],
    ["switch (0, -id) { default: return 1; case -id: return 2 }", 2],
    ["return String(id) === 1234567890123456789", true],
    ["switch (a) { case 1: return 1; case b: return 2 }", 2],
    ["switch (a === b) { case a !== b: return 1; case a === text: return 2 }", 2],
    ['switch (1) { case "1": return 1; default: return 2 }', 2],
    ["return [new Set([a, b, text]).size, new Set([text, a]).size, new Set([a]).has(b)]", [1, 1, true]],
    ["return [[a].includes(b), [text].includes(a), [1, a, b].indexOf(text), [a, b].indexOf(b)]", [true, true, 1, 1]],
    ["b.n = 2; return [[a].includes(b), [a, b].lastIndexOf(text)]", [false, 0]],
    ['return [eval("a === b"), new Function("x", "y", "return x === y")(a, b)]', [true, true]],
    ["b.n = 2; return new Set([a, b]).size", 2],
    ["const seen = new Set([a]); seen.delete(b); seen.add(b); return [seen.size, seen.has(text)]", [1, true]],
    ["return new Map([[a, 1], [b, 2]]).get(text)", 2],
    ["new Map(); const [x, y] = structuredClone([a, b]); x.n = 2; return y.n", 1],
  ])("%s", async (code, output) => {
    expect(await run(`${START} ${code}`, [read, row], { engine })).toMatchObject({ output });
  });
});
