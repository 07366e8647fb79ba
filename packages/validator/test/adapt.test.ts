import { callTool } from "@toolshape/schema-ast";
import { newCallRecord } from "@toolshape/schema-ast/internal";
import { describe, expect, test, vi } from "vitest";
import { adaptTools, adaptToolsList, validateToolsList } from "../src/index.ts";
import { listOf } from "./adapt-support.ts";
import { closed, DRAFT_7, NULL, NUMBER, STRING, times } from "./schemas.ts";

const object = (properties, required = [], more = {}) => ({ type: "object", properties, required, ...more });
const MAP = { type: "object", additionalProperties: NUMBER };

test("a constraint on the wrong type is said in words", () => {
  const { tools, changes } = adaptToolsList(listOf(closed({ a: { ...STRING, minimum: 1 } }, { $comment: "" })), {
    target: "gemini",
  });
  expect(tools[0].inputSchema.properties.a).toEqual({ ...STRING, description: "(minimum: 1)" });
  expect(changes).toMatchObject([{ code: "moved_to_description" }]);
});

test("for Claude's clients, an output schema loses its older draft", () => {
  const outputSchema = closed({ a: STRING });
  const tools = [{ name: "t", inputSchema: closed({}), outputSchema: { ...outputSchema, $schema: DRAFT_7 } }];
  expect(adaptToolsList({ tools }, { target: "anthropic" }).tools[0].outputSchema).toEqual(outputSchema);
});

function adapt(inputSchema, target = "openai-strict") {
  const { tools, changes, restore } = adaptToolsList(listOf(inputSchema), { target });
  const issues = validateToolsList({ tools }, { targets: [target] }).tools[0].issues;
  expect(issues.filter(({ severity }) => severity === "error")).toEqual([]);
  return { schema: tools[0].inputSchema, changes, restore: (args) => restore("t", args).args };
}

describe("adaptToolsList", () => {
  test("leaves a tool that the target takes as it is, and never changes its input", () => {
    const list = listOf(closed({ a: STRING }));
    expect(adaptToolsList(list, { target: "openai-strict" })).toMatchObject({ changes: [], withoutStrict: [] });
    expect(adaptToolsList(list, { target: "openai-strict" }).tools[0]).toBe(list.tools[0]);
    const before = structuredClone(list);
    adaptToolsList(list, { target: "gemini" });
    expect(list).toEqual(before);
  });

  test("closes objects, makes optional properties nullable and moves constraints into words", () => {
    const { schema, changes, restore } = adapt(
      object({ link: { type: "string", format: "uri", description: "Where." } }),
    );
    expect(schema).toEqual(closed({ link: { type: ["string", "null"], description: 'Where. (format: "uri")' } }));
    expect(changes.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "nullable_optional tools[0].inputSchema/properties/link",
      "moved_to_description tools[0].inputSchema/properties/link",
      "closed_object tools[0].inputSchema",
    ]);
    expect(restore({ link: null })).toEqual({});
  });

  test("keeps null apart from absent", () => {
    const { schema, restore } = adapt(object({ due: { anyOf: [STRING, NULL] }, note: STRING }));
    expect(schema.properties.due.description).toBe('To leave it out, send {"omitted":true}.');
    expect(restore({ due: null, note: null })).toEqual({ due: null });
    expect(restore({ due: { omitted: true }, note: "x" })).toEqual({ note: "x" });
  });

  test("sends a map as JSON text with its shape, and keeps its long integers", () => {
    const { schema, restore } = adapt(object({ ids: MAP }, ["ids"]));
    expect(schema.properties.ids).toEqual({
      type: "string",
      description: `JSON text that fits ${JSON.stringify(MAP)}`,
    });
    expect(restore({ ids: '{"a":1234567890123456789}' })).toEqual({ ids: { a: 1234567890123456789n } });
  });

  test("keeps a string apart from JSON text, and declared properties from others", () => {
    const { restore } = adapt(object({ v: { anyOf: [STRING, MAP] } }, ["v"], { additionalProperties: true }));
    expect(restore({ v: '{"a":1}', additional_properties: null })).toEqual({ v: '{"a":1}' });
    expect(restore({ v: { json: '{"a":1}' }, additional_properties: '{"w":2}' })).toEqual({ v: { a: 1 }, w: 2 });
  });

  test("wraps a root union, but merges one that only says which properties go together", () => {
    const member = (op, more) => object({ op: { const: op }, ...more }, ["op"]);
    const wrapped = adapt({ oneOf: [member("move", { to: STRING }), member("drop")] });
    expect(wrapped.restore({ input: { op: "move", to: null } })).toEqual({ op: "move" });
    const either = { anyOf: [{ required: ["id"] }, { required: ["slug"] }] };
    const merged = adapt(object({ id: NUMBER, slug: STRING }, [], either), "anthropic");
    expect(merged.schema).toMatchObject({
      properties: { id: NUMBER },
      description: expect.stringContaining('["slug"]'),
    });
  });

  test("renames tools and properties, whatever else is in the list", () => {
    const inputSchema = object({ "first-name": STRING, first_name: STRING });
    const names = ["1 a/b", "_1_a_b", "x".repeat(200), "x".repeat(201)];
    const list = [...names.map((name) => ({ name })), { name: "r", namespace: "a" }, { name: "r", namespace: "b" }];
    const { tools, restore } = adaptToolsList(
      { tools: list.map((tool) => ({ ...tool, inputSchema })) },
      { target: "gemini" },
    );
    expect(validateToolsList({ tools }, { targets: ["gemini"] }).valid).toBe(true);
    expect(tools.map(({ name }) => restore(name, {}))).toEqual(list.map((tool) => ({ ...tool, args: {} })));
    const [renamed] = Object.keys(tools[0].inputSchema.properties);
    expect(restore("b__r", { [renamed]: "a", first_name: "b" }).args).toEqual({ "first-name": "a", first_name: "b" });
  });

  test("names the tools to send without strict", () => {
    const optional = (count) => object(Object.fromEntries(times(count, (index) => [`p${index}`, STRING])));
    const tools = [20, 5, 4, ...times(20, () => 0)].map((count, index) => ({
      name: `t${index}`,
      inputSchema: optional(count),
    }));
    const adapted = adaptToolsList({ tools }, { target: "anthropic-strict" });
    expect(adapted.withoutStrict).toEqual(["t1", "t21", "t22"]);
    const strict = adapted.tools.filter(({ name }) => !adapted.withoutStrict.includes(name));
    expect(validateToolsList({ tools: strict }, { targets: ["anthropic-strict"] }).valid).toBe(true);
  });

  const doubling = Object.fromEntries(
    times(40, (index) => [index, object({ a: { $ref: `#/$defs/${index + 1}` }, b: { $ref: `#/$defs/${index + 1}` } })]),
  );
  const chain = Object.fromEntries(
    times(5_000, (index) => [index, { type: "array", items: { $ref: `#/$defs/${index + 1}` } }]),
  );
  test.each([
    ["references that double", "gemini", { $ref: "#/$defs/0", $defs: { ...doubling, 40: STRING } }],
    [
      "a chain of references",
      "openai-strict",
      object({ a: { $ref: "#/$defs/0" } }, [], { $defs: { ...chain, 5000: STRING } }),
    ],
    [
      "unions that multiply",
      "gemini",
      object({ a: { allOf: times(40, (index) => ({ anyOf: [{ minimum: index }, NUMBER] })) } }),
    ],
    [
      "deep objects",
      "openai-strict",
      times(30, String).reduce((inner) => object({ inner, note: { type: ["string", "null"] } }), STRING),
    ],
    ["a long enum", "openai-strict", object({ a: { enum: times(2_000, String) } })],
    ["many properties", "openai-strict", object(Object.fromEntries(times(6_000, (index) => [`p${index}`, STRING])))],
    ["recursion", "anthropic-strict", object({ children: { type: "array", items: { $ref: "#" } } })],
  ])("fits %s into what %s takes", (_case, target, inputSchema) => {
    const { schema } = adapt(inputSchema, target);
    expect(JSON.stringify(schema).length).toBeLessThan(40 * JSON.stringify(inputSchema).length);
  });

  test("passes over what is no tool, and refuses an unknown target", () => {
    const { tools, changes } = adaptToolsList(
      { tools: [null, { name: "t", inputSchema: 5 }, { name: "u" }] },
      { target: "openai" },
    );
    expect(tools).toMatchObject([null, { inputSchema: 5 }, { inputSchema: { type: "object", properties: {} } }]);
    expect(changes[0]).toMatchObject({ tool: "t", code: "not_adapted" });
    expect(() => adaptToolsList({ tools: [] }, { target: "claude" })).toThrow('no target named "claude"');
  });
});

describe("adaptTools", () => {
  const parameters = object(
    { "first-name": { type: "string", minLength: 2 }, scores: MAP, extra: {} },
    ["first-name"],
    {
      additionalProperties: false,
    },
  );
  const adapted = (fields) =>
    adaptTools([{ name: "t", description: "", parameters, execute: (args) => args, ...fields }], {
      target: "gemini",
    })[0];

  test("restores, checks and calls", async () => {
    expect(await adapted({}).execute({ first_name: "Ada", scores: '{"a":"1"}' })).toEqual({
      "first-name": "Ada",
      scores: { a: 1 },
    });
  });

  test("asks for JSON text where that is what it lists", async () => {
    const tool = adapted({ parameters: { ...parameters, required: ["scores"] } });
    expect((await tool.validate({})).errors[0].message).toBe("missing; expected object, as JSON text");
    expect((await tool.validate({ scores: 5 })).errors[0].message).toBe("expected object, as JSON text");
  });

  test("gives feedback in the adapted names, and runs nothing", async () => {
    const execute = vi.fn();
    const tool = adapted({ execute });
    expect((await tool.validate({ scores: '{"a":"many"}', name: "Ada" })).feedback).toBe(`{
  "scores": "{\\"a\\":\\"many\\"}", // ❌ in this JSON text at /a: expected number
  "name": "Ada", // ❌ unexpected property; remove it, or use one of "first_name", "scores", "extra"
  "first_name": undefined // ❌ missing; expected string (length >= 2)
}`);
    const cutOff = tool.execute({ first_name: "Ada", extra: '{"amount":12' });
    await expect(cutOff).rejects.toMatchObject({
      effect: "none",
      message: expect.stringContaining("expected JSON text"),
    });
    expect(execute).not.toHaveBeenCalled();
  });

  test("gives the tool's own check and approval the original arguments", async () => {
    const validate = (args) => ({ success: true, data: { ...args, checked: true } });
    const needsApproval = vi.fn(() => false);
    const tool = adapted({ validate, needsApproval });
    const record = newCallRecord("1", tool, { first_name: "Ada" });
    await callTool(tool, record, { check: () => expect.fail() });
    expect(record.result).toEqual({ "first-name": "Ada", checked: true });
    expect(needsApproval).toHaveBeenCalledWith(record.result);
  });
});
