import { fieldCase, hasReferenceData, readReference, realServers } from "@toolshape/testing/reference-data";
import { describe, expect, test } from "vitest";
import { diffToolsLists, fixToolsList, isMinor, validateToolsList } from "../src/index.ts";
import { issuesOf, times } from "./schemas.ts";

const ROOT = "tools[0].inputSchema";
const notable = (tools, target) => issuesOf(tools, target).filter((issue) => !isMinor(issue));

describe.skipIf(!hasReferenceData)("what ChatGPT did with odd tools", () => {
  const probes = hasReferenceData ? JSON.parse(readReference("chatgpt/ingestion.json")) : [];
  const DEGRADED = {
    input_contradictory_allof: ["unsatisfiable_schema", `${ROOT}/properties/value`],
    input_recursive_ref_valid: ["lost_type", `${ROOT}/$defs/node/properties/child`],
    input_invalid_empty_enum: ["compile_error", `${ROOT}/properties/value/enum`],
    input_unresolved_ref: ["unresolved_ref", `${ROOT}/properties/value/$ref`],
    output_invalid_pattern_syntax: ["invalid_regex", "tools[0].outputSchema/properties/value/pattern"],
    output_unresolved_ref: ["unresolved_ref", "tools[0].outputSchema/properties/value/$ref"],
    output_contradictory_allof: ["unsatisfiable_schema", "tools[0].outputSchema/properties/value"],
  };

  test("each tool gets the observed verdict, and one that was not presented the meta-schema's", () => {
    const verdicts = probes.map(({ name, tool }) => [name, validateToolsList({ tools: [tool] }).valid]);
    expect(verdicts).toEqual(probes.map(({ name, observed }) => [name, observed === "accepted"]));
    expect(verdicts).toHaveLength(43);
  });

  test("each accepted tool has a warning at the place that degraded, or none", () => {
    for (const { name, tool } of probes.filter(({ observed }) => observed === "accepted")) {
      const warnings = notable([tool], "chatgpt").map(({ code, path }) => [code, path]);
      if (DEGRADED[name]) expect(warnings, name).toContainEqual(DEGRADED[name]);
      else expect(warnings, name).toEqual([]);
    }
  });
});

describe.skipIf(!hasReferenceData)("faults that users reported", () => {
  const toolsOf = (kind) => fieldCase("providers", kind).tools.map((tool) => ({ description: "A tool.", ...tool }));
  const finding = (severity, path, words) => ({ severity, path: ROOT + path, text: expect.stringMatching(words) });

  test.each([
    ["openai-array-items", "openai", [finding("error", "/properties/ids", 'Add "items"')]],
    ["openai-object-properties", "openai", [finding("error", "", '"properties"')]],
    ["openai-root-union", "openai", [finding("error", "", '"not"')]],
    ["anthropic-root-union", "anthropic", [finding("error", "", '"anyOf"')]],
    ["anthropic-root-union", "openai", [finding("error", "", '"anyOf"')]],
    [
      "chatgpt-tuple",
      "chatgpt",
      [finding("error", "/properties/xy/items", 'one "items".*"minItems" and "maxItems" 2')],
    ],
    ["openai-regex-unicode", "openai", [finding("error", "/properties/w/pattern", /\\p/)]],
    ["openai-regex-lookaround", "openai", [finding("warning", "/properties/u/pattern", "lookaround")]],
    ["openai-strict", "openai", []],
    [
      "openai-strict",
      "openai-strict",
      [
        finding("error", "", "additionalProperties"),
        finding("error", "/properties/link/format", '"uri"'),
        finding("error", "/properties/max", '"required"'),
      ],
    ],
    ["gemini-unknown-keyword", "gemini", [finding("error", "/additionalProperties", "no field")]],
    [
      "gemini-type-list-enum",
      "gemini",
      [
        finding("error", "/properties/a/type", '"nullable": true'),
        finding("error", "/properties/b", '"type": "string"'),
      ],
    ],
  ])("%s for %s", (kind, target, expected) => {
    const found = notable(toolsOf(kind), target);
    expect(found.map(({ severity, path, message, hint }) => ({ severity, path, text: `${message} ${hint}` }))).toEqual(
      expected,
    );
  });

  test("a nested union is not flagged", () => {
    const [{ inputSchema, ...rest }] = toolsOf("anthropic-root-union");
    const tools = [{ ...rest, inputSchema: { type: "object", properties: { inner: inputSchema } } }];
    expect([...notable(tools, "anthropic"), ...notable(tools, "openai")]).toEqual([]);
  });

  test.each([
    ["openai-object-properties", "openai", {}],
    [
      "gemini-type-list-enum",
      "gemini",
      { a: { anyOf: [{ type: "integer" }, { type: "null" }] }, b: { type: "string", enum: ["up", "down"] } },
    ],
  ])("%s is fixed", (kind, target, properties) => {
    const { tools } = fixToolsList({ tools: toolsOf(kind) }, { targets: [target] });
    expect(tools[0].inputSchema.properties).toEqual(properties);
    expect(notable(tools, target)).toEqual([]);
  });

  test("codex-compaction names the budget", () => {
    const tools = toolsOf("codex-compaction");
    const { items } = tools[0].inputSchema.properties.steps;
    items.oneOf = times(40, (index) =>
      items.oneOf.map((member) => ({ ...member, properties: { ...member.properties, op: { const: `op${index}` } } })),
    ).flat();
    const found = notable(tools, "codex");
    expect(found[0]).toMatchObject({ severity: "warning", message: expect.stringContaining("5,000 bytes") });
    expect(found.map(({ code }) => code)).toContain("lost_type");
  });
});

describe.skipIf(!hasReferenceData)("real servers", () => {
  const servers = realServers();
  const tools = servers.flatMap((server) => server.tools);
  const fixed = fixToolsList({ tools });
  const [before, after] = [tools, fixed.tools].map((list) =>
    Object.groupBy(notable(list, "chatgpt"), ({ code }) => code),
  );

  test("mcp, chatgpt, openai and anthropic refuse none of their tools", () => {
    const targets = ["mcp", "chatgpt", "openai", "anthropic"];
    const verdicts = servers.flatMap((server) => validateToolsList(server, { targets }).tools);
    expect(verdicts.filter(({ valid }) => !valid)).toEqual([]);
  });

  test("fixing mends the lists under items that ChatGPT may refuse", () => {
    expect([before.invalid_schema.length, after.invalid_schema]).toEqual([31, undefined]);
  });

  test("fixing them for ChatGPT leaves fewer lost types, and nothing more to fix", () => {
    expect(after.lost_type.length).toBeLessThan(before.lost_type.length / 4);
    expect(fixToolsList(fixed).changes).toEqual([]);
  });

  test("the lossless fixes change no value that they take or give", () => {
    const others = ["gemini", "openai-strict"].map((target) => fixToolsList({ tools }, { targets: [target] }));
    for (const list of [fixed, ...others]) {
      expect(diffToolsLists({ tools }, list).changes.filter(({ code }) => code !== "description_changed")).toEqual([]);
    }
  });
});
