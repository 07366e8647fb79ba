import { describe, expect, test } from "vitest";
import { convert, generateTypeScript, jsonSchemaToTypeScript, ParserError, parseSchema } from "../src/index.ts";
import {
  arrayOf,
  conditional,
  expectType,
  NUMBER,
  object,
  oneLine,
  placesOf,
  requiring,
  STRING,
  times,
} from "./support.ts";

describe("the API", () => {
  test("declares a named type", () => {
    expect(convert(STRING, "MyString")).toBe("export type MyString = string;");
    expect(convert(object({ id: NUMBER, age: NUMBER }, { required: ["id"] }), "User")).toBe(
      "export type User = {\n  id: number;\n  age?: number;\n};",
    );
  });

  test("gives code or the AST, with diagnostics", () => {
    expect(jsonSchemaToTypeScript(STRING)).toEqual({ code: "string", diagnostics: [] });
    expect(jsonSchemaToTypeScript(STRING, { returnAST: true })).toEqual({ ast: parseSchema(STRING), diagnostics: [] });
    expect(generateTypeScript(parseSchema(STRING), { typeName: "S" })).toBe("export type S = string;");
  });

  test.each([
    ["my-type", "my_type"],
    ["string", "string_"],
    ["class", "class_"],
    ["1st", "_1st"],
    ["Event", "Event"],
  ])("spells the name %s as %s", (typeName, spelled) =>
    expect(convert(STRING, typeName)).toBe(`export type ${spelled} = string;`),
  );

  test.each([
    [{ type: "text" }, "/type"],
    [object({ a: arrayOf({ type: ["string", "nul"] }) }), "/properties/a/items/type"],
    [{ not: { type: "text" } }, "/not/type"],
  ])("throws on an unknown type name, with its place", (schema, path) => {
    expect(() => convert(schema)).toThrow(ParserError);
    expect(() => convert(schema)).toThrow(expect.objectContaining({ code: "unknown_type", path }));
  });

  test("throws on what is no schema", () => {
    expect(() => convert("string")).toThrow(ParserError);
  });

  test("does not change its input", () => {
    const schema = object({ a: { enum: [2, 1] } }, { required: ["b", "a"] });
    const before = JSON.stringify(schema);
    convert(schema, "T");
    expect(JSON.stringify(schema)).toBe(before);
  });
});

test.each([
  [{}, "any"],
  [true, "any"],
  [false, "never"],
  [{ type: "integer" }, "number"],
  [{ type: ["integer", "number"] }, "number"],
  [{ anyOf: [{ type: "integer" }, NUMBER] }, "number"],
  [{ type: ["string", "null"] }, "string | null"],
  [{ ...STRING, nullable: true }, "string | null"],
  [{ oneOf: [STRING, { type: "integer" }] }, "string | number"],
  [{ anyOf: [STRING, {}] }, "any"],
  [{ anyOf: [{ not: {} }, STRING] }, "string"],
  [{ anyOf: [{ const: "auto" }, STRING] }, '"auto" | string'],
  [{ anyOf: [{ type: ["string", "null"], minLength: 1 }, { type: "null" }] }, "string | null"],
  [{ enum: ["a", -1.5, true, null, "a"] }, '"a" | -1.5 | true | null'],
  [{ ...STRING, enum: ["a", 1] }, '"a"'],
  [{ enum: [] }, "never"],
  [{ const: { a: [1, {}] } }, "{ a: [1, { [key: string]: never }]; }"],
  [{ allOf: [{ enum: ["a", "b"] }, { enum: ["b", "c"] }] }, '"b"'],
  [{ allOf: [STRING, NUMBER] }, "never"],
  [{ type: "array" }, "any[]"],
  [{ items: STRING }, "string[]"],
  [arrayOf({ enum: ["a", "b"] }), '("a" | "b")[]'],
  [arrayOf(STRING, { minItems: 1, maxItems: 100 }), "string[]"],
  [arrayOf(false), "[]"],
  [arrayOf([STRING, NUMBER]), "[string, number]"],
  [{ prefixItems: [STRING, { enum: [1, 2] }], minItems: 1 }, "[string, (1 | 2)?]"],
  [{ prefixItems: [STRING, NUMBER], maxItems: 1 }, "[string]"],
  [{ prefixItems: [STRING], maxItems: 3 }, "[string, ...any[]]"],
  [{ prefixItems: [STRING], minItems: 2 }, "[string, ...any[]]"],
  [{ prefixItems: [STRING], items: { enum: [1, 2] } }, "[string, ...(1 | 2)[]]"],
  [{ prefixItems: [STRING], unevaluatedItems: NUMBER }, "[string, ...number[]]"],
  [arrayOf([STRING], { additionalItems: NUMBER }), "[string, ...number[]]"],
  [{ type: "object" }, "{ [key: string]: any }"],
  [object({}), "{ [key: string]: any }"],
  [{ type: "object", additionalProperties: false }, "{ [key: string]: never }"],
  [{ additionalProperties: NUMBER }, "{ [key: string]: number }"],
  [{ type: "object", unevaluatedProperties: NUMBER }, "{ [key: string]: number }"],
  [{ properties: { a: STRING } }, "{ a?: string; }"],
  [object({ a: STRING }, { additionalProperties: true }), "{ a?: string; [key: string]: any; }"],
  [
    object({ a: STRING }, { additionalProperties: NUMBER }),
    "{ a?: string; [key: string]: number | string | undefined; }",
  ],
  [{ type: "object", required: ["a"] }, "{ a: any; [key: string]: any; }"],
  [object({ "a-b": STRING, 1: STRING, "": STRING }), '{ "1"?: string; "a-b"?: string; ""?: string; }'],
  [{ allOf: [requiring({ a: STRING }), requiring({ b: NUMBER })] }, "{ a: string; } & { b: number; }"],
  [arrayOf({ allOf: [requiring({ a: STRING }), requiring({ b: NUMBER })] }), "({ a: string; } & { b: number; })[]"],
  [
    { allOf: [object({ a: { type: "object" } }), object({ b: {} })] },
    "{ a?: { [key: string]: any }; } & { b?: unknown; }",
  ],
  [{ type: ["object", "null"], allOf: [{ properties: { a: STRING } }] }, "{ a?: string; } | null"],
  [
    object({ a: STRING }, { anyOf: [{ required: ["a"] }, { required: ["b"] }] }),
    "{ a?: string; } & ({ a: unknown; } | { b: unknown; })",
  ],
])("%j is %s", (schema, type) => {
  expect(oneLine(convert(schema))).toBe(type);
});

describe("what the compiler makes of it", () => {
  test("keywords beside a combinator count", () => {
    const schema = object(
      { id: STRING, a: STRING, b: NUMBER },
      { required: ["id"], oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    );
    expectType(schema, {
      admits: [
        { id: "1", a: "x" },
        { id: "1", b: 2 },
      ],
      refuses: [{ id: "1" }, { a: "x" }, { id: "1", a: 2 }, { id: "1", a: "x", c: 1 }],
    });
  });

  test("an index signature never conflicts with the named properties", () => {
    const properties = {
      name: STRING,
      tags: arrayOf(STRING),
      inner: object({ x: { enum: ["a"] } }),
      size: { enum: times(20, String) },
    };
    expectType(object(properties, { required: ["name"], additionalProperties: { type: "boolean" } }), {
      admits: [{ name: "a" }, { name: "a", tags: ["b"], inner: { x: "a" }, size: "3", extra: true }],
      refuses: [{ name: true }, { name: "a", extra: 1 }, { name: "a", inner: { x: "b" } }],
    });
    expectType(object({ free: {} }, { additionalProperties: NUMBER }), { admits: [{ free: "a", b: 1 }, {}] });
  });

  test("properties named like those of every object are properties like any other", () => {
    const schema = JSON.parse(
      '{"properties":{"__proto__":{"type":"string"},"constructor":{"type":"number"},"toString":{"type":"string"}}}',
    );
    expect(convert(schema)).toContain("__proto__?: string;");
    expectType(schema, { admits: [{}, { constructor: 1, toString: "a" }], refuses: [{ constructor: "a" }] });
    expectType({ ...schema, additionalProperties: NUMBER }, { admits: [{}, { a: 1 }] });
  });

  test("no text ends a string early", () => {
    const texts = ['a"b', "a\\", "a\nb", "\ud800", "`"];
    expect(convert({ const: "a\u2028b" })).toBe('"a\\u2028b"');
    expectType({ enum: texts }, { admits: texts, refuses: ["a"] });
    expectType(object(Object.fromEntries(texts.map((text) => [text, NUMBER]))), {
      admits: texts.map((text) => ({ [text]: 1 })),
    });
  });

  test("the properties of a conditional's branches can be passed, however many there are", () => {
    const byTag = times(30, (index) =>
      conditional({ properties: { kind: { const: `k${index}` } } }, { properties: { [`p${index}`]: NUMBER } }),
    );
    expectType(requiring({ kind: STRING }, { allOf: byTag }), {
      admits: [{ kind: "k0", p0: 1 }, { kind: "k29", p29: 1 }, { kind: "other" }],
      refuses: [
        { kind: "k0", unknown: 1 },
        { kind: "k29", p29: "a" },
      ],
    });
  });

  test("unions that multiply past the compiler's limit are loosened, and lose no property", () => {
    const schema = {
      allOf: times(20, (index) => ({ anyOf: ["a", "b"].map((key) => requiring({ [key + index]: NUMBER })) })),
    };
    expectType(schema, { admits: [Object.fromEntries(times(20, (index) => [`a${index}`, 1]))], refuses: [{}] });
    expect(placesOf(jsonSchemaToTypeScript(schema).diagnostics)).toEqual(["too_complex "]);
  });
});

describe("exact", () => {
  const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
  test.each([
    ["an object is open, and `properties` implies none", { properties: { a: STRING } }, [{ b: 1 }, 1, []], [{ a: 1 }]],
    ["an array is no object", { type: "object" }, [{}], [[]]],
    ["a tuple may be shorter or longer", { type: "array", prefixItems: [STRING] }, [[], ["a", 1]], [[1]]],
    [
      "allOf keeps an object closed",
      { allOf: [object({ a: NUMBER }, { additionalProperties: false }), object({ b: NUMBER })] },
      [{ a: 1 }],
      [{ b: 1 }],
    ],
    ["not", { not: { type: ["string", "null"] } }, [1, {}], ["a", null]],
    ["not of required", { type: "object", not: { required: ["a", "b"] } }, [{ a: 1 }], [{ a: 1, b: 1 }]],
    [
      "oneOf excludes",
      { type: "object", oneOf: [{ required: ["a"] }, { required: ["b"] }] },
      [{ a: 1 }],
      [{ a: 1, b: 1 }, {}],
    ],
    ["if", conditional(STRING, { const: "a" }, { type: "null" }), ["a", null], ["b", 1]],
    ["dependentRequired", { dependentRequired: { a: ["b"] } }, [{}, { a: 1, b: 1 }, 1], [{ a: 1 }]],
    ["dependentSchemas", { dependentSchemas: { a: { properties: { b: STRING } } } }, [{ b: 1 }], [{ a: 1, b: 1 }]],
    [
      "patternProperties",
      { patternProperties: { "^x": STRING }, additionalProperties: false },
      [{ x: "a" }],
      [{ x: 1 }],
    ],
    ["unevaluatedProperties", { allOf: [object({ a: NUMBER })], unevaluatedProperties: false }, [{ a: 1 }], [{ b: 1 }]],
    ["unevaluatedItems", { allOf: [{ prefixItems: [STRING] }], unevaluatedItems: false }, [["a"]], [["a", 1]]],
    [
      "draft 7 ignores what stands beside $ref",
      { $schema: DRAFT_7, $ref: "#/definitions/A", ...STRING, definitions: { A: NUMBER } },
      [1],
      ["a"],
    ],
    ["draft 7 has no prefixItems", { $schema: DRAFT_7, prefixItems: [STRING], items: NUMBER }, [[1]], [["a"]]],
    ["2020-12 has no dependencies", { dependencies: { a: ["b"] } }, [{ a: 1 }], []],
  ])("%s", (_name, schema, admits, refuses) => expectType(schema, { admits, refuses, exact: true }));
});

test.each([
  [object({ a: { $ref: "#/nowhere" } }), ["unresolved_ref /properties/a/$ref"]],
  [object({ a: 5, b: { minimum: "1" } }), ["invalid_schema /properties/a", "invalid_schema /properties/b/minimum"]],
  [{ ...STRING, not: { const: "a" } }, ["inexpressible_keyword /not"]],
  [conditional({ const: 1 }, NUMBER), ["inexpressible_keyword /if"]],
  [{ contains: STRING }, ["inexpressible_keyword /contains"]],
  [
    { patternProperties: { a: STRING }, propertyNames: { maxLength: 1 } },
    ["inexpressible_keyword /patternProperties", "inexpressible_keyword /propertyNames"],
  ],
  [{ dependentRequired: { a: ["b"], b: ["a"] } }, ["inexpressible_keyword /dependentRequired"]],
  [
    { allOf: [{ additionalProperties: true }], unevaluatedProperties: false },
    ["inexpressible_keyword /unevaluatedProperties"],
  ],
  [{ type: "object", propertyNames: STRING }, []],
])("%j reports %j", (schema, places) => {
  expect(placesOf(jsonSchemaToTypeScript(schema).diagnostics)).toEqual(places);
});
