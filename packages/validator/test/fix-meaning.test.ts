import { ParserError } from "@toolshape/schema-ast";
import { generateTools } from "@toolshape/testing/generated-tools";
import { hasReferenceData, readReference } from "@toolshape/testing/reference-data";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSchemaCompiler } from "../src/arguments/index.ts";
import { FIXES } from "../src/fixes/index.ts";
import { fixToolsList, TARGETS, validateToolsList } from "../src/index.ts";
import { DRAFT_4, DRAFT_7, issuesOf, NULL, object, tool } from "./schemas.ts";

// Schemas and values are drawn from one small world, so that many values fit and many just miss.
const key = fc.constantFrom("a", "b");
const scalar = fc.constantFrom(null, true, 0, 1, 2, 1.5, "", "a", "bb");
const typeName = fc.constantFrom("string", "number", "integer", "boolean", "null", "array", "object");
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const all = (model) => fc.record(model, { noNullPrototype: true });
const mixed = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const table = (member) => fc.dictionary(key, member, { noNullPrototype: true });
const rarely = (part) => fc.oneof({ weight: 5, arbitrary: fc.constant({}) }, { weight: 1, arbitrary: part });
const POINTERS = ["$defs/a", "$defs/b", "definitions/a", "definitions/b", "properties/a", "properties/a/anyOf/0"];

function schemaOf(depth) {
  const leaf = fc.oneof(
    all({ type: typeName }),
    all({ type: fc.array(typeName, { minLength: 1, maxLength: 2 }) }),
    all({ type: typeName.map((name) => [name, "null"]) }),
    all({ type: typeName, nullable: fc.constant(true) }),
    all({ const: scalar }),
    all({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 2 }) }),
    all({ $ref: fc.constantFrom(...POINTERS.map((pointer) => `#/${pointer}`)) }),
    all({ $ref: fc.constantFrom("#/definitions/a", "#/$defs/a") }),
    all({ type: fc.constant("integer"), minimum: fc.nat(1), exclusiveMinimum: fc.oneof(fc.boolean(), fc.nat(2)) }),
  );
  const extra = rarely(
    fc.oneof(
      leaf,
      all({ minLength: fc.nat(2) }),
      all({ maxItems: fc.nat(2) }),
      all({ $comment: fc.constant("A note.") }),
      all({ unevaluatedItems: fc.constant(false) }),
      all({ unevaluatedProperties: fc.constant(false) }),
      all({ dependencies: table(fc.constant(["b"])) }),
    ),
  );
  if (depth === 0) return mixed(leaf, extra);
  const child = fc.oneof({ weight: 12, arbitrary: schemaOf(depth - 1) }, { weight: 1, arbitrary: fc.boolean() });
  const list = fc.oneof(
    fc.array(child, { minLength: 1, maxLength: 2 }),
    child.map((one) => [one, one]),
  );
  const rest = fc.oneof(fc.boolean(), child);
  const array = fc.constant({ type: "array" });
  const body = fc.oneof(
    leaf,
    mixed(table(child).map(object), some({ required: fc.array(key, { maxLength: 2 }), additionalProperties: rest })),
    mixed(array, all({ items: list }), some({ additionalItems: rest })),
    mixed(array, some({ prefixItems: list, items: rest })),
    fc.tuple(fc.constantFrom("anyOf", "oneOf", "allOf"), list).map(([keyword, members]) => ({ [keyword]: members })),
    child.map((member) => ({ anyOf: [member, NULL] })),
    all({ not: child }),
  );
  return mixed(body, extra);
}

const definitions = all({ a: schemaOf(1), b: schemaOf(0) });
const document = mixed(
  fc.constantFrom({}, {}, { $schema: DRAFT_7 }, { $schema: DRAFT_4 }),
  fc.oneof(
    { weight: 20, arbitrary: all({ a: schemaOf(2), b: schemaOf(1) }).map(object) },
    { weight: 1, arbitrary: fc.constantFrom({ type: "object" }, { $ref: "#/$defs/a" }) },
  ),
  fc.oneof(all({ $defs: definitions }), all({ definitions }), all({ $defs: definitions, definitions })),
);
const jsonOf = (depth) =>
  depth === 0 ? scalar : fc.oneof(scalar, fc.array(jsonOf(depth - 1), { maxLength: 3 }), table(jsonOf(depth - 1)));
const VALUES = fc.sample(jsonOf(2), { seed: 1, numRuns: 60 }).flatMap((value) => [{ a: value }, { b: value }]);

const compile = createSchemaCompiler();
const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });

/** Which values a schema accepts as they stand; nothing if it has no meaning. */
function verdicts(schema, values) {
  try {
    const accepts = compile(schema);
    return values.map((value) => accepts(value));
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    return undefined;
  }
}

/** A second opinion, from Ajv as it comes, on what it reads as the specification does. */
function verdictsOfAjv(schema) {
  if (/\$schema|unevaluated|nullable|prefixItems/.test(JSON.stringify(schema))) return undefined;
  try {
    const validate = ajv.compile(schema);
    return VALUES.map((value) => validate(value));
  } catch {
    return undefined;
  }
}

test("a fixed schema accepts exactly what the original did, and stays fixed", () => {
  const usedFixes = new Set();
  const targetSets = fc.uniqueArray(fc.constantFrom(...TARGETS), { minLength: 1, maxLength: 2 });
  const recursiveRoot = { $ref: "#/$defs/a", $defs: { a: object({ a: { $ref: "#/$defs/a" } }) } };
  const property = fc.property(document, targetSets, (schema, targets) => {
    const { tools, changes } = fixToolsList({ tools: [tool(schema)] }, { targets });
    const expected = changes.length > 0 && verdicts(schema, VALUES);
    if (!expected) return;
    for (const { code } of changes) usedFixes.add(code);
    expect(verdicts(tools[0].inputSchema, VALUES)).toEqual(expected);
    const secondOpinion = verdictsOfAjv(schema) && verdictsOfAjv(tools[0].inputSchema);
    if (secondOpinion) expect(secondOpinion).toEqual(expected);
    expect(fixToolsList({ tools }, { targets }).changes).toEqual([]);
  });
  fc.assert(property, {
    seed: 5,
    numRuns: 600,
    examples: [[recursiveRoot, ["mcp"]]],
  });
  expect(FIXES.map(({ code }) => code).filter((code) => !usedFixes.has(code))).toEqual([]);
});

test.skipIf(!hasReferenceData)("a fixed schema of the JSON Schema Test Suite judges its instances as before", () => {
  let fixedCount = 0;
  for (const { schema, tests, description } of JSON.parse(readReference("json-schema-suite.json"))) {
    const instances = tests.map(({ data }) => data);
    const expected = verdicts(schema, instances);
    for (const target of ["codex", "harmony", "openai-strict", "gemini"]) {
      const { tools, changes } = fixToolsList({ tools: [tool(schema)] }, { targets: [target] });
      if (changes.length === 0) continue;
      fixedCount++;
      expect(verdicts(tools[0].inputSchema, instances), description).toEqual(expected);
    }
  }
  expect(fixedCount).toBeGreaterThan(500);
});

test("no tool, however malformed, makes checking or fixing throw, or gains an error by being fixed", () => {
  const tools = generateTools(150, 3);
  const untouched = structuredClone(tools);
  for (const { issues } of validateToolsList({ tools }, { targets: TARGETS }).tools) {
    expect(issues.filter(({ target, hint, message }) => !(target && hint && message))).toEqual([]);
  }
  for (const target of TARGETS) {
    const errorCount = (each) => issuesOf([each], target).filter(({ severity }) => severity === "error").length;
    const fixed = fixToolsList({ tools }, { targets: [target] }).tools;
    const broken = fixed.filter(
      (each, index) => each !== tools[index] && errorCount(each) > 0 && errorCount(tools[index]) === 0,
    );
    expect(broken).toEqual([]);
  }
  expect(tools).toEqual(untouched);
});
