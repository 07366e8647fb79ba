import { expect, test } from "vitest";
import { RENDER_TARGETS, renderInputSchema, renderOutputSchema, renderTool, renderToolsList } from "../src/index.ts";

const PREFIX = "mcp__trains__";
const schema = { type: "object", properties: { stop: { type: "string" } }, required: ["stop"] };
const tool = { name: "depart", description: "Next train.", inputSchema: schema };

test("ChatGPT is the default, and a list is its tools' texts", () => {
  const text = "Next train.\n\n```ts\nmcp__trains__depart(args: { stop: string }): Promise<unknown>;\n```";
  expect(renderTool(tool, { prefix: PREFIX })).toEqual({ name: "mcp__trains__depart", text, diagnostics: [] });
  expect(renderToolsList({ tools: [tool, tool] }, PREFIX)).toBe(`${text}\n\n${text}\n`);
});

test("one schema renders as an input or as an output", () => {
  const array = { type: "array" };
  expect([renderInputSchema(array), renderOutputSchema(array)]).toEqual(["any[]", "{ [key: string]: any }"]);
});

test.each(["", "trains", "mcp__trains", "trains__", "mcp__", undefined])("the prefix %j is refused", (prefix) => {
  expect(() => renderToolsList({ tools: [] }, prefix)).toThrow('like "mcp__my_connector__"');
  expect(() => renderToolsList({ tools: [] }, prefix, { target: "codex" })).toThrow(TypeError);
  expect(renderToolsList({ tools: [] }, prefix, { target: "harmony" })).toBe("# Tools\n\n## functions\n");
});

test("an unknown target and a missing list are refused", () => {
  expect(() => renderTool(tool, { target: "constructor" })).toThrow("Use one of chatgpt, codex, harmony.");
  expect(() => renderToolsList([tool], PREFIX)).toThrow("{ tools: [...] }");
});

test.each(RENDER_TARGETS)("%s takes a Tool like an MCP definition, and needs no prefix", (target) => {
  const rendered = renderTool({ name: "depart", description: "Next train.", parameters: schema }, { target });
  expect(rendered).toEqual(renderTool(tool, { target }));
  expect(rendered.name).toBe("depart");
});

test.each(RENDER_TARGETS)("%s leaves out bad tools, says why, and shows the rest", (target) => {
  const circular = { type: "object", properties: {} };
  circular.properties.self = circular;
  const bad = [null, { inputSchema: schema }, { name: "a", inputSchema: 5 }, { name: "b", inputSchema: circular }];
  const found = [];
  const text = renderToolsList({ tools: [...bad, tool] }, PREFIX, { target, onDiagnostic: (it) => found.push(it) });
  expect(text).toBe(renderToolsList({ tools: [tool] }, PREFIX, { target }));
  expect(found.map(({ severity, code, path }) => `${severity} ${code} ${path}`)).toEqual([
    "error dropped_tool tools[0].name",
    "error dropped_tool tools[1].name",
    "error dropped_tool tools[2].inputSchema",
    "error dropped_tool tools[3].inputSchema/properties/self",
  ]);
});

test("only Harmony shows a tool without an input schema", () => {
  const texts = RENDER_TARGETS.map((target) => renderTool({ name: "now" }, { target }).text);
  expect(texts).toEqual([undefined, undefined, "type now = () => any;"]);
});

test("Codex drops a tool whose description is no string, and the others show it without one", () => {
  const texts = RENDER_TARGETS.map((target) => renderTool({ ...tool, description: 5 }, { target }).text?.slice(0, 5));
  expect(texts).toEqual(["```ts", undefined, "type "]);
});

test("Codex keeps the first tool of a name", () => {
  const list = (...tools) => renderToolsList({ tools }, PREFIX, { target: "codex" });
  expect(list(tool, { ...tool, description: "Again." })).toBe(list(tool));
});
