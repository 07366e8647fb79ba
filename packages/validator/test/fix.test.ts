import { readFileSync } from "node:fs";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, test } from "vitest";
import { FIXES } from "../src/fixes/index.ts";
import { fixToolsList } from "../src/index.ts";
import { DRAFT_4, DRAFT_7, NULL, NUMBER, object, STRING, times, tool } from "./schemas.ts";

const fix = (schema, ...targets) => fixToolsList({ tools: [tool(schema)] }, { targets });
const fixed = (schema, ...targets) => fix(schema, ...targets).tools[0].inputSchema;
const ref = (name, place = "$defs") => ({ $ref: `#/${place}/${name}` });
const array = (keywords) => ({ type: "array", ...keywords });
const variant = (kind) => object({ kind: { const: kind } }, { required: ["kind"], additionalProperties: false });

test.each([
  ["openai", array(), array({ items: {} })],
  ["chatgpt", array({ items: [NUMBER, NUMBER], additionalItems: false }), array({ items: NUMBER, maxItems: 2 })],
  ["codex", array({ prefixItems: [NUMBER, NUMBER], maxItems: 2 }), array({ items: NUMBER, maxItems: 2 })],
  ["chatgpt", array({ items: [NUMBER, NUMBER] }), array({ prefixItems: [NUMBER, NUMBER] })],
  ["chatgpt", array({ items: [NUMBER], additionalItems: STRING }), array({ prefixItems: [NUMBER], items: STRING })],
  ["anthropic", { minimum: 1, exclusiveMinimum: true }, { exclusiveMinimum: 1 }],
  ["chatgpt", { type: ["string", "string"] }, { type: ["string"] }],
  ["mcp", true, {}],
  ["gemini", { enum: ["up", "down"] }, { type: "string", enum: ["up", "down"] }],
  ["harmony", { const: "on" }, { type: "string", enum: ["on"] }],
  ["gemini", { type: "integer", exclusiveMinimum: 0 }, { type: "integer", minimum: 1 }],
  ["gemini", { type: "object", propertyNames: STRING, additionalProperties: {} }, { type: "object" }],
  ["gemini", { type: ["integer", "null"] }, { anyOf: [{ type: "integer" }, { type: "null" }] }],
  ["gemini", { type: ["string", "number"], minimum: 1 }, { anyOf: [STRING, { type: "number", minimum: 1 }] }],
  ["harmony", { anyOf: [STRING, NULL], default: null }, { type: ["string", "null"], default: null }],
  ["codex", { type: "string", nullable: true }, { type: ["string", "null"] }],
  ["harmony", { anyOf: [STRING, NUMBER] }, { oneOf: [STRING, NUMBER] }],
  ["openai-strict", { oneOf: [variant("a"), variant("b")] }, { anyOf: [variant("a"), variant("b")] }],
  ["harmony", { allOf: [STRING], description: "A name." }, { type: "string", description: "A name." }],
])("for %s, %j becomes %j", (target, before, after) => {
  expect(fixed(object({ a: before }), target)).toEqual(object({ a: after }));
});

test.each([
  ["members that overlap", "harmony", object({ a: { anyOf: [NUMBER, { type: "integer" }] } })],
  ["an array whose items would count as evaluated", "openai", object({ a: array({ unevaluatedItems: false }) })],
  ["a list of types whose enum leaves null out", "gemini", object({ a: { type: ["string", "null"], enum: ["x"] } })],
  ["a recursive reference", "harmony", object({ a: ref("N") }, { $defs: { N: object({ next: ref("N") }) } })],
  [
    "a reference with a bound beside it",
    "harmony",
    object({ a: { ...ref("N"), minimum: 1 } }, { $defs: { N: NUMBER } }),
  ],
  ["a schema that no target minds", "mcp", object({ a: ref("N", "definitions") }, { definitions: { N: array() } })],
  [
    "a draft that ignores a keyword which 2020-12 would not",
    "chatgpt",
    object({ a: array({ items: [NUMBER, STRING] }) }, { $schema: DRAFT_7, unevaluatedProperties: false }),
  ],
])("leaves %s alone", (_case, target, schema) => {
  expect(fix(schema, target)).toEqual({ tools: [tool(schema)], changes: [] });
});

test("inlines the references that a target would lose, and lists each change", () => {
  const $defs = { Book: object({ author: { ...ref("Name"), description: "Who wrote it." } }), Name: STRING };
  const { tools, changes } = fix(object({ book: ref("Book") }, { $defs }), "chatgpt");
  const Book = object({ author: { type: "string", description: "Who wrote it." } });
  expect(tools[0].inputSchema).toEqual(object({ book: ref("Book") }, { $defs: { Book } }));
  expect(changes).toMatchObject([
    { tool: "t", code: "inlined_ref", path: "tools[0].inputSchema/$defs/Book/properties/author" },
    { tool: "t", code: "removed_definition", path: "tools[0].inputSchema/$defs/Name" },
  ]);
});

test("moves definitions to where ChatGPT follows them, even recursive ones", () => {
  const tree = (place) => object({ a: ref("N", place) }, { [place]: { N: object({ next: ref("N", place) }) } });
  expect(fixed(tree("definitions"), "chatgpt")).toEqual(tree("$defs"));
});

test("gives a root that is a reference its type", () => {
  expect(fixed({ ...ref("A"), $defs: { A: object({ a: STRING }) } }, "mcp")).toEqual(object({ a: STRING }));
});

test("changes the dialect together with all of its forms", () => {
  const before = object(
    { a: array({ items: [{ maximum: 1, exclusiveMaximum: true }, STRING], additionalItems: false }) },
    { $schema: DRAFT_4, dependencies: { a: ["b"] } },
  );
  expect(fixed(before, "chatgpt")).toEqual(
    object(
      { a: array({ prefixItems: [{ exclusiveMaximum: 1 }, STRING], maxItems: 2 }) },
      { dependentRequired: { a: ["b"] } },
    ),
  );
});

test("makes no change that is worse for another requested target", () => {
  const schema = object({ a: { anyOf: [STRING, NUMBER] } });
  expect(fix(schema, "harmony").changes).toHaveLength(1);
  expect(fix(schema, "harmony", "openai-strict").changes).toEqual([]);
});

test("does not inline a schema into Codex's compaction", () => {
  const properties = Object.fromEntries(times(8, (index) => [`p${index}`, ref("Long")]));
  const schema = object(properties, { $defs: { Long: { type: "string", description: "Long. ".repeat(200) } } });
  expect(JSON.stringify(fixed(schema, "harmony")).length).toBeGreaterThan(5_000);
  expect(JSON.stringify(fixed(schema, "harmony", "codex")).length).toBeLessThan(5_000);
});

test("keeps a tool's spelling, fields and methods, and leaves the input untouched", () => {
  class Counter {
    name = "count";
    namespace = "math";
    parameters = Object.freeze({ type: "object" });
    execute() {
      return 1;
    }
  }
  const { tools } = fixToolsList(
    { tools: Object.freeze([Object.freeze(new Counter()), null]) },
    { targets: ["openai"] },
  );
  expect(tools).toEqual([{ name: "count", namespace: "math", parameters: object({}) }, null]);
  expect(tools[0].execute()).toBe(1);
});

test("treats __proto__ as any other key", () => {
  const schema = JSON.parse('{"type":"object","properties":{"__proto__":{"type":"array"}}}');
  expect(JSON.stringify(fixed(schema, "openai").properties)).toBe('{"__proto__":{"type":"array","items":{}}}');
});

test.each([
  ["a chain of 10,000 references", 10_000, (next) => next],
  ["a chain of 3,000 objects", 3_000, (next) => object({ a: next })],
  ["references that double 40 times", 40, (next) => object({ a: next, b: next })],
])("stays within bounds on %s", (_case, length, link) => {
  const $defs = Object.fromEntries(times(length, (index) => [`D${index}`, link(ref(`D${index + 1}`))]));
  const schema = object({ a: ref("D0") }, { $defs: { ...$defs, [`D${length}`]: STRING } });
  const size = JSON.stringify(fixed(schema, "chatgpt", "gemini")).length;
  expect(size).toBeLessThanOrEqual(Math.max(JSON.stringify(schema).length, 64_000));
});

test("the wiki lists every fix", () => {
  const page = readFileSync(fromRoot("wiki/reference/codes.md"), "utf8");
  expect(FIXES.filter(({ code }) => !page.includes(`\`${code}\``))).toEqual([]);
});

test.each([[{}], [{ Unused: STRING }]])("leaves Gemini no definitions that nothing uses: %j", ($defs) => {
  const { tools } = fixToolsList(
    { tools: [tool(object({ a: { type: "array" } }, { $defs }))] },
    { targets: ["gemini"] },
  );
  expect(tools[0].inputSchema).toEqual(object({ a: { type: "array", items: {} } }));
});
