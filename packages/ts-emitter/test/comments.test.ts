import { compile } from "@toolshape/testing/compile";
import { expect, test } from "vitest";
import { convert } from "../src/index.ts";
import { arrayOf, conditional, NUMBER, object, occurrences, ref, STRING } from "./support.ts";

const commentOf = (schema) => /\/\*\* (.*) \*\/\n {2}page_size/.exec(convert(object({ page_size: schema })))?.[1];

test.each([
  [
    { type: "integer", description: "Rows.", minimum: 0, maximum: 50, default: 10 },
    "Rows. @integer @minimum 0 @maximum 50 @default 10",
  ],
  [{ ...NUMBER, exclusiveMinimum: 0, multipleOf: 0.5 }, "@exclusiveMinimum 0 @multipleOf 0.5"],
  [
    { ...NUMBER, minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: false },
    "@exclusiveMinimum 0 @maximum 1",
  ],
  [
    { ...STRING, minLength: 1, maxLength: 0, pattern: "^\\d+$", format: "date" },
    "@minLength 1 @maxLength 0 @pattern ^\\d+$ @format date",
  ],
  [{ ...STRING, pattern: "a\n " }, '@pattern "a\\n "'],
  [
    { default: null, examples: ["a", { b: 1 }], example: 0, deprecated: true },
    '@default null @example 0 @example "a" @example {"b":1} @deprecated',
  ],
  [{ ...STRING, contentEncoding: "base64", readOnly: true }, "@contentEncoding base64 @readOnly"],
  [
    arrayOf({ type: "integer", description: "An id." }, { maxItems: 3, uniqueItems: true }),
    "@maxItems 3 @uniqueItems @items An id. @integer",
  ],
  [
    { anyOf: [{ ...STRING, description: "A name.", format: "email" }, { type: "null" }], description: "A name." },
    "A name. @format email",
  ],
  [{ anyOf: [{ type: "integer" }, { ...STRING, minLength: 2 }] }, "@integer @minLength 2"],
  [{ allOf: [{ ...NUMBER, minimum: 1 }, { maximum: 2 }] }, "@minimum 1 @maximum 2"],
  [
    { type: "object", propertyNames: { pattern: "^a" }, minProperties: 1 },
    '@minProperties 1 @propertyNames {"pattern":"^a"}',
  ],
  [{ ...STRING, not: { const: "" } }, '@not {"const":""}'],
  [{ dependencies: { a: ["b"] } }, '@dependentRequired {"a":["b"]}'],
  [{ prefixItems: [STRING], items: NUMBER, minItems: 1, maxItems: 3 }, "@maxItems 3"],
  [{ prefixItems: [STRING], items: NUMBER, minItems: 2 }, "@minItems 2"],
  [{ anyOf: [{ prefixItems: [STRING] }, arrayOf(NUMBER)], minItems: 1 }, "@minItems 1"],
  [{ ...STRING, title: "Rows per page" }, "Rows per page"],
])("%j says %s", (schema, comment) => expect(commentOf(schema)).toBe(comment));

test.each([
  [{ deprecated: true }, "@deprecated"],
  [{ readOnly: true }, "@readOnly"],
  [{ not: { minLength: 2 } }, '@not {"minLength":2}'],
])("%j on one member of a union is not said of the others", (more, tag) => {
  const schema = object({ id: { anyOf: [{ ...STRING, ...more }, NUMBER] } });
  expect(convert(schema)).toBe(`{\n  id?: /** ${tag} */ string | number;\n}`);
});

test("a quoted reference shows its definition, as for the keys of Pydantic's dict[Color, int]", () => {
  const mapOf = (keys) => ({ type: "object", propertyNames: ref("Color"), $defs: { Color: { enum: keys } } });
  expect(convert(mapOf(["red", "green"]), "Counts")).toContain('@propertyNames {"enum":["red","green"]}');
  expect(convert(mapOf(["x".repeat(2_000)]), "Counts")).toContain('@propertyNames {"$ref":"#/$defs/Color"}');
});

test.each([
  { ...NUMBER, minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER },
  { ...NUMBER, title: "Page Size", description: " \n", $comment: "For maintainers" },
  { type: "array", minItems: 0, uniqueItems: false, deprecated: false },
  { type: "integer", enum: [10, 20] },
  { type: "array", prefixItems: [STRING, NUMBER], minItems: 2, maxItems: 2 },
  { type: ["array", "null"], items: [STRING, NUMBER], minItems: 1, maxItems: 2 },
  { type: "array", items: [STRING], additionalItems: NUMBER, minItems: 1 },
])("%j is noise", (schema) => expect(convert(object({ page_size: schema }))).not.toContain("/**"));

test("a description at any depth stands once", () => {
  const said = (description, schema = STRING) => ({ ...schema, description: `<${description}>` });
  const code = convert(
    said(
      "root",
      object(
        {
          list: said("list", arrayOf(said("row", arrayOf(said("cell"))))),
          pair: { prefixItems: [said("first")], items: said("rest") },
          choice: { oneOf: [said("yes", { const: 1 }), said("no", { const: 0 }), said("unset", { type: "null" })] },
          both: { allOf: [said("left", object({ a: said("a") })), said("right", object({ b: STRING }))] },
          map: { additionalProperties: said("value"), patternProperties: { "^x": said("extension") } },
          keys: { type: "object", propertyNames: said("key") },
          one: said("use", ref("Shared")),
          two: arrayOf(ref("Shared")),
        },
        {
          $defs: { Shared: said("shared", object({ c: STRING })) },
          ...conditional({ required: ["one"] }, object({ extra: said("extra") })),
        },
      ),
    ),
    "T",
  );
  const names = "root list row cell first rest yes no unset left a right value extension key use shared extra".split(
    " ",
  );
  expect(names.filter((name) => occurrences(code, `<${name}>`) !== 1)).toEqual([]);
  expect(compile(code)).toEqual([]);
});

test("a docstring loses its margin and keeps its layout", () => {
  const description = "\n    Finds rows.  \r\n\n    Args:\n      limit: how many\n    ";
  expect(convert({ type: "integer", description }, "T")).toBe(
    "/**\n * Finds rows.\n *\n * Args:\n *   limit: how many\n * @integer\n */\nexport type T = number;",
  );
});

test.each(["*/ const a = ; /*", "*", "**//", "a*\n/b", "@ts-expect-error", "a\u2028*/b\r*/"])(
  "%j stays text",
  (text) => {
    const schema = { ...STRING, title: text, description: `${text} `, pattern: text, default: text, examples: [text] };
    const code = convert(
      object({ a: schema, b: { anyOf: [schema, NUMBER] }, c: { not: schema }, d: { description: text } }),
      "T",
    );
    expect(compile(code)).toEqual([]);
    expect(occurrences(code, "*/")).toBe(code.match(/^ *\/\*\*|: \/\*\*/gm).length);
  },
);
