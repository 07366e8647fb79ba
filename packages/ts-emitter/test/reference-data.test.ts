import { walk } from "@toolshape/schema-ast";
import { compile } from "@toolshape/testing/compile";
import { fieldCase, hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { readSuite, scoreSuite, tokenRatios } from "@toolshape/testing/type-scores";
import { describe, expect, test } from "vitest";
import { assignIdentifiers, convert, generateToolTypes, jsonSchemaToTypeScript, parseSchema } from "../src/index.ts";
import { expectType, oneLine, times } from "./support.ts";

const SAID = "minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems pattern format";

/** The schemas that a document uses: all but its unused definitions. */
function usedSchemas(document) {
  const used = new Set();
  const roots = new Set([parseSchema(document)]);
  for (const root of roots) {
    walk(root, (node) => {
      if (node.path.slice(root.path.length).startsWith("/$defs/")) return;
      used.add(node);
      if (node.$ref?.target) roots.add(node.$ref.target);
    });
  }
  return [...used];
}

/** The lengths of a tuple that lists every element which its bounds allow. Its type must say them. */
function lengthsOf({ tupleItems, prefixItems, constraints: { minItems, maxItems } = {} }) {
  const isListed = minItems !== undefined && maxItems <= (tupleItems ?? prefixItems)?.length;
  return isListed ? times(maxItems - minItems + 1, (index) => minItems + index).join(" | ") : undefined;
}

/** The text that must stand somewhere for a schema to have lost nothing. */
function statementsOf(node) {
  const { description, constraints = {}, default: fallback, types, enum: values, const: value } = node;
  const said = SAID.split(" ").filter((keyword) => !(keyword.endsWith("Items") && lengthsOf(node)));
  const isNoise = (limit) => Math.abs(limit) === Number.MAX_SAFE_INTEGER;
  return [
    ...(description ?? "").split("\n").map((line) => line.trim()),
    ...said.flatMap((keyword) =>
      keyword in constraints && !isNoise(constraints[keyword]) ? `@${keyword} ${constraints[keyword]}` : [],
    ),
    fallback === undefined ? "" : `@default ${JSON.stringify(fallback)}`,
    types?.includes("integer") && !values && value === undefined ? "@integer" : "",
    ...(values ?? []).map((member) => JSON.stringify(member)),
  ];
}

/** A statement for each position that a schema types, which compiles unless that position is `any`. */
function probesOf(node, position, seen = []) {
  if (node.$ref)
    return seen.includes(node.$ref.target) ? [] : probesOf(node.$ref.target, position, [...seen, node.$ref.target]);
  const branches = node.anyOf ?? node.oneOf ?? [];
  const isTyped = (schema) =>
    Boolean(schema.types ?? schema.enum ?? schema.$ref) ||
    schema.const !== undefined ||
    (schema.anyOf ?? schema.oneOf)?.every(isTyped);
  if (!isTyped(node)) return [];
  return [
    `{ const isAny: IsAny<${position}> = false; }`,
    ...(lengthsOf(node) ? [`{ const hasLengths: HasLengths<${position}, ${lengthsOf(node)}> = true; }`] : []),
    ...branches.flatMap((branch) => probesOf(branch, position, seen)),
    ...(node.items ? probesOf(node.items, `Item<${position}>`, seen) : []),
    ...[...(node.properties ?? [])].flatMap(([key, child]) =>
      probesOf(child, `At<${position}, ${JSON.stringify(key)}>`, seen),
    ),
  ];
}

const PROBE_TYPES = `export {};
type IsAny<T> = [T] extends [never] ? "missing" : 0 extends 1 & T ? true : false;
type Item<T> = T extends (infer Element)[] ? Element : never;
type HasLengths<T, N> = T extends unknown[] ? ([N, T["length"]] extends [T["length"], N] ? true : never) : never;
type Listed<T> = keyof { [Key in keyof T as string extends Key ? never : Key]: 0 };
type At<T, Key> = T extends object ? (Key extends Listed<T> & keyof T ? T[Key] : never) : never;`;

describe.skipIf(!hasReferenceData)("the JSON Schema Test Suite, with exact", () => {
  test("every valid instance compiles, and most invalid ones do not", () => {
    const declarations = readSuite().map(
      ({ schema }) => jsonSchemaToTypeScript(schema, { typeName: "T", exact: true }).code,
    );
    const { valid, invalid, typedInvalid } = scoreSuite(declarations);
    expect(valid).toEqual({ passed: 1275, total: 1275 });
    expect(invalid.passed / invalid.total).toBeGreaterThanOrEqual(0.6);
    expect(typedInvalid.passed / typedInvalid.total).toBeGreaterThanOrEqual(0.93);
  });
});

describe.skipIf(!hasReferenceData)("real servers", () => {
  const servers = realServers().map((server) => ({ ...server, code: generateToolTypes(server.tools) }));

  test.each(servers)("$name compiles, and no typed position is any", ({ tools, code }) => {
    const probes = assignIdentifiers(tools).flatMap(({ name }, index) => [
      ...probesOf(parseSchema(tools[index].inputSchema), `Parameters<typeof ${name}>[0]`),
      ...probesOf(parseSchema(tools[index].outputSchema ?? {}), `Awaited<ReturnType<typeof ${name}>>`),
    ]);
    expect(probes.length).toBeGreaterThan(tools.length);
    expect(compile({ "tools.d.ts": code, "probes.ts": [PROBE_TYPES, ...new Set(probes)].join("\n") })).toEqual([]);
  });

  test.each(servers)("$name loses no description or constraint", ({ tools, code }) => {
    const text = code.replaceAll("*\\/", "*/");
    const nodes = tools.flatMap(({ inputSchema, outputSchema = {} }) =>
      [inputSchema, outputSchema].flatMap(usedSchemas),
    );
    const statements = new Set([...tools, ...nodes].flatMap(statementsOf));
    expect([...statements].filter((statement) => !text.includes(statement))).toEqual([]);
  });

  test("all compile together, each in a namespace, beside the DOM and Node", () => {
    const tools = servers.flatMap(({ name, tools }) => tools.map((tool) => ({ ...tool, namespace: name })));
    expect(compile({ "tools.d.ts": generateToolTypes(tools) }, { hostGlobals: true })).toEqual([]);
  });

  test("each schema without recursion can be inlined whole", () => {
    const schemas = servers.flatMap(({ tools }) => tools.map(({ inputSchema }) => inputSchema));
    const codes = schemas.map((schema) => jsonSchemaToTypeScript(schema).diagnostics.map(({ code }) => code));
    expect(codes.filter((list) => list.includes("too_complex") && !list.includes("recursive_ref"))).toEqual([]);
  });

  test("declarations take fewer tokens than the JSON", () => {
    const { total, median } = tokenRatios(
      servers.map(({ tools }) => tools),
      servers.map(({ code }) => code),
    );
    expect(total).toBeLessThanOrEqual(0.56);
    expect(median).toBeLessThanOrEqual(0.78);
  });
});

describe.skipIf(!hasReferenceData)("faults that users of other generators reported", () => {
  const schemaOf = (kind) => fieldCase("types", kind).schema;

  test("ref-recursion", () => {
    expect(oneLine(convert(schemaOf("ref-recursion"), "T"))).toContain("export type Dir = { sub?: Dir[]; };");
  });

  test("hyphen-name", () => {
    const declarations = generateToolTypes(fieldCase("types", "hyphen-name").tools);
    expect(compile({ "tools.d.ts": declarations, "script.ts": 'get_page_v2({ "page-id": "1" });' })).toEqual([]);
  });

  test("comment-terminator", () => {
    expect(convert(schemaOf("comment-terminator"))).toContain("such as logs/*\\/today @pattern ^a.*\\/b$");
    expectType(schemaOf("comment-terminator"), { admits: [{ g: "a" }] });
  });

  test("enum-array-precedence", () => {
    expectType(schemaOf("enum-array-precedence"), { admits: [{ days: ["mon"] }], refuses: [{ days: "mon" }] });
  });

  test("nullable", () => {
    expect(oneLine(convert(schemaOf("nullable")))).toBe(
      "{ /** @integer */ a?: number | null; b?: { k?: string; } | null; }",
    );
  });
});
