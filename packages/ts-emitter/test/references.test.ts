import { compile } from "@toolshape/testing/compile";
import { describe, expect, test } from "vitest";
import { convert, generateToolTypes, jsonSchemaToTypeScript } from "../src/index.ts";
import { arrayOf, expectType, NUMBER, object, oneLine, placesOf, ref, requiring, STRING, times } from "./support.ts";

const aliasesOf = (code) => [...code.matchAll(/type (\S+) =/g)].map(([, name]) => name);

test("references become aliases, and unused definitions are left out", () => {
  const $defs = { "postal-address": requiring({ city: STRING }), Unused: NUMBER };
  expect(oneLine(convert(object({ home: ref("postal-address"), work: ref("postal-address") }, { $defs }), "T"))).toBe(
    "export type T = { home?: PostalAddress; work?: PostalAddress; }; export type PostalAddress = { city: string; };",
  );
});

test("aliases get legal, distinct and readable names", () => {
  const names = ["T", "a.b", "a_b", "Page[User]", "2d", "string", "Function", "def0", "★", "__proto__"];
  const $defs = Object.fromEntries(names.map((name, index) => [name, { const: index }]));
  const code = convert(
    object(Object.fromEntries(names.map((name, index) => [`field_${index}`, ref(name)])), { $defs }),
    "T",
  );
  expect(aliasesOf(code).sort()).toEqual(
    ["T", "T2", "AB", "AB2", "PageUser", "_2D", "String", "Function2", "Field7", "Field8", "Proto"].sort(),
  );
  expect(compile(code)).toEqual([]);
});

test("a root that only refers to a definition takes its place", () => {
  const schema = { ...ref("Node"), $defs: { Node: object({ next: ref("Node") }) } };
  expect(oneLine(convert(schema, "List"))).toBe("export type List = { next?: List; };");
  expect(oneLine(convert(object({ next: { $ref: "#" } }), "List"))).toBe("export type List = { next?: List; };");
});

test("a schema that is referred to where it stands is declared once", () => {
  const schema = object({ from: requiring({ x: NUMBER }), to: { $ref: "#/properties/from" } });
  expect(oneLine(convert(schema, "T"))).toBe(
    "export type T = { from?: From; to?: From; }; export type From = { x: number; };",
  );
});

test("keywords beside a reference count", () => {
  const schema = { ...ref("Base"), properties: { b: NUMBER }, required: ["a"], $defs: { Base: object({ a: STRING }) } };
  expectType(schema, { admits: [{ a: "x", b: 1 }], refuses: [{ b: 1 }, { a: 1 }, { a: "x", b: "y" }] });
  expect(convert({ ...ref("Id"), ...STRING, $defs: { Id: { type: ["string", "number"] } } })).toBe("string");
});

describe("recursion", () => {
  test("through unions, arrays and index signatures", () => {
    const Json = { anyOf: [NUMBER, arrayOf(ref("Json")), { additionalProperties: ref("Json"), type: "object" }] };
    expectType({ ...ref("Json"), $defs: { Json } }, { admits: [[{ a: [1] }]], refuses: [[{ a: ["b"] }]] });
  });

  test("through a list in a tuple's optional element", () => {
    const schema = { anyOf: [NUMBER, { type: "array", prefixItems: [arrayOf({ $ref: "#" })], minItems: 0 }] };
    expectType(schema, { admits: [[[1, []]]], refuses: [[["a"]]] });
  });

  test("that passes no property is cut where it closes, and reported", () => {
    const variant = (properties) => ({ allOf: [ref("Pet"), requiring(properties)] });
    const $defs = {
      Pet: { oneOf: [ref("Cat"), ref("Dog")] },
      Cat: variant({ lives: NUMBER }),
      Dog: variant({ trick: STRING }),
    };
    const schema = { ...ref("Pet"), $defs };
    expectType(schema, { admits: [{ lives: 9 }, { trick: "sit" }], refuses: [{}] });
    expect(placesOf(jsonSchemaToTypeScript(schema, { typeName: "T" }).diagnostics)).toEqual([
      "circular_ref /$defs/Cat/allOf/0",
      "circular_ref /$defs/Dog/allOf/0",
    ]);
    expect(convert({ $ref: "#" }, "T")).toBe("export type T = any;");
  });

  test.each([false, true])("between a parent and its variants keeps what they inherit (exact: %s)", (exact) => {
    const variant = (properties) => ({ allOf: [ref("Pet"), requiring(properties)] });
    const $defs = {
      Pet: requiring({ name: STRING }, { oneOf: [ref("Cat"), ref("Dog")] }),
      Cat: variant({ lives: NUMBER }),
      Dog: variant({ trick: STRING }),
    };
    expectType(object({ pet: ref("Pet"), dog: ref("Dog") }, { $defs }), {
      exact,
      admits: [{ pet: { name: "Tom", lives: 9 } }, { dog: { name: "Rex", trick: "sit" } }],
      refuses: [{ dog: { trick: "sit" } }, { pet: { lives: 9 } }],
    });
  });

  test("without a name is inlined once, and reported", () => {
    const $defs = { Id: STRING, Dir: object({ id: ref("Id"), sub: arrayOf(ref("Dir")) }) };
    const { code, diagnostics } = jsonSchemaToTypeScript(object({ a: ref("Id"), root: ref("Dir") }, { $defs }));
    expect(oneLine(code)).toBe("{ a?: string; root?: { id?: string; sub?: any[]; }; }");
    expect(placesOf(diagnostics)).toEqual(["recursive_ref /$defs/Dir"]);
  });
});

describe("size", () => {
  const chain = (length, link, end = STRING) => ({
    ...ref("L0"),
    $defs: Object.fromEntries([
      ...times(length, (index) => [`L${index}`, link(ref(`L${index + 1}`))]),
      [`L${length}`, end],
    ]),
  });
  const inEveryMode = (schema) => [
    convert(schema, "T"),
    `export type T = ${convert(schema)};`,
    jsonSchemaToTypeScript(schema, { typeName: "T", exact: true }).code,
    `${generateToolTypes([{ name: "tool", inputSchema: schema }])}\nexport {};`,
  ];

  test.each([
    ["properties", (next) => object({ a: next, b: next })],
    ["unions", (next) => ({ anyOf: [next, arrayOf(next)] })],
    ["intersections", (next) => ({ allOf: [object({ a: next, b: next }), object({ a: next, c: next })] })],
    ["index signatures", (next) => object({ a: next }, { additionalProperties: arrayOf(next) })],
  ])("references that double in %s at each of 40 levels stay small", (_name, link) => {
    const codes = inEveryMode(chain(40, link));
    const [named, bare, exact, tool] = codes.map(({ length }) => length);
    expect(Math.max(named, exact, tool)).toBeLessThan(10_000);
    expect(bare).toBeLessThan(200_000);
    expect(compile(Object.fromEntries(codes.map((code, index) => [`${index}.ts`, code])))).toEqual([]);
  });

  test("a bare type reports the repeats that it leaves out", () => {
    const { diagnostics } = jsonSchemaToTypeScript(chain(40, (next) => object({ a: next, b: next })));
    expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(["too_complex"]));
  });

  test("a chain of thousands of references does not overflow the stack", () => {
    expect(convert(chain(10_000, (next) => next))).toBe("string");
    const link = (next) => object({ next });
    expect(aliasesOf(inEveryMode(chain(3_000, link))[0])).toHaveLength(3_001);
    expect(aliasesOf(inEveryMode(chain(3_000, link, link(ref("L0"))))[0])).toHaveLength(3_001);
  });
});
