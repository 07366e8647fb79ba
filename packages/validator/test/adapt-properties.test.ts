import { loadFixtures } from "@toolshape/testing/fixtures";
import { hasReferenceData, readReference, realServers } from "@toolshape/testing/reference-data";
import fc from "fast-check";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, test } from "vitest";
import { adaptTools, adaptToolsList, TARGETS, validateToolsList } from "../src/index.ts";
import { encoderFor, isValid, listOf } from "./adapt-support.ts";

const PROVIDERS = TARGETS.filter((target) => !/^(mcp|chatgpt|codex|harmony)$/.test(target));
const RUNS = { seed: 19, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) };

// Keys and texts that could be taken for the adapter's own.
const KEYS = ["a", "b", "first-name", "first_name", "json", "omitted", "additional_properties", "__proto__"];
const TEXTS = ["", "a/b", 'say "hi"', "null", "5", '{"a":1}', "[1"];
const anyValue = fc.constantFrom(null, true, 1, 2.5, ...TEXTS, [], [null], {}, { omitted: true }, { json: "1" });

/** A schema, and a generator of values that mostly fit it. Objects have only the keys that their schema speaks of. */
const leaf = (schema, ...values) => fc.constant({ schema, values: fc.constantFrom(...values) });
const { object, union } = fc.letrec((tie) => {
  const inner = tie("described");
  const property = fc.record({ key: fc.constantFrom(...KEYS), value: inner, isRequired: fc.boolean() });
  const properties = fc.uniqueArray(property, { minLength: 1, maxLength: 3, selector: ({ key }) => key });
  const object = fc
    .tuple(properties, fc.constantFrom(undefined, false, true))
    .map(([members, additionalProperties]) => ({
      schema: {
        type: "object",
        properties: Object.fromEntries(members.map(({ key, value }) => [key, value.schema])),
        required: members.filter(({ isRequired }) => isRequired).map(({ key }) => key),
        additionalProperties,
      },
      values: fc
        .tuple(
          ...members.map(({ key, value, isRequired }) =>
            fc.array(
              value.values.map((each) => [key, each]),
              { minLength: +isRequired, maxLength: 1 },
            ),
          ),
          fc.array(fc.tuple(fc.constant("other"), anyValue), { maxLength: additionalProperties ? 1 : 0 }),
        )
        .map((entries) => Object.fromEntries(entries.flat())),
    }));
  const union = fc
    .tuple(fc.constantFrom("anyOf", "oneOf"), fc.array(inner, { minLength: 2, maxLength: 3 }))
    .map(([keyword, members]) => ({
      schema: { [keyword]: members.map(({ schema }) => schema) },
      values: fc.oneof(...members.map(({ values }) => values)),
    }));
  const scalar = fc.oneof(
    leaf({ type: "string" }, ...TEXTS),
    leaf({ type: ["string", "null"], minLength: 1, format: "uri", description: "A link." }, "x", null),
    leaf({ type: "integer", exclusiveMinimum: 0, default: 1 }, 1, 2n ** 63n),
    leaf({ type: "boolean", nullable: true }, true, null),
    leaf({ type: "null" }, null),
    leaf({ enum: [...TEXTS, 1, null] }, ...TEXTS, 1, null),
    leaf({ const: "tag" }, "tag"),
    leaf({ enum: [{ a: 1 }, [1]] }, { a: 1 }, [1]),
    leaf({ type: "array" }, [], [1, "1", null]),
    leaf({ type: "object" }, {}, { json: "1" }),
    leaf({ $ref: "#/$defs/Tree", description: "A tree." }, "leaf", { children: [null, { children: [], label: null }] }),
    fc.constantFrom({}, true).map((schema) => ({ schema, values: anyValue })),
  );
  const described = fc.oneof(
    { maxDepth: 3, depthIdentifier: "schema" },
    scalar,
    object,
    union,
    inner.map(({ schema, values }) => ({
      schema: { type: "array", items: schema },
      values: fc.array(values, { maxLength: 2 }),
    })),
    inner.map(({ schema, values }) => ({
      schema: { type: "object", additionalProperties: schema },
      values: fc.dictionary(fc.constantFrom("a", "json"), values, { maxKeys: 2, noNullPrototype: true }),
    })),
    fc.tuple(inner, inner).map(([a, b]) => ({
      schema: { type: "array", prefixItems: [a.schema, b.schema], items: false },
      values: fc.tuple(a.values, b.values),
    })),
    object.map(({ schema, values }) => ({ schema: { allOf: [schema, { minProperties: 0 }] }, values })),
  );
  return { described, object, union };
});

const node = { children: { type: "array", items: { $ref: "#/$defs/Tree" } }, label: { type: ["string", "null"] } };
const $defs = {
  Tree: { anyOf: [{ type: ["string", "null"] }, { type: "object", properties: node, required: ["children"] }] },
};
const calls = fc.oneof({ arbitrary: object, weight: 3 }, { arbitrary: union, weight: 1 }).chain(({ schema, values }) =>
  fc.record({
    schema: fc.constant({ type: "object", ...schema, $defs }),
    calls: fc.array(values, { minLength: 4, maxLength: 4 }),
  }),
);

function findingsOn(list, target, severities = ["error", "warning"]) {
  return validateToolsList(list, { targets: [target] })
    .tools.flatMap(({ name, issues }) => issues.map((issue) => ({ name, ...issue })))
    .filter(({ code, severity }) => severities.includes(severity) && code !== "request_too_large")
    .map(({ name, path, message }) => `${name} ${path} ${message}`);
}

const servers = realServers();
const fixtures = loadFixtures();

describe.each(PROVIDERS)("for %s", (target) => {
  test("every valid call has an adapted form that the target takes, and that restores exactly", () => {
    let checked = 0;
    const property = fc.property(calls, ({ schema, calls }) => {
      const adapted = adaptToolsList(listOf(schema), { target });
      expect(findingsOn(adapted, target, ["error"])).toEqual([]);
      if (target === "openai-strict") toStrictJsonSchema(adapted.tools[0].inputSchema);
      const encode = encoderFor(schema, target);
      for (const args of calls.filter((each) => isValid(schema, each))) {
        const sent = encode(args);
        const isTaken = sent !== undefined && isValid(adapted.tools[0].inputSchema, sent);
        expect([isTaken, adapted.restore("t", sent).args]).toStrictEqual([true, args]);
        checked++;
      }
    });
    fc.assert(property, RUNS);
    expect(checked).toBeGreaterThan(RUNS.numRuns);
  });

  test("whatever restores and runs is valid", async () => {
    const outcomes = new Set();
    const damage = fc.array(fc.tuple(fc.constantFrom(...KEYS, "input"), anyValue), { maxLength: 2 });
    const property = fc.asyncProperty(calls, damage, async ({ schema, calls: [args] }, entries) => {
      let ranOn: unknown;
      const execute = (given) => (ranOn = given);
      const [tool] = adaptTools([{ name: "t", description: "", parameters: schema, execute }], { target });
      const sent = { ...encoderFor(schema, target)(args), ...Object.fromEntries(entries) };
      const refusal = await tool.execute(sent).then(
        () => undefined,
        (error) => error,
      );
      outcomes.add(refusal?.effect);
      if (refusal) expect([ranOn, refusal.message]).toEqual([undefined, expect.stringContaining("// ❌")]);
      else expect(isValid(schema, ranOn)).toBe(true);
    });
    await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 2 });
    expect(outcomes).toEqual(new Set([undefined, "none"]));
  });

  test.skipIf(!hasReferenceData)("every real tool is taken", () => {
    for (const server of servers) {
      const adapted = adaptToolsList(server, { target });
      expect(findingsOn(adapted, target, ["error"])).toEqual([]);
      if (target === "openai-strict") for (const { inputSchema } of adapted.tools) toStrictJsonSchema(inputSchema);
    }
  });

  test("every fixture's tool is taken", () => {
    for (const { tools } of fixtures) {
      expect(findingsOn(adaptToolsList({ tools }, { target }), target, ["error"])).toEqual([]);
    }
  });

  test.skipIf(!hasReferenceData)("every schema of the JSON Schema Test Suite is taken", () => {
    const tools = JSON.parse(readReference("json-schema-suite.json")).map(({ schema }, index) => ({
      name: `t${index}`,
      inputSchema: schema,
    }));
    const adapted = adaptToolsList({ tools }, { target });
    expect(findingsOn(adapted, target, ["error"])).toEqual([]);
    if (target === "openai-strict") for (const { inputSchema } of adapted.tools) toStrictJsonSchema(inputSchema);
  });
});
