import { expect, test } from "vitest";
import { parseSchema, violationsOf } from "../src/index.ts";

test.each([
  [{ type: "object", required: ["a", "b"], properties: { a: { pattern: "^[\\w-.]+\\_$" }, b: true } }],
  [{ nullable: "yes", additionalItems: 5, $ref: "#/missing", enum: [] }],
  [{ properties: { id: 5 } }, "malformed /properties/id"],
  [{ $defs: { unused: { type: "text" } } }, "malformed /$defs/unused/type"],
  [{ required: ["a", "a"], type: ["null", "null"] }, "malformed /required", "malformed /type"],
  [{ type: [], anyOf: [], prefixItems: [] }, "malformed /type", "malformed /anyOf", "malformed /prefixItems"],
  [{ $schema: "http://json-schema.org/draft-07/schema#", items: [true] }, "older_form /items"],
  [{ minimum: 0, exclusiveMinimum: true, exclusiveMaximum: 1 }, "older_form /exclusiveMinimum"],
  [
    { pattern: "(", patternProperties: { "/[": {} } },
    "broken_pattern /pattern",
    "broken_pattern /patternProperties/~1[",
  ],
  [{ pattern: "(?i)(?P<code>a++)" }, "unportable_pattern /pattern"],
  [{ pattern: "\\p{L}" }, "unportable_pattern /pattern"],
])("%j", (schema, ...expected) => {
  expect(violationsOf(parseSchema(schema)).map(({ kind, path }) => `${kind} ${path}`)).toEqual(expected);
});

test("a required flag is pointed to the parent's list", () => {
  expect(violationsOf(parseSchema({ required: true }))[0].hint).toContain("parent");
});
