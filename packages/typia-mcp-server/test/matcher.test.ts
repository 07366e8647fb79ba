import { LlmJson } from "@typia/utils";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileMatcher } from "../src/controllers/matcher.ts";

const key = fc.constantFrom("a", "b");
const small = fc.integer({ min: 0, max: 2 });
const keywords = (fields) => fc.record(fields, { requiredKeys: ["type"], noNullPrototype: true });

const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(
      {},
      { type: "null" },
      { type: "boolean" },
      { type: "string", enum: ["a"] },
      { $ref: "#/$defs/List" },
    ),
    keywords({ type: fc.constantFrom("number", "integer"), minimum: small, exclusiveMaximum: small }),
    keywords({ type: fc.constant("number"), maximum: small, exclusiveMinimum: small, multipleOf: fc.constant(2) }),
    keywords({
      type: fc.constant("string"),
      maxLength: small,
      format: fc.constant("email"),
      pattern: fc.constant("^a"),
    }),
    fc.record(
      { type: fc.constant("array"), items: tie("schema"), minItems: small, uniqueItems: fc.boolean() },
      { requiredKeys: ["type", "items"] },
    ),
    fc.record({ anyOf: fc.tuple(tie("schema"), fc.constant({ type: "null" })) }),
    keywords({
      type: fc.constant("object"),
      properties: fc.dictionary(key, tie("schema")),
      required: fc.uniqueArray(key),
      additionalProperties: fc.oneof(fc.boolean(), tie("schema")),
    }),
  ),
}));
const scalar = fc.constantFrom(null, true, 0, 1, 1.5, 2, "", "a", "bc", "a@b.co", Number.NaN, new Date(0));
const value = fc.anything({ key, values: [scalar], maxDepth: 2, maxKeys: 2 });

test("a matcher recognises nothing that typia refuses or that JSON would change", () => {
  const $defs = { List: { type: "array", items: { $ref: "#/$defs/List" } } };
  let recognised = 0;
  const property = fc.property(schema, fc.array(value, { minLength: 10 }), (v, candidates) => {
    const root = JSON.parse(JSON.stringify({ type: "object", properties: { v }, required: ["v"], $defs }));
    const [matches, validate] = [compileMatcher(root, "constraints"), LlmJson.validate(root, true)];
    for (const args of candidates.map((candidate) => ({ v: candidate })).filter(matches)) {
      recognised++;
      expect(validate(args).success).toBe(true);
      expect(JSON.parse(JSON.stringify(args))).toEqual(args);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(recognised).toBeGreaterThan(500);
});

test.each([
  ["email", "a_1.b+c@x-y.example.org"],
  ["uuid", "0123abcd-0123-4567-89ab-0123456789AB"],
  ["date-time", "2023-02-28T23:59:50.123Z"],
])("a matcher agrees with typia on each string that is one character from a sound %s", (format, sound) => {
  const root = { type: "object", properties: { v: { type: "string", format } } };
  const [matches, validate] = [compileMatcher(root, "constraints"), LlmJson.validate(root, true)];
  for (let at = 0; at < sound.length; at++) {
    for (const character of ["", ..."0123469g_.-+@: \né"]) {
      const args = { v: sound.slice(0, at) + character + sound.slice(at + 1) };
      expect(matches(args), args.v).toBe(validate(args).success);
    }
  }
});

test("a matcher descends once into a recursive union whose tag comes last", () => {
  const variant = (tag) => ({
    type: "object",
    properties: { next: { $ref: "#/$defs/Link" }, tag: { type: "string", enum: [tag] } },
    required: ["tag"],
  });
  const root = { $ref: "#/$defs/Link", $defs: { Link: { anyOf: [variant("a"), variant("b")] } } };
  const chain = Array.from({ length: 100 }).reduce((next) => ({ next, tag: "b" }), { tag: "b" });
  expect(compileMatcher(root, "constraints")(chain)).toBe(true);
});
