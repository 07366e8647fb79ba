// biome-ignore-all lint/suspicious/noThenProperty: `then` is a keyword here

import { hasReferenceData, readReference } from "@toolshape/testing/reference-data";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSchemaCompiler } from "../src/arguments/index.ts";
import { diffToolsLists } from "../src/index.ts";
import { closed, tool } from "./schemas.ts";

const RUNS = { seed: 19, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

const SCALARS = [null, true, -1, 0, 0.5, 1, 2, 3, "", "a", "b", "ab"];
const FEW = [null, 1, 0.5, "a", "ab", [], [1], {}, { a: 1 }, { a: "a" }];
const INSTANCES = [
  ...SCALARS,
  ...FEW.flatMap((one) => [[one], { a: one }, { b: one }, { c: one }, [one, 1, 1]]),
  ...FEW.flatMap((one) => FEW.flatMap((other) => [[one, other], { a: one, b: other }, { a: one, c: other }])),
  [],
  {},
];

const some = (...values) => fc.constantFrom(...values);
const sparse = (model) => fc.record(model, { requiredKeys: ["type"], noNullPrototype: true });
const count = some(0, 1, 2);
const keys = fc.subarray(["a", "b"]);

/** Every object says whether it takes other keys, so that each instance is one that its schema speaks of. */
const { schema } = fc.letrec((tie) => {
  const inner = tie("schema");
  const members = fc.array(inner, { minLength: 1, maxLength: 3 });
  const properties = fc.dictionary(some("a", "b"), inner, { noNullPrototype: true });
  const rare = fc.oneof(
    fc.record({ patternProperties: fc.dictionary(some("^a", "[ac]"), inner, { noNullPrototype: true }) }),
    some({ propertyNames: { enum: ["a", "c"] } }, { minProperties: 2 }, { maxProperties: 1 }),
    some({ dependentRequired: { a: ["b"] } }, { unevaluatedProperties: false }, {}, {}, {}, {}),
  );
  const object = fc.record({ properties, required: keys, additionalProperties: fc.oneof(fc.boolean(), inner) });
  return {
    schema: fc.oneof(
      { maxDepth: 2, depthIdentifier: "schema" },
      fc.oneof(
        some(true, false, { type: "boolean" }, { type: ["string", "null"] }, { $ref: "#/$defs/List" }),
        fc.record({ enum: fc.subarray([...SCALARS, [1], { a: 1 }], { minLength: 1, maxLength: 3 }) }),
        sparse({ type: some("integer", "number"), minimum: some(0, 0.5, 1), exclusiveMaximum: some(1, 2.5, 3) }),
        sparse({
          type: some("integer", "number"),
          exclusiveMinimum: count,
          maximum: count,
          multipleOf: some(0.5, 1, 2),
        }),
        sparse({ type: some("string"), minLength: count, maxLength: count, pattern: some("^a", "b$") }),
      ),
      {
        weight: 3,
        arbitrary: fc.tuple(object, rare).map(([common, more]) => ({ type: "object", ...common, ...more })),
      },
      sparse({ type: some("array"), items: inner, prefixItems: members, maxItems: count }),
      sparse({ type: some("array"), contains: inner, maxContains: count, minItems: count, uniqueItems: fc.boolean() }),
      {
        weight: 3,
        arbitrary: fc.tuple(some("anyOf", "oneOf", "allOf"), members).map(([keyword, all]) => ({ [keyword]: all })),
      },
      fc.oneof(fc.record({ not: inner }), fc.record({ if: inner, then: inner, else: inner })),
    ),
  };
});

/** The first schema with some of its parts dropped, or taken from the second. Two unrelated ones nearly always break. */
function edited(first, second, choices) {
  const choice = choices.next().value;
  if (choice === 0) return second;
  if (typeof first !== "object") return first;
  const editAll = (held) =>
    Array.isArray(held)
      ? held.map((member) => edited(member, second, choices))
      : Object.fromEntries(Object.entries(held).map(([key, member]) => [key, edited(member, second, choices)]));
  const entries = Object.entries(first).flatMap(([keyword, held]) => {
    if (keyword !== "additionalProperties" && choices.next().value === 0) return [];
    if (/^(properties|patternProperties|prefixItems|anyOf|oneOf|allOf)$/.test(keyword))
      return [[keyword, editAll(held)]];
    if (/^(additionalProperties|items|contains|not|if|then|else)$/.test(keyword))
      return [[keyword, edited(held, second, choices)]];
    return [[keyword, choice < 4 ? (second[keyword] ?? held) : held]];
  });
  return Object.fromEntries(entries);
}

const documentOf = (value, item) =>
  closed(
    { value },
    { $defs: { List: { type: "array", items: { anyOf: [{ $ref: "#/$defs/List" }, { type: item }] } } } },
  );
const item = some("integer", "number");
const pairs = fc
  .tuple(schema, schema, fc.array(fc.nat(7), { minLength: 40, maxLength: 40 }), item, item)
  .map(([first, second, choices, before, after]) => [
    documentOf(first, before),
    documentOf(edited(first, second, choices.values()), after),
  ]);

const compile = createSchemaCompiler();

const breaksArguments = (before, after) => diffToolsLists({ tools: [tool(before)] }, { tools: [tool(after)] });
const breaksResults = (before, after) =>
  diffToolsLists({ tools: [tool({}, { outputSchema: before })] }, { tools: [tool({}, { outputSchema: after })] });

test("no change is called harmless where an instance shows otherwise", () => {
  const seen = { harmless: 0, shown: 0 };
  const property = fc.property(pairs, (pair) => {
    const tests = new Map(pair.map((each) => [each, compile(each)]));
    for (const [before, after] of [pair, pair.toReversed()]) {
      const lost = INSTANCES.filter((value) => tests.get(before)({ value }) && !tests.get(after)({ value }));
      const { breaking, changes } = breaksArguments(before, after);
      const narrows = changes.some((change) => change.breaking && change.code !== "argument_removed");
      if (narrows || !breaking) expect(breaksResults(after, before).breaking).toBe(breaking);
      if (!breaking) expect(lost).toEqual([]);
      if (!breaking && changes.length > 0) seen.harmless++;
      if (lost.length > 0) seen.shown++;
    }
  });
  fc.assert(property, RUNS);
  expect(Math.min(seen.harmless, seen.shown)).toBeGreaterThan(RUNS.numRuns / 5);
});

test.skipIf(!hasReferenceData)("nor between neighbours in the JSON Schema Test Suite", () => {
  const suite = JSON.parse(readReference("json-schema-suite.json"));
  const saysOpen = (schema) =>
    JSON.parse(JSON.stringify(schema), (_, held) => (held?.properties ? { patternProperties: {}, ...held } : held));
  const groups = suite.map(({ schema, tests }) => ({ schema: saysOpen(schema), tests, accepts: compile(schema) }));
  for (const [index, before] of groups.entries()) {
    for (const after of groups.slice(Math.max(0, index - 2), index + 3)) {
      const lost = before.tests.filter(({ data }) => before.accepts(data) && !after.accepts(data));
      if (lost.length === 0) continue;
      expect(breaksResults(after.schema, before.schema).breaking, JSON.stringify([before, after])).toBe(true);
    }
  }
});
