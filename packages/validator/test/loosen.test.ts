// biome-ignore-all lint/suspicious/noThenProperty: `then` is a keyword here, and never holds a function
import fc from "fast-check";
import { expect, test } from "vitest";
import { createArgumentChecker, createResultChecker } from "../src/arguments/index.ts";
import { NUMBER, object, STRING } from "./schemas.ts";

const PYTHON = "(?i)^eur$";
const EUR = { type: "string", pattern: PYTHON };

test.each([
  [EUR, "EUR", 1],
  [{ type: "string", $ref: "#/$defs/Gone" }, "x", 1],
  [{ type: "string", $ref: "#/properties/a" }, "x", 1],
  [{ type: "string", not: { $ref: "#/properties/a" } }, "x", 1],
  [{ type: "string", required: true }, "x", 1],
  [{ type: "string", nullable: "true" }, null, 1],
  [{ type: "string", not: EUR }, "usd", 1],
  [{ type: "string", not: { $ref: "#/$defs/Eur" } }, "usd", 1],
  [{ oneOf: [EUR, { const: "usd" }] }, "usd", 1],
  [{ if: EUR, then: { const: "eur" }, else: { const: "usd" } }, "usd", "chf"],
  [{ contains: EUR, maxContains: 1 }, ["eur", "usd"], [1]],
  [{ patternProperties: { [PYTHON]: NUMBER, "^n": NUMBER }, additionalProperties: false }, { EUR: 1 }, { n: "x" }],
  [{ type: "object", allOf: [{ $ref: "#/$defs/Gone" }], unevaluatedProperties: false }, { a: 1 }, 1],
  [{ type: "object", properties: [], additionalProperties: false }, { p1: 1 }, 1],
])("unusable keyword %$ is left out, and the rest is checked", (a, valid, invalid) => {
  const diagnostics = [];
  const schema = object({ a, n: { type: "integer" } }, { $defs: { Eur: EUR } });
  const check = createArgumentChecker(schema, { onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) });
  expect(check({ a: valid, n: "1" })).toEqual({ success: true, data: { a: valid, n: 1 } });
  expect(check({ a: valid, n: "lots" }).errors).toEqual([
    { path: "/n", message: "expected integer; it is optional, so it may be left out" },
  ]);
  expect(check({ a: invalid }).success).toBe(false);
  expect(diagnostics).toMatchObject([{ code: "compile_error", message: expect.stringMatching(/^A part/) }]);
});

test("a parent and its variants that refer to each other are checked from either end", () => {
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const variant = (key, type) => ({ allOf: [ref("Pet"), object({ [key]: type }, { required: [key] })] });
  const $defs = {
    Pet: object({ name: STRING }, { required: ["name"], oneOf: [ref("Cat"), ref("Dog")] }),
    Cat: variant("lives", NUMBER),
    Dog: variant("trick", STRING),
  };
  const check = createArgumentChecker(object({ pet: ref("Pet"), dog: ref("Dog") }, { $defs }));
  const valid = [{ pet: { name: "Tom", lives: 9 } }, { dog: { name: "Rex", trick: "sit" } }];
  const invalid = [
    { pet: { name: "Tom" } },
    { pet: { lives: 9 } },
    { dog: { trick: "sit" } },
    { dog: { name: "Rex" } },
  ];
  expect([...valid, ...invalid].filter((args) => check(args).success)).toEqual(valid);
  expect(check({ dog: { name: 1, trick: "sit" } }).errors).toEqual([{ path: "/dog/name", message: "expected string" }]);
});

test("whatever a pattern means, a value that fits is never refused for leaving it out", () => {
  const leaf = fc.constantFrom(EUR, { pattern: PYTHON }, STRING, { const: "a" }, { required: ["a"] }, true, false);
  const around = (child) =>
    fc.record(
      {
        ...Object.fromEntries(
          "not if then else contains items propertyNames additionalProperties unevaluatedProperties unevaluatedItems"
            .split(" ")
            .map((keyword) => [keyword, child]),
        ),
        oneOf: fc.tuple(child, child),
        anyOf: fc.tuple(child, child),
        properties: fc.record({ a: child }),
        patternProperties: fc.record({ [PYTHON]: child }),
        maxContains: fc.constant(1),
      },
      { noNullPrototype: true },
    );
  const someOf = (child) =>
    around(child)
      .chain((keywords) => fc.subarray(Object.entries(keywords), { minLength: 1, maxLength: 3 }))
      .map(Object.fromEntries);
  const values = ["a", "b", 1, ["a", "b"], ["a"], { a: "a" }, { a: "b" }, { b: "a" }, {}];
  const property = fc.property(someOf(fc.oneof(leaf, someOf(leaf))), fc.constantFrom("^a", "^b"), (schema, meant) => {
    const exact = createResultChecker(JSON.parse(JSON.stringify(schema).replaceAll(PYTHON, meant)));
    const loose = createResultChecker(schema);
    for (const value of values) if (exact(value).success) expect(loose(value).success).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
