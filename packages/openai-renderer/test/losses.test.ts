import { loadFixtures } from "@toolshape/testing/fixtures";
import { describe, expect, test } from "vitest";
import { renderTool } from "../src/index.ts";

const tools = new Map(
  loadFixtures()
    .filter(({ name }) => name.startsWith("render-"))
    .flatMap((fixture) => fixture.tools.map((tool) => [tool.name, tool])),
);

const V = "inputSchema/properties/v";
const OUT = "outputSchema/properties/v";

/** For a tool of the fixtures, every diagnostic that it gets. */
const EXPECTED = {
  chatgpt: {
    primitives: [],
    string_bounds: [],
    reference: [],
    listed_keywords: [],
    array_keywords: [`lost_constraint ${V}`],
    pattern_properties: [`lost_type ${V}`],
    not_enum: [`lost_type ${V}`],
    legacy_reference: [`lost_type ${V}`],
    recursive_reference: ["lost_type inputSchema/$defs/Stop/properties/next"],
    described_tuple: [`unverified ${V}`, `lost_description ${V}/prefixItems/0`],
    array_output: ["changed_type outputSchema"],
    union_output: ["lost_type outputSchema"],
    recursive_output: ["lost_type outputSchema/$defs/Stop/properties/next"],
    missing_output_reference: [`lost_type ${OUT}`],
    bad_pattern: [`dropped_tool ${V}/pattern`],
    required_twice: ["dropped_tool inputSchema/required"],
    string_root: ["dropped_tool inputSchema"],
    draft_7_tuple: [`dropped_tool ${V}/items`, `unverified ${V}/items`],
    draft_7_tuple_output: [`unverified ${OUT}/items`, `lost_type ${OUT}`],
    root_union: ["lost_type inputSchema", "unverified inputSchema"],
    lone_title: [`unverified ${V}`],
    optional_with_default: [`unverified ${V}`],
    described_items: [`unverified ${V}/items`],
    blank_line: [`unverified ${V}`],
    array_of_enum: [`unverified ${V}`],
    array_of_long_union: [`unverified ${V}`],
    not_other: [`unverified ${V}`, `lost_constraint ${V}`],
    type_list_items: [`unverified ${V}`],
    accented_enum: [`unverified ${V}`],
    reference_siblings: [`unverified ${V}`],
    python_pattern: [`unverified ${V}/pattern`],
    undescribed: ["unverified description"],
    "plan.trip-now": ["unverified name"],
    large_union: ["unverified inputSchema"],
  },
  codex: {
    primitives: [],
    anything: [],
    at_the_budget: [],
    tuple_output: [],
    integer_bounds: [`lost_constraint ${V}`, `lost_constraint ${V}`],
    openapi_nullable: [`changed_type ${V}`],
    schema_true: [`changed_type ${V}`],
    bare_array: [`changed_type ${V}`],
    bare_tuple: [`changed_type ${V}`],
    unknown_type: [`lost_type ${V}`],
    untyped_description: [`lost_description ${V}`],
    described_items: [`lost_description ${V}/items`],
    properties_and_any_of: [`lost_type ${V}`],
    recursive_reference: ["lost_type inputSchema/$defs/Stop/properties/next"],
    many_references: [`lost_type ${V}/anyOf/32`],
    over_the_budget: ["compacted_schema inputSchema", `lost_description ${V}`],
    large_and_deep: ["compacted_schema inputSchema", `lost_type ${V}/properties/a/properties/b`],
    large_union: ["compacted_schema inputSchema", "lost_type inputSchema/properties/a"],
    long_text: ["lost_type outputSchema"],
    long_last_member: ["lost_type outputSchema"],
    late_description: ["lost_type outputSchema/properties/b"],
    much_work: ["lost_type outputSchema"],
    required_true: [`dropped_tool ${V}/required`],
    for_the_app: ["dropped_tool _meta/ui/visibility"],
  },
  harmony: {
    primitives: [],
    anything: [],
    one_of: [],
    described_object: [],
    any_of: [`lost_type ${V}`],
    reference: [`lost_type ${V}`],
    null_type: [`lost_type ${V}`],
    map: [`lost_type ${V}`],
    type_list_items: [`lost_type ${V}`],
    array_of_enum: [`changed_type ${V}`],
    constant: [`changed_type ${V}`],
    quoted_enum: [`changed_type ${V}`],
    string_bounds: [`lost_constraint ${V}`],
    described_items: [`lost_description ${V}/items`],
    described_variants: [`lost_description ${V}/oneOf/0`],
    output: ["lost_type outputSchema"],
  },
};

describe.each(Object.keys(EXPECTED))("%s", (target) => {
  test.each(Object.entries(EXPECTED[target]))("%s", (name, expected) => {
    const { diagnostics } = renderTool(tools.get(name), { target });
    expect(diagnostics.map(({ code, path }) => `${code} ${path}`)).toEqual(expected);
  });
});

test("ChatGPT's refusal of a malformed output is a prediction", () => {
  const tool = { name: "t", description: "T", inputSchema: { type: "object" }, outputSchema: { required: "a" } };
  expect(renderTool(tool).diagnostics.map(({ code }) => code)).toEqual(["dropped_tool", "unverified"]);
});

test("Codex's compaction names the size, the budget and its steps", () => {
  const [{ message }] = renderTool(tools.get("over_the_budget"), { target: "codex" }).diagnostics;
  expect(message).toBe(
    "The input schema takes 5,001 bytes, over Codex's budget of 5,000 bytes, so Codex removes every description.",
  );
});

test("a loss in a definition is noted once, however often it is inlined", () => {
  const use = { $ref: "#/$defs/Code" };
  const inputSchema = { type: "object", properties: { a: use, b: use }, $defs: { Code: { type: "integer" } } };
  const { diagnostics } = renderTool({ name: "t", inputSchema }, { target: "codex" });
  expect(diagnostics.map(({ path }) => path)).toEqual(["inputSchema/$defs/Code"]);
});
