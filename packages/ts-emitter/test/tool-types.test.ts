import { compile } from "@toolshape/testing/compile";
import { loadFixtures } from "@toolshape/testing/fixtures";
import { describe, expect, test } from "vitest";
import { generateToolTypes } from "../src/index.ts";
import { arrayOf, NUMBER, object, occurrences, oneLine, placesOf, ref, requiring, STRING, times } from "./support.ts";

const ADDRESS = requiring({ street: STRING, city: STRING, postcode: { ...STRING, description: "Without spaces." } });
const aliasesOf = (code) => [...code.matchAll(/^type (\S+)/gm)].map(([, name]) => name);
const toolsTaking = (...schemas) => schemas.map((inputSchema, index) => ({ name: `tool${index}`, inputSchema }));

test("declares functions and namespaces, from tools and MCP definitions alike", () => {
  const tools = [
    {
      name: "read",
      namespace: "fs",
      description: "Reads.",
      inputSchema: requiring({ path: STRING }),
      outputSchema: STRING,
    },
    { name: "ping", description: "", parameters: object({}), execute() {} },
    { name: "list", namespace: "fs", inputSchema: object({ depth: NUMBER }) },
  ];
  expect(generateToolTypes(tools)).toBe(`declare namespace fs {
  /** Reads. */
  function read(args: {
    path: string;
  }): Promise<string>;

  function list(args?: {
    depth?: number;
  }): Promise<any>;
}

declare function ping(args?: { [key: string]: never }): Promise<any>;`);
  expect(generateToolTypes([])).toBe("");
});

test.each([
  [undefined, "args?"],
  [{ type: "object" }, "args?"],
  [{ anyOf: [requiring({ a: STRING }), object({ b: STRING })] }, "args?"],
  [{ ...ref("A"), $defs: { A: object({ a: ref("A") }) } }, "args?"],
  [{ ...ref("A"), $defs: { A: requiring({ a: STRING }) } }, "args"],
  [object({ a: STRING }, { allOf: [{ required: ["a"] }] }), "args"],
  [object({ a: STRING }, { minProperties: 1 }), "args"],
  [{ ...ref("A"), $defs: { A: object({ a: STRING }, { minProperties: 1 }) } }, "args"],
  [object({ a: STRING }, { allOf: [{ minProperties: 1 }] }), "args"],
  [STRING, "args"],
])("%j takes %s", (schema, parameter) => {
  expect(generateToolTypes(toolsTaking(schema))).toContain(`(${parameter}: `);
});

test.each([
  [{ title: "EmptyObject" }, "never"],
  [{ description: "Takes nothing." }, "never"],
  [{ additionalProperties: true }, "any"],
  [{ minProperties: 1 }, "any"],
])("with no properties and %j, an argument is %s", (more, type) => {
  expect(generateToolTypes(toolsTaking(object({}, more)))).toContain(`{ [key: string]: ${type} }`);
});

test("what the roots say joins the function's comment, without generated titles or repeats", () => {
  const tool = {
    name: "count_rows",
    description: "Counts.",
    inputSchema: object({ a: STRING }, { title: "count_rowsArguments", description: "Counts.", maxProperties: 1 }),
    outputSchema: { type: "integer", title: "count_rowsOutput", description: "How many." },
  };
  expect(generateToolTypes([tool])).toContain(
    "/**\n * Counts.\n * @param args @maxProperties 1\n * @returns How many. @integer\n */",
  );
});

test("a tool with a broken schema is declared and reported, and the others are unharmed", () => {
  const circular = object({});
  circular.properties.self = circular;
  const tools = [
    ...toolsTaking("text", circular, object({ a: { type: "text" }, b: STRING })),
    { name: "last", parameters: {}, outputSchema: 7 },
  ];
  const diagnostics = [];
  const code = generateToolTypes(tools, { onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) });
  expect(oneLine(code)).toBe(
    "declare function tool0(args?: any): Promise<any>; declare function tool1(args?: any): Promise<any>; " +
      "declare function tool2(args?: { a?: any; b?: string; }): Promise<any>; declare function last(args?: any): Promise<any>;",
  );
  expect(placesOf(diagnostics)).toEqual([
    "not_a_schema tools[0].inputSchema",
    "circular_object tools[1].inputSchema/properties/self",
    "invalid_schema tools[2].inputSchema/properties/a/type",
    "not_a_schema tools[3].outputSchema",
  ]);
});

test("exact leaves objects open", () => {
  expect(generateToolTypes(toolsTaking(object({ a: STRING })), { exact: true })).toContain("[key: string]: unknown;");
});

describe("a shape that repeats", () => {
  test("is named once, after the places that use it", () => {
    const code = generateToolTypes(
      toolsTaking(object({ billingAddress: ADDRESS }), object({ old_addresses: arrayOf(structuredClone(ADDRESS)) })),
    );
    expect(aliasesOf(code)).toEqual(["Address"]);
    expect(occurrences(code, "Without spaces.")).toBe(1);
    expect(code).toContain("old_addresses?: Address[];");
  });

  const mapOf = (values) => ({ type: "object", additionalProperties: values });

  test.each([
    ["statuses", "Status"],
    ["email_aliases", "EmailAlias"],
    ["cookies", "Cookie"],
    ["buildCaches", "BuildCache"],
    ["branches", "Branch"],
    ["entries", "Entry"],
    ["timeSeries", "TimeSeriesItem"],
  ])("in a list or a map called %s is %s", (name, alias) => {
    const tools = toolsTaking(object({ [name]: arrayOf(ADDRESS) }), object({ [name]: mapOf(ADDRESS) }));
    expect(aliasesOf(generateToolTypes(tools))).toEqual([alias]);
  });

  test("is not named after an article in its tools' names", () => {
    const tools = ["get-a-place", "delete-a-place"].map((name) => ({ name, inputSchema: ADDRESS }));
    expect(aliasesOf(generateToolTypes(tools))).toEqual(["PlaceArgs"]);
  });

  test("within itself, as Zod's JSON value does, is named after its place outside", () => {
    const __schema0 = { anyOf: [STRING, arrayOf(ref("__schema0")), mapOf(ref("__schema0"))] };
    const schema = object({ payload: ref("__schema0") }, { $defs: { __schema0 } });
    expect(aliasesOf(generateToolTypes(toolsTaking(schema)))).toEqual(["Payload"]);
  });

  test("stays where it is when a name would save nothing", () => {
    const small = (name) => object({ [name]: object({ id: STRING }), path: { ...STRING, description: "A path." } });
    expect(aliasesOf(generateToolTypes(toolsTaking(small("a"), small("b"))))).toEqual([]);
  });

  test("is not confused with one that differs in a constraint", () => {
    const limited = (maximum) => object({ home: object({ ...ADDRESS.properties, floor: { ...NUMBER, maximum } }) });
    const code = generateToolTypes(toolsTaking(limited(1), limited(2)));
    expect(code).toMatch(/@maximum 1[\s\S]*@maximum 2/);
  });

  test("is named once though it is recursive, and apart from a namesake that differs", () => {
    const tree = (name, value) =>
      object(
        { [name]: ref("Tree") },
        { $defs: { Tree: object({ value: ref("Value"), children: arrayOf(ref("Tree")) }), Value: value } },
      );
    const code = generateToolTypes(toolsTaking(tree("a", STRING), tree("b", STRING), tree("c", NUMBER)));
    expect(aliasesOf(code)).toEqual(["Tree", "Tree2"]);
    expect(oneLine(code)).toMatch(/a\?: Tree;.*b\?: Tree;.*c\?: Tree2;/);
  });

  test("takes no standard type's name", () => {
    const names = ["Event", "Error", "Promise", "Record", "Location", "Buffer"];
    const $defs = Object.fromEntries(names.map((name) => [name, requiring({ [name]: NUMBER })]));
    const schema = object(Object.fromEntries(names.flatMap((name) => times(2, (index) => [name + index, ref(name)]))), {
      $defs,
    });
    const code = generateToolTypes(toolsTaking(schema));
    expect(aliasesOf(code)).toEqual(names.map((name) => `${name}_`));
    expect(compile({ "tools.d.ts": code }, { hostGlobals: true })).toEqual([]);
  });
});

describe("only", () => {
  const withPlace = (place) => object({ from: ref("Place"), to: ref("Place") }, { $defs: { Place: place } });
  const tools = [
    { name: "get_route", inputSchema: withPlace(ADDRESS) },
    { name: "get-route", inputSchema: withPlace(requiring({ lat: NUMBER, lon: NUMBER })) },
    { name: "get_fare", inputSchema: withPlace(ADDRESS) },
  ];
  const subset = (...indexes) => generateToolTypes(tools, { only: (_tool, index) => indexes.includes(index) });

  test("keeps the whole list's identifiers, and declares only the aliases that it needs", () => {
    expect(subset(1)).toContain("declare function get_route_2(");
    expect(subset(1)).not.toContain("street");
    expect(compile({ "tools.d.ts": subset(1) })).toEqual([]);
    expect(subset(0, 1, 2)).toBe(generateToolTypes(tools));
  });

  test("gives one name to one shape in every subset", () => {
    const [[address], [point]] = [subset(0), subset(1)].map(aliasesOf);
    expect(address).not.toBe(point);
    expect(aliasesOf(subset(1, 2))).toEqual([point, address]);
  });

  test("does not read the other tools' schemas", () => {
    const unread = {
      name: "unread",
      get inputSchema() {
        throw new Error("Read");
      },
    };
    expect(generateToolTypes([unread, tools[0]], { only: (tool) => tool !== unread })).toContain("get_route");
  });
});

test.each(loadFixtures())("fixtures/$name compiles", ({ tools }) => {
  expect(compile({ "types.d.ts": generateToolTypes(tools) })).toEqual([]);
});

test("a definition's shape in results keeps its name, and the one in arguments ends in Input", () => {
  const using = (Pet) => ({ $ref: "#/$defs/Pet", $defs: { Pet } });
  const draft = using({ properties: { name: { type: "string" } } });
  const stored = using({ properties: { id: { type: "string" } } });
  const code = generateToolTypes(["add", "update"].map((name) => ({ name, inputSchema: draft, outputSchema: stored })));
  expect(code).toContain("function add(args?: PetInput): Promise<Pet>;");
});

test("a result that may differ from its schema is declared as documented", () => {
  const outputSchema = { anyOf: [{ type: "string" }, {}] };
  const tool = { name: "get", inputSchema: {}, outputSchema, _meta: { "toolshape/resultMayDiffer": true } };
  expect(generateToolTypes([tool])).toContain("Promise<string>");
});

test("shapes whose long descriptions differ by one character are each named once", () => {
  const shape = (kind) => ({
    properties: { id: { description: `${"word ".repeat(20)}${kind}${" word".repeat(20)}` } },
  });
  const tools = [..."abab"].map((kind, index) => ({ name: `t${index}`, inputSchema: shape(kind) }));
  expect(generateToolTypes(tools).match(/word [ab] word/g)).toEqual(["word a word", "word b word"]);
});
