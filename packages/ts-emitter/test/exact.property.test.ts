import { judge } from "@toolshape/testing/type-scores";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert, generateToolTypes, jsonSchemaToTypeScript } from "../src/index.ts";
import { documents, values } from "./arbitraries.ts";

// Under other seeds, mind that Ajv wrongly accepts unevaluated items beside a recursive `$ref`.
const seed = Number(process.env.TOOLSHAPE_SEED ?? 1);
const SCHEMAS = Number(process.env.TOOLSHAPE_SCHEMAS ?? 300);

/**
 * Some of each kind of value that Ajv accepts. It has no verdict where it fails itself: on references in a circle,
 * and on some uses of `unevaluatedProperties`.
 */
function acceptedBy(ajv, schema, candidates) {
  try {
    const validate = ajv.compile(schema);
    const accepted = candidates.filter((candidate) => validate(candidate));
    const byKind = Map.groupBy(accepted, (value) => (Array.isArray(value) ? "array" : value && typeof value));
    const spread = (group, most) => group.filter((_, index) => index % Math.ceil(group.length / most) === 0);
    return [...byKind].flatMap(([kind, group]) => spread(group, { object: 20, array: 8 }[kind] ?? 2));
  } catch {
    return [];
  }
}

describe.each([
  ["2020-12", Ajv2020],
  ["draft-07", Ajv],
])("random %s schemas", (dialect, Validator) => {
  const ajv = new Validator({ strict: false, validateSchema: false, code: { optimize: false } });
  const schemas = fc.sample(documents(dialect), { seed, numRuns: SCHEMAS });

  test("the exact type admits every instance that Ajv accepts", () => {
    const candidates = fc.sample(values(), { seed, numRuns: 600 });
    const trials = schemas.map((schema) => ({
      code: jsonSchemaToTypeScript(schema, { typeName: "T", exact: true }).code,
      instances: acceptedBy(ajv, schema, candidates),
    }));
    const failures = judge(trials).flatMap(({ errors, accepted }, index) => {
      const { code, instances } = trials[index];
      const refused = instances.filter((_, number) => !accepted[number]);
      return errors.length + refused.length > 0
        ? [{ schema: JSON.stringify(schemas[index]), code, errors, refused: JSON.stringify(refused) }]
        : [];
    });
    expect(failures.toSorted((a, b) => a.schema.length - b.schema.length).slice(0, 3)).toEqual([]);
    expect(trials.flatMap(({ instances }) => instances).length).toBeGreaterThan(SCHEMAS * 10);
  });

  test("the default type compiles: named, bare and as a tool's", () => {
    const codes = schemas.flatMap((schema) => [convert(schema, "T"), `type T = ${convert(schema)};`]);
    codes.push(generateToolTypes(schemas.map((inputSchema, index) => ({ name: `tool${index}`, inputSchema }))));
    const verdicts = judge(codes.map((code) => ({ code, instances: [] })));
    expect(
      verdicts
        .flatMap(({ errors }, index) => (errors.length > 0 ? [{ code: codes[index].slice(0, 2000), errors }] : []))
        .slice(0, 3),
    ).toEqual([]);
  });
});
