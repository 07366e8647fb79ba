import { describe, expect, test } from "vitest";
import { ignoresRefSiblings, ParserError, parseSchema, problemsOf, walk } from "../src/index.ts";
import { forEachChild } from "../src/internal.ts";

function pathsIn(schema) {
  const paths = [];
  walk(parseSchema(schema), ({ path }) => paths.push(path));
  return paths;
}

function errorOf(schema) {
  try {
    parseSchema(schema);
  } catch (error) {
    expect(error).toBeInstanceOf(ParserError);
    return error;
  }
  throw new Error("It parsed");
}

const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, {});

describe("a node records what its schema says", () => {
  test("no keyword hides another, and none is rewritten", () => {
    const schema = {
      type: "string",
      nullable: true,
      enum: [1],
      const: null,
      not: {},
      anyOf: [true],
      $ref: "#",
      default: false,
    };
    const node = parseSchema(schema);
    expect(node).toMatchObject({
      types: ["string"],
      typeIsList: false,
      nullable: true,
      enum: [1],
      const: null,
      default: false,
    });
    expect([node.not.form, node.anyOf[0].form, node.$ref.written]).toEqual(["keywords", "true", "#"]);
    expect(node.source).toBe(schema);
    expect(parseSchema({ type: ["string"] }).typeIsList).toBe(true);
  });

  test("constraints, annotations and unknown keywords keep their order", () => {
    const node = parseSchema({
      "x-b": 1,
      maximum: 2,
      exclusiveMaximum: true,
      minimum: 1,
      example: 0,
      deprecated: true,
      "x-a": [],
    });
    expect(Object.entries(node.constraints)).toEqual([
      ["maximum", 2],
      ["exclusiveMaximum", true],
      ["minimum", 1],
    ]);
    expect(Object.keys(node.annotations)).toEqual(["example", "deprecated"]);
    expect([...node.unknownKeywords]).toEqual([
      ["x-b", 1],
      ["x-a", []],
    ]);
  });

  test("both spellings of tuples and of dependencies stay apart", () => {
    const node = parseSchema({
      items: [{}],
      prefixItems: [{}, {}],
      dependencies: { a: ["b"], c: {} },
      dependentRequired: { d: [] },
    });
    expect([node.items, node.tupleItems.length, node.prefixItems.length]).toEqual([undefined, 1, 2]);
    expect([node.dependencies.get("a"), node.dependencies.get("c").path]).toEqual([["b"], "/dependencies/c"]);
    expect([...node.dependentRequired]).toEqual([["d", []]]);
  });

  test("__proto__ and constructor are keys like any other", () => {
    const members = '{"__proto__":{"type":"null"},"constructor":{}}';
    const node = parseSchema(JSON.parse(`{"properties":${members},"$defs":${members},"__proto__":1,"toString":2}`));
    expect([...node.properties.keys(), ...node.$defs.keys()]).toEqual([
      "__proto__",
      "constructor",
      "__proto__",
      "constructor",
    ]);
    expect([...node.unknownKeywords.keys()]).toEqual(["__proto__", "toString"]);
  });

  test("an undefined value is absent, as in JSON", () => {
    const node = parseSchema({
      type: undefined,
      properties: { a: undefined },
      dependencies: { a: undefined },
      dependentRequired: { a: undefined },
    });
    expect([node.malformed, node.properties.size, node.dependencies.size, node.dependentRequired.size]).toEqual([
      undefined,
      0,
      0,
      0,
    ]);
  });

  test("an object may be frozen, lack a prototype, or stand in two places", () => {
    const shared = Object.freeze(Object.assign(Object.create(null), { type: "string" }));
    expect(pathsIn(Object.freeze({ allOf: Object.freeze([shared, shared]) }))).toEqual(["", "/allOf/0", "/allOf/1"]);
  });
});

test.each([
  [undefined, "2020-12", false],
  ["http://json-schema.org/draft-04/schema#", "draft-04", true],
  ["http://json-schema.org/draft-06/schema", "draft-06", true],
  ["https://json-schema.org/draft-07/schema#", "draft-07", true],
  ["https://json-schema.org/draft/2019-09/schema", "2019-09", false],
  ["https://example.com/own", "2020-12", false],
])("$schema %s is %s, down to the leaves", ($schema, dialect, ignoresSiblings) => {
  expect(parseSchema({ items: { not: true }, $schema }).items.not.dialect).toBe(dialect);
  expect(ignoresRefSiblings(dialect)).toBe(ignoresSiblings);
});

describe("traversal", () => {
  test("reaches every kind of subschema once, in the source's order", () => {
    const single =
      "not if then else items contains additionalItems unevaluatedItems contentSchema additionalProperties propertyNames unevaluatedProperties";
    const entries = [
      ...single.split(" ").map((keyword) => [keyword, {}, `/${keyword}`]),
      ..."oneOf anyOf allOf prefixItems".split(" ").map((keyword) => [keyword, [{}], `/${keyword}/0`]),
      ..."properties patternProperties dependentSchemas dependencies definitions $defs"
        .split(" ")
        .map((keyword) => [keyword, { "a/~": {} }, `/${keyword}/a~1~0`]),
    ];
    expect(pathsIn(Object.fromEntries(entries))).toEqual(["", ...entries.map(([, , path]) => path)]);
  });

  test("does not enter values, unknown keywords or references", () => {
    expect(pathsIn({ enum: [{}], default: { items: {} }, other: {}, dependencies: { a: ["b"] }, $ref: "#" })).toEqual([
      "",
    ]);
  });

  test("names the keyword that holds a child", () => {
    const keywords = [];
    forEachChild(parseSchema({ items: [{}], if: {} }), (_child, keyword) => keywords.push(keyword));
    expect(keywords).toEqual(["items", "if"]);
  });
});

describe("what is malformed is recorded with its place", () => {
  test.each([
    ["type", "text"],
    ["type", ["string", null]],
    ["type", new Array(1)],
    ["required", true],
    ["required", [1]],
    ["required", new Array(1)],
    ["enum", "a"],
    ["enum", [undefined]],
    ["const", Number.NaN],
    ["default", () => 1],
    ["default", { a: Number.NaN }],
    ["minimum", "1"],
    ["multipleOf", 0],
    ["minLength", -1],
    ["maxItems", 1.5],
    ["pattern", /a/],
    ["description", null],
    ["nullable", "yes"],
    ["examples", {}],
    ["$ref", 1],
    ["$id", 1],
    ["properties", []],
    ["items", "string"],
    ["anyOf", {}],
    ["not", null],
    ["dependentRequired", { a: "b" }],
  ])("%s: %o", (keyword, value) => {
    const node = parseSchema({ items: { [keyword]: value, title: "Kept" } }).items;
    expect(node.malformed).toMatchObject([{ keyword, value }]);
    expect(node.title).toBe("Kept");
    expect(problemsOf(node)).toMatchObject([{ severity: "error", code: "invalid_schema", path: `/items/${keyword}` }]);
  });

  test("a member that is no schema", () => {
    const { properties, allOf } = parseSchema({ properties: { a: 5 }, allOf: new Array(1) });
    expect(allOf[0].form).toBe("invalid");
    expect(problemsOf(properties.get("a"))).toMatchObject([
      { path: "/properties/a", message: "Expected a schema (an object, true or false), but got 5." },
    ]);
  });
});

describe("a ParserError", () => {
  test.each([null, undefined, 1, "string", [[]], () => {}])("for %o, which is no schema", (value) => {
    expect(errorOf(value)).toMatchObject({ code: "not_a_schema", path: "" });
  });

  test.each([
    ["schemas", (depth) => nest(depth, (items) => ({ items }))],
    ["a value", (depth) => ({ default: nest(depth - 1, (inner) => [inner]) })],
    ["an unknown keyword", (depth) => ({ other: nest(depth - 1, (inner) => ({ inner })) })],
  ])("for %s nested past the limit, and never a stack overflow", (_name, make) => {
    expect(parseSchema(make(199)).form).toBe("keywords");
    expect(errorOf(make(200)).code).toBe("too_deep");
    expect(errorOf(make(100_000)).message.length).toBeLessThan(300);
  });

  test("for too many schemas or values, also when a few objects stand for them", () => {
    expect(errorOf({ enum: new Array(500_001).fill(0) }).code).toBe("too_large");
    expect(errorOf({ dependencies: { a: new Array(500_001).fill("b") } }).code).toBe("too_large");
    expect(errorOf({ required: new Array(500_001).fill("b") }).code).toBe("too_large");
    expect(errorOf(nest(60, (inner) => ({ allOf: [inner, inner] }))).code).toBe("too_large");
    expect(errorOf({ default: nest(60, (inner) => [inner, inner]) }).code).toBe("too_large");
  });

  test.each([
    ["/properties/self", (schema) => ({ properties: { self: schema } })],
    ["/default", (schema) => ({ default: schema })],
    ["/examples", (schema) => ({ examples: [schema] })],
    ["/other", (schema) => ({ other: schema })],
  ])("for an object that contains itself at %s", (path, holding) => {
    const schema = {};
    Object.assign(schema, holding(schema));
    expect(errorOf(schema)).toMatchObject({ code: "circular_object", path });
  });
});
