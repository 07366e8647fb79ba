import { hasReferenceData, readReference, realServers } from "@toolshape/testing/reference-data";
import { describe, expect, test } from "vitest";
import { renderInputSchema, renderOutputSchema, renderTool, renderToolsList } from "../src/index.ts";

const readJson = (path) => JSON.parse(readReference(path));

describe.skipIf(!hasReferenceData)("ChatGPT's captures", () => {
  test("the probe is reproduced whole, and none of it is called unverified", () => {
    const codes = new Set();
    const text = renderToolsList({ tools: readJson("chatgpt/probe.json") }, "mcp__test_openai_typescript__", {
      onDiagnostic: ({ code }) => codes.add(code),
    });
    expect(text).toBe(readReference("chatgpt/probe.md"));
    expect(codes).not.toContain("unverified");
  });

  test("odd tools are shown or refused as observed", () => {
    for (const { name, target, tool, observed, rendered } of readJson("chatgpt/ingestion.json")) {
      const { text, diagnostics } = renderTool(tool);
      expect(text !== undefined, name).toBe(observed === "accepted");
      expect(
        diagnostics.some(({ code }) => code === "dropped_tool"),
        name,
      ).toBe(observed !== "accepted");
      if (rendered === undefined) continue;
      const type = target === "input" ? renderInputSchema(tool.inputSchema) : renderOutputSchema(tool.outputSchema);
      expect(type, name).toBe(rendered);
    }
  });

  test("the shell server's type bodies", () => {
    const bodies = readReference("chatgpt/shell-server.txt").matchAll(/^type (\w+) = \((?:_: (.*?))?\) => any;$/gms);
    const tools = readJson("chatgpt/shell-server.json");
    expect(tools.map(({ name, inputSchema }) => [name, renderInputSchema(inputSchema)])).toEqual(
      Array.from(bodies, ([, name, body = "object"]) => [name, body]),
    );
  });
});

// JSON.parse forgets the order of integer-like keys, and that 1.0 was not written 1.
const AS_PARSED = {
  codex: (text) => text.replaceAll('"a" | 1.0 |', '"a" | 1 |'),
  harmony: (text) => text.replace(/(z\?: string,\n.*\n.*\n)(10\?: string,\n)(2\?: string,\n)/, "$3$2$1"),
};

describe.skipIf(!hasReferenceData)("recordings", () => {
  const lists = hasReferenceData
    ? [
        ...realServers(),
        { name: "probe", tools: readJson("chatgpt/probe.json") },
        { name: "edges", tools: readJson("edges.json").tools },
      ]
    : [];
  const expected = (target, name, text) => (name === "edges" ? AS_PARSED[target](text) : text);

  test.each(lists)("Codex: $name", ({ name, tools }) => {
    const { prefix, tools: recorded } = readJson(`codex/${name}.json`);
    const text = recorded.map((tool) => `${tool.text}\n`).join("\n");
    expect(renderToolsList({ tools }, prefix, { target: "codex" })).toBe(expected("codex", name, text));
  });

  test.each(lists)("Harmony: $name", ({ name, tools }) => {
    const text = readReference(`harmony/${name}.txt`);
    expect(renderToolsList({ tools }, "", { target: "harmony" })).toBe(expected("harmony", name, text));
  });
});
