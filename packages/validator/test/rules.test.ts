import { generateTools } from "@toolshape/testing/generated-tools";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { isMinor, TARGETS, validateToolsList } from "../src/index.ts";
import { RULES } from "../src/rules/index.ts";
import { LOSSES } from "../src/rules/losses.ts";
import { closed, DRAFT_4, DRAFT_7, issuesOf, NULL, NUMBER, object, STRING, times, tool } from "./schemas.ts";

const input = (a, more) => tool(closed({ a }, more));
const open = (a) => tool(object({ a }));
const output = (a, more) => tool(closed({}), { outputSchema: object({ a }, more) });
const named = (name) => tool(object({ a: STRING }, { required: ["a"] }), { name });
const described = (description) => tool(closed({}), { description });
const hinted = (annotations) => tool(closed({}), { annotations });
const pattern = (source) => ({ type: "string", pattern: source });
const header = (name, type = "string") => ({ type, "x-mcp-header": name });
const nested = (depth) => (depth === 0 ? STRING : closed({ a: nested(depth - 1) }));
const words = (count, length) => times(count, (index) => String(index).padStart(length, "w"));
const properties = (count, schema) => Object.fromEntries(times(count, (index) => [`p${index}`, schema]));
const manyTools = (count) => times(count, (index) => tool(closed({}), { name: `t${index}` }));

const TUPLE = { type: "array", items: [NUMBER, STRING] };
const RECURSIVE = input({ $ref: "#/$defs/N" }, { $defs: { N: closed({ next: { $ref: "#/$defs/N" } }) } });
const A = "tools[0].inputSchema/properties/a";
const OUT = "tools[0].outputSchema/properties/a";
const UNDESCRIBED = "warning missing_description tools[0].description";
const ROOT = "tools[0].inputSchema";

/** A target, one tool or a list, and every finding that is not minor. */
const CASES = [
  ["mcp", null, "error invalid_tool tools[0].name"],
  ["chatgpt", { inputSchema: closed({}) }, "error invalid_tool tools[0].name"],
  ["gemini", tool(object({}), { description: 5 }), "error invalid_tool tools[0].description"],
  ["mcp", tool(closed({}), { description: null, outputSchema: null }), UNDESCRIBED],
  ["harmony", tool(nested(201)), `error unreadable_schema ${ROOT}${"/properties/a".repeat(200)}`],
  ["mcp", output(nested(200)), `error unreadable_schema ${OUT}${"/properties/a".repeat(199)}`],
  ["chatgpt", tool(undefined), `error invalid_input_root ${ROOT}`],
  ["openai", tool(undefined)],
  ["chatgpt", tool("text"), `error invalid_input_root ${ROOT}`],
  ["chatgpt", tool({ type: ["object"] }), `error invalid_input_root ${ROOT}`],
  ["mcp", tool(closed({}), { outputSchema: STRING }), "warning invalid_output_root tools[0].outputSchema"],
  ["mcp", input(true), `warning boolean_property ${A}`],
  ["mcp", input(object({ b: header("Region") }))],
  ["mcp", input(header("no spaces")), `error invalid_header ${A}/x-mcp-header`],
  ["mcp", input(header("N", "number")), `error invalid_header ${A}/x-mcp-header`],
  ["mcp", input({ items: header("N") }), `error invalid_header ${A}/items/x-mcp-header`],
  ["mcp", tool(object({ b: header("N"), a: header("n") })), `error invalid_header ${A}/x-mcp-header`],

  ["codex", [named("t"), named("t")], "error duplicate_name tools[1].name"],
  ["openai", [named("t"), { ...named("t"), namespace: "other" }]],
  ["codex", [named("a-b"), named("a_b")], "warning changed_name tools[0].name", "warning changed_name tools[1].name"],
  ["mcp", named("a b"), "warning invalid_name tools[0].name"],
  ["mcp", named("a.b")],
  ["openai", named("a.b"), "error invalid_name tools[0].name"],
  ["openai", named("n".repeat(64))],
  ["chatgpt", named("n".repeat(65)), "warning invalid_name tools[0].name"],
  ["anthropic", named("n".repeat(65)), "warning invalid_name tools[0].name"],
  ["anthropic", named("n".repeat(129)), "error invalid_name tools[0].name"],
  ["gemini", named("1st"), "error invalid_name tools[0].name"],

  ["chatgpt", input({ type: "text" }), `error invalid_schema ${A}/type`],
  ["anthropic", input({ type: "string", required: true }), `error invalid_schema ${A}/required`],
  ["chatgpt", input(STRING, { required: ["a", "a"] }), `error invalid_schema ${ROOT}/required`],
  ["mcp", output({ anyOf: [] }), `error invalid_schema ${OUT}/anyOf`],
  ["anthropic", output({ type: "text" })],
  ["anthropic", input({ type: "string", nullable: "yes" })],
  ["chatgpt", tool(closed({}), { outputSchema: 5 }), "error invalid_schema tools[0].outputSchema"],
  ["chatgpt", input(STRING, { $schema: DRAFT_7 })],
  ["chatgpt", input(TUPLE, { $schema: DRAFT_7 }), `error invalid_schema ${A}/items`],
  ["anthropic", input({ minimum: 0, exclusiveMinimum: true }), `error invalid_schema ${A}/exclusiveMinimum`],
  ["anthropic", input({ $id: "#/properties/a" }), `error invalid_schema ${A}/$id`],
  ["chatgpt", output(TUPLE, { $schema: DRAFT_7 }), `warning invalid_schema ${OUT}/items`, `warning lost_type ${OUT}`],
  ["chatgpt", output({ type: "text" }), `error invalid_schema ${OUT}/type`],
  ["mcp", input(TUPLE, { $schema: DRAFT_7 })],
  ["mcp", input(TUPLE), `error invalid_schema ${A}/items`],

  ["chatgpt", input(pattern("(")), `error invalid_regex ${A}/pattern`],
  ["openai", input({ patternProperties: { "a/(": {} } }), `error invalid_regex ${A}/patternProperties/a~1(`],
  ["chatgpt", input(pattern("(?i)(?P<word>[\\w-.]++)"))],
  ["chatgpt", output(pattern("(")), `warning invalid_regex ${OUT}/pattern`],
  ["anthropic", input(pattern("(")), `warning invalid_regex ${A}/pattern`],
  ["mcp", output(pattern("\\_")), `error invalid_regex ${OUT}/pattern`],
  ["openai", input({ $ref: "#/$defs/Gone" }), `warning unresolved_ref ${A}/$ref`],
  ["mcp", input({ $ref: "#/$defs/Gone" }), `warning unresolved_ref ${A}/$ref`],
  ["mcp", output({ $ref: "#/$defs/Gone" }), `error unresolved_ref ${OUT}/$ref`],
  ["mcp", output(STRING, { $defs: { Unused: { $ref: "#/$defs/Gone" } } })],
  ["chatgpt", input({ enum: [] }), `warning compile_error ${A}/enum`],
  ["mcp", output({ nullable: true }), `error compile_error ${OUT}/nullable`],
  ["anthropic", output(STRING, { $schema: DRAFT_7 }), "warning unsupported_dialect tools[0].outputSchema/$schema"],
  ["mcp", output(STRING, { $schema: DRAFT_4 }), "warning unsupported_dialect tools[0].outputSchema/$schema"],

  ["openai", input({ type: ["array", "null"] }), `error missing_items ${A}`],
  ["openai", tool({ type: "object" }), `error missing_properties ${ROOT}`],
  ["openai", input(STRING, { not: { required: ["b"] } }), `error root_keyword ${ROOT}`],
  ["openai", input(pattern("[\\p{L}]")), `error unsupported_regex ${A}/pattern`],
  ["openai", input(pattern("(?<!a)b")), `warning unsupported_regex ${A}/pattern`],
  ["openai", input(pattern("\\\\p{2}[(?=]\\(?=(?<name>a)"))],

  ["openai-strict", input(object({})), `error open_object ${A}`],
  ["openai-strict", input(STRING, { required: [] }), `error optional_property ${A}`],
  ["openai-strict", input({ type: "string", format: "uri" }), `error unsupported_format ${A}/format`],
  ["openai-strict", input({ allOf: [STRING] }), `error unsupported_keyword ${A}/allOf`],
  ["openai-strict", input({ oneOf: [STRING] }), `error unsupported_keyword ${A}/oneOf`],
  ["openai-strict", input({ type: "string", minLength: 1 }), `warning unsupported_keyword ${A}/minLength`],
  ["openai-strict", RECURSIVE],
  ["openai-strict", tool(nested(10))],
  ["openai-strict", tool(nested(11)), `error schema_too_large ${ROOT}${"/properties/a".repeat(10)}`],
  ["openai-strict", tool(closed(properties(5_001, STRING))), `error schema_too_large ${ROOT}`],
  ["openai-strict", input({ enum: words(1_001, 4) }), `error schema_too_large ${ROOT}`],
  ["openai-strict", input({ enum: words(200, 601) }), `error schema_too_large ${ROOT}`],
  ["openai-strict", input({ enum: words(251, 60) }), `error schema_too_large ${A}/enum`],

  ["anthropic", input(STRING, { allOf: [{}] }), `error root_keyword ${ROOT}`],
  ["anthropic", input(STRING, { not: { required: ["b"] } })],
  ["anthropic", tool(object({ "ids[]": STRING })), `error invalid_property_name ${ROOT}/properties/ids[]`],
  ["anthropic", input(object({ "ids[]": STRING }))],
  ["anthropic", RECURSIVE, `warning recursive_ref ${ROOT}/$defs/N/properties/next/$ref`],

  ["anthropic-strict", RECURSIVE, `error recursive_ref ${ROOT}/$defs/N/properties/next/$ref`],
  ["anthropic-strict", input({ type: "string", format: "uri" })],
  ["anthropic-strict", input({ type: "string", format: "iri" }), `error unsupported_format ${A}/format`],
  ["anthropic-strict", input({ type: "number", minimum: 0 }), `error unsupported_keyword ${A}/minimum`],
  ["anthropic-strict", input({ type: "array", minItems: 2 }), `error unsupported_value ${A}/minItems`],
  ["anthropic-strict", input({ enum: [[1]] }), `error unsupported_value ${A}/enum`],
  ["anthropic-strict", input({ type: "string", anyOf: [{}] }), `error unsupported_composition ${A}/anyOf`],
  ["anthropic-strict", input({ allOf: [STRING, { anyOf: [{}] }] }), `error unsupported_composition ${A}/allOf`],
  ["anthropic-strict", input({ $ref: "other.json" }), `error unresolved_ref ${A}/$ref`],
  ["anthropic-strict", input(pattern("(a)\\1")), `error unsupported_regex ${A}/pattern`],
  ["anthropic-strict", input(pattern("[\\b]{1,100}"))],
  ["anthropic-strict", input(pattern("a{1,500}")), `warning unsupported_regex ${A}/pattern`],
  ["anthropic-strict", input(closed({})), `warning empty_object ${A}`],
  ["anthropic-strict", manyTools(21), "error request_too_large tools[20]"],
  ["anthropic-strict", tool(closed(properties(25, STRING), { required: [] })), "error request_too_large tools[0]"],
  ["anthropic-strict", tool(closed(properties(17, { anyOf: [STRING, NULL] }))), "error request_too_large tools[0]"],

  ["gemini", tool(object({ a: { const: 1 } })), `error unsupported_keyword ${A}/const`],
  ["gemini", tool(object({ a: { type: ["string", "null"] } })), `error unsupported_value ${A}/type`],
  ["gemini", tool(object({ a: { type: "integer", enum: [1] } })), `error unsupported_value ${A}/enum`],
  ["gemini", tool(object({ a: true })), `error unsupported_value ${A}`],
  ["gemini", tool(object({ a: { enum: ["x"] } })), `error missing_type ${A}`],
  ["gemini", tool(object({ a: { required: ["x"] } })), `error missing_type ${A}`],
  ["gemini", tool(object({ "a-b": STRING })), `error invalid_property_name ${A}-b`],
  ["gemini", times(129, (index) => tool(undefined, { name: `t${index}` })), "warning request_too_large tools[128]"],

  ["chatgpt", input({ allOf: [STRING, NUMBER] }), `warning unsatisfiable_schema ${A}`],
  ["chatgpt", input({ allOf: [{ type: "integer" }, NUMBER] })],
  ["mcp", input({ minimum: 2, maximum: 1 }), `warning unsatisfiable_schema ${A}`],
  ["mcp", input(STRING, { required: ["b"] }), `warning unsatisfiable_schema ${ROOT}/required`],

  ["openai", tool(closed({}), { description: "x".repeat(1_025) }), "warning invalid_description tools[0].description"],
  ["anthropic", described(""), "warning invalid_description tools[0].description", UNDESCRIBED],
  ["openai", manyTools(129), "warning request_too_large tools[128]"],
  ["openai-strict", input({ description: "Anything." }), `error missing_type ${A}`],
  ["openai-strict", input({ $ref: "#", description: "Again." }), `error unsupported_composition ${A}/$ref`],
  ["openai-strict", input({ $ref: "#/$defs/Gone" }), `error unresolved_ref ${A}/$ref`],
  ["openai-strict", input({ enum: ['5"'] }), `error unsupported_value ${A}/enum`],
  ["gemini", open({ type: "array" }), `error missing_items ${A}`],
  ["gemini", open({ type: "string", format: "uri" }), `warning unsupported_format ${A}/format`],
  ["gemini", open({ type: "integer", format: "int64" })],
  ["gemini", open(object({})), `warning empty_object ${A}`],
  ["gemini", open({ type: "string", enum: ["", "a"] }), `error unsupported_value ${A}/enum`],
  ["gemini", open(object({ b: STRING }, { required: ["c"] })), `error undeclared_property ${A}/required`],
  ["gemini", open({ anyOf: [STRING, NUMBER], title: "A" }), `warning unsupported_composition ${A}/anyOf`],
  ["xai", input({ type: "string", enum: ["text/plain"] }), `error unsupported_value ${A}/enum`],
  ["xai", input(STRING, { oneOf: [{ required: ["a"] }] }), `error root_keyword ${ROOT}`],
  ["xai", input(pattern("^a$")), `warning unsupported_keyword ${A}/pattern`],
  ["moonshot", input({ type: "string", anyOf: [{ minLength: 1 }] }), `error unsupported_composition ${A}/anyOf`],
  ["moonshot", input({ anyOf: [STRING, NULL], description: "A name." })],
  ["moonshot", named("21st"), "error invalid_name tools[0].name"],
  ["llama.cpp", input(pattern("\\S")), `error unsupported_regex ${A}/pattern`],
  ["llama.cpp", input(pattern("^\\d+$")), `warning unsupported_regex ${A}/pattern`],
  ["llama.cpp", input(pattern("^[0-9]+$"))],
  ["llama.cpp", input({ type: "string", maxLength: 2_000 }), `error unsupported_value ${A}/maxLength`],
  ["llama.cpp", input(true), `error unsupported_value ${A}`],
  ["mcp", tool(JSON.parse(JSON.stringify(z.object({ a: z.string() })))), `error not_json_schema ${ROOT}`],
  ["mcp", tool(object({}), { execution: { taskSupport: "forbidden" } }), `warning empty_input ${ROOT}`],

  ["chatgpt", described(" \n"), UNDESCRIBED],
  [
    "chatgpt",
    hinted({ readOnlyHint: true, destructiveHint: true }),
    "warning contradictory_annotations tools[0].annotations",
  ],
  ["chatgpt", hinted({ readOnlyHint: true })],
  ["openai", described("Adds.\u{E0069}\u{E0067}"), "warning invisible_characters tools[0].description"],
  ["openai", described("Ad\u200Dds."), "warning invisible_characters tools[0].description"],
  ["mcp", input({ description: "A \u202Ename" }), `warning invisible_characters ${A}/description`],
  ["mcp", described("⚠️ 👩🏽‍💻 ❤️‍🔥 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿 می\u200Cخواهم क्\u200Dष é\u00A0\t\r\n")],

  ["harmony", input({ anyOf: [STRING, NULL] }), `warning lost_type ${A}`],
  ["codex", input(TUPLE), `error dropped_tool ${A}/items`],
];

describe("rules", () => {
  test.each(CASES)("%s, case %$", (target, tools, ...expected) => {
    const found = issuesOf([tools].flat(), target).filter((issue) => !isMinor(issue));
    expect(found.map(({ severity, code, path }) => `${severity} ${code} ${path}`)).toEqual(expected);
    for (const issue of found) expect(issue).toMatchObject({ target, hint: expect.stringMatching(/\.$/) });
  });

  test("Gemini refuses the 513th tool", () => {
    const { tools } = validateToolsList(
      { tools: times(513, (index) => ({ name: `t${index}` })) },
      { targets: ["gemini"] },
    );
    expect(tools.findIndex(({ valid }) => !valid)).toBe(512);
  });

  test("notes once that the Responses API requires optional properties", () => {
    const issues = issuesOf([tool(object({ a: STRING, b: STRING }))], "openai");
    expect(issues).toMatchObject([{ code: "implicit_strict", hint: 'Send "strict": false.' }]);
  });

  test.each([
    ["object", z.object({ a: z.string() })],
    ["shape", { a: z.string() }],
    ["property", object({ a: z.string() })],
    ["object of version 3", z3.object({ a: z3.string() })],
  ])("a Zod %s is no JSON Schema", (_kind, inputSchema) => {
    expect(issuesOf([tool(inputSchema)], "chatgpt")).toContainEqual(
      expect.objectContaining({ severity: "error", hint: expect.stringContaining("z.toJSONSchema") }),
    );
  });

  test.each([
    [
      "Zod",
      z.toJSONSchema(z.strictObject({ a: z.string().optional() })),
      /out\. In Zod, use \.nullable\(\) for \.optional\(\)\.$/,
    ],
    ["pydantic", closed({ a: STRING }, { title: "tArguments", required: [] }), /out\. In pydantic, .* default\.$/],
    ["each library", closed({ a: STRING }, { required: [] }), /In Zod, .* In pydantic, .* In typia, /],
  ])("a hint speaks the terms of %s", (_library, inputSchema, words) => {
    expect(issuesOf([tool(inputSchema)], "openai-strict")).toMatchObject([{ hint: expect.stringMatching(words) }]);
  });

  test("every rule's code has a case", () => {
    const tested = new Set(CASES.flatMap(([, , ...expected]) => expected.map((finding) => finding.split(" ")[1])));
    expect(RULES.filter((rule) => !tested.has(rule.code) && !isMinor(rule))).toEqual([]);
  });

  test("every code that the renderers report has an entry for the wiki", () => {
    const known = new Set([...RULES, ...LOSSES].map(({ code }) => code));
    const { tools } = validateToolsList({ tools: generateTools(100, 1) }, { targets: ["chatgpt", "codex", "harmony"] });
    expect(tools.flatMap(({ issues }) => issues).filter(({ code }) => !known.has(code))).toEqual([]);
  });
});

describe("validateToolsList", () => {
  test("checks for ChatGPT by default, and a tool is valid unless it has an error", () => {
    const { valid, tools } = validateToolsList({ tools: [input({ enum: [] }), { ...tool(STRING), name: "u" }] });
    expect(valid).toBe(false);
    expect(tools).toMatchObject([
      { name: "t", valid: true, issues: [{ target: "chatgpt" }] },
      { name: "u", valid: false },
    ]);
  });

  test("finds nothing in a plain tool but the one keyword on which strict modes and Gemini disagree", () => {
    const [{ issues }] = validateToolsList({ tools: [input(STRING)] }, { targets: TARGETS }).tools;
    expect(issues).toMatchObject([{ target: "gemini", path: `${ROOT}/additionalProperties` }]);
  });

  test("counts the prefix into the name", () => {
    expect(issuesOf([named("n".repeat(60))], "openai", "git_")).toEqual([]);
    expect(issuesOf([named("n".repeat(60))], "openai", "mcp__git__")).toMatchObject([{ code: "invalid_name" }]);
  });

  test("reads a Tool's parameters", () => {
    expect(issuesOf([{ name: "t", description: "A tool.", parameters: STRING }], "mcp")).toMatchObject([
      { path: ROOT },
    ]);
  });

  test("reports entries that are no tools, and goes on", () => {
    const circular = object({});
    circular.properties.self = circular;
    const tools = [undefined, 5, [], { name: 1 }, tool(circular), { ...tool(object({})), name: "fine" }];
    const result = validateToolsList({ tools }, { targets: ["mcp", "chatgpt", "codex", "harmony", "gemini"] });
    expect(result.tools.map(({ valid }) => valid)).toEqual([false, false, false, false, false, true]);
  });

  test("an empty list is not valid", () => {
    expect(validateToolsList({ tools: [] })).toMatchObject({ valid: false, issues: [{ code: "empty_list" }] });
  });

  test("knows the SDK's schema for a root union by the tools beside it", () => {
    const converted = tool(object({ a: STRING }, { $schema: DRAFT_7 }), { name: "other" });
    expect(issuesOf([tool(object({})), converted], "mcp")).toMatchObject([{ code: "empty_input", toolIndex: 0 }]);
  });

  test("refuses bad usage", () => {
    expect(() => validateToolsList([])).toThrow("{ tools: [...] }");
    expect(() => validateToolsList({ tools: [] }, { targets: ["claude"] })).toThrow('no target named "claude"');
    expect(() => validateToolsList({ tools: [] }, { targets: [] })).toThrow("one or more of mcp");
    expect(() => validateToolsList({ tools: [] }, { prefix: "git" })).toThrow("mcp__my_connector__");
  });
});
