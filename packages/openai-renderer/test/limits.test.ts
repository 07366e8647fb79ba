import { splitPointer } from "@toolshape/schema-ast/internal";
import { generateTools } from "@toolshape/testing/generated-tools";
import { describe, expect, test } from "vitest";
import { ParserError, RENDER_TARGETS, renderInputSchema, renderOutputSchema, renderTool } from "../src/index.ts";

const object = (properties, rest) => ({ type: "object", properties, ...rest });
const table = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, entry(n)]));
const ref = (n) => ({ $ref: `#/$defs/n${n}` });
const nest = (depth, wrap, inner = { type: "string" }) => Array.from({ length: depth }).reduce(wrap, inner);
const withDefinitions = (count, definition) =>
  object({ v: ref(0) }, { $defs: table(count + 1, (n) => (n < count ? definition(n) : { type: "string" })) });

const HOSTILE = {
  "a chain of references": withDefinitions(5_000, (n) => ref(n + 1)),
  "references that double at each step": withDefinitions(80, (n) => object({ a: ref(n + 1), b: ref(n + 1) })),
  "definitions that all refer to each other": withDefinitions(40, () => object(table(40, ref))),
  "deep definitions, one within the other": withDefinitions(40, (n) =>
    nest(190, (it) => ({ anyOf: [it] }), ref(n + 1)),
  ),
  "a type repeated at each level": object({ v: nest(90, (v) => ({ type: ["object", "object"], properties: { v } })) }),
  "many deeply indented lines": nest(190, (v) => object({ v }), object(table(5_000, () => ({ title: "T" })))),
  "a long description of spaces": object({ v: { type: "string", description: `é😀${" ".repeat(2_000_000)}` } }),
  "a huge description under a type that repeats": object({
    v: { type: Array(100_000).fill("object"), properties: { v: { type: "string", description: "x".repeat(500_000) } } },
  }),
  "values that JSON lacks": object({ v: { default: 1n, if: { const: Symbol.iterator }, minProperties: Number.NaN } }),
};

describe.each(Object.entries(HOSTILE))("%s", (_, schema) => {
  test.each(RENDER_TARGETS)("%s gives a text or an error", (target) => {
    for (const schemas of [{ inputSchema: schema }, { inputSchema: object({}), outputSchema: schema }]) {
      const { text, diagnostics } = renderTool({ name: "t", ...schemas }, { target });
      expect(text === undefined).toBe(diagnostics.some(({ code }) => code === "dropped_tool"));
      expect(text?.length ?? 0).toBeLessThan(10_000_000);
    }
  });
});

test("past a limit, a schema alone throws a ParserError with its code", () => {
  const failure = (code) => expect.objectContaining({ constructor: ParserError, code });
  expect(() => renderOutputSchema(HOSTILE["a chain of references"])).toThrow(failure("too_deep"));
  expect(() => renderOutputSchema(HOSTILE["references that double at each step"])).toThrow(failure("too_large"));
  expect(() => renderInputSchema("string")).toThrow(failure("not_a_schema"));
});

test.each(RENDER_TARGETS)("%s: each diagnostic of generated tools has a hint and a place in its tool", (target) => {
  const tools = generateTools(300, 7);
  const before = structuredClone(tools);
  for (const tool of tools) {
    const { text, diagnostics } = renderTool(tool, { target });
    expect(text === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
    for (const { path, hint, target: named } of diagnostics) {
      const place = splitPointer(`/${path}`).reduce((value, key) => value[key], { description: "", ...tool });
      expect(place !== undefined && hint.length > 0 && named === target, path).toBe(true);
    }
  }
  expect(tools).toEqual(before);
});
