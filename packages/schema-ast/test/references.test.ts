import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { readSuite } from "@toolshape/testing/type-scores";
import { describe, expect, test } from "vitest";
import { parseSchema, problemsOf, walk } from "../src/index.ts";

const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";

function nodesOf(schema) {
  const nodes = [];
  walk(parseSchema(schema), (node) => nodes.push(node));
  return nodes;
}

const targetOf = ($ref, document) => parseSchema({ ...document, not: { $ref } }).not.$ref.target;

test.each([
  ["#", {}, ""],
  ["", {}, ""],
  ["#/$defs/A", { $defs: { A: false } }, "/$defs/A"],
  ["#/definitions/A/items/1", { definitions: { A: { items: [{}, {}] } } }, "/definitions/A/items/1"],
  ["#/properties/a~1b~01", { properties: { "a/b~1": {} } }, "/properties/a~1b~01"],
  ["#/$defs/a%20b", { $defs: { "a b": {} } }, "/$defs/a b"],
  ["#/$defs/100%", { $defs: { "100%": {} } }, "/$defs/100%"],
  ["#/$defs/", { $defs: { "": {} } }, "/$defs/"],
  ["#/components/schemas/A", { components: { schemas: { A: {} } } }, "/components/schemas/A"],
  ["#/examples/0", { examples: [{}] }, "/examples/0"],
  ["#a", { $defs: { A: { $anchor: "a" } } }, "/$defs/A"],
  ["#a", { $defs: { A: { $dynamicAnchor: "a" } } }, "/$defs/A"],
  ["#a", { $schema: DRAFT_7, definitions: { A: { $id: "#a" } } }, "/definitions/A"],
  ["#a", { $schema: DRAFT_4, definitions: { A: { id: "#a" } } }, "/definitions/A"],
  ["a.json", { $defs: { A: { $id: "a.json" } } }, "/$defs/A"],
  ["../b/c#/items", { $id: "https://example.com/a/root", $defs: { A: { $id: "/b/c", items: {} } } }, "/$defs/A/items"],
  ["https://example.com/root#/$defs/A", { $id: "https://example.com/root#", $defs: { A: {} } }, "/$defs/A"],
  ["urn:example:a#b", { $defs: { A: { $id: "urn:example:a", items: { $anchor: "b" } } } }, "/$defs/A/items"],
  ["Node", { $id: "Node" }, ""],
])("%j resolves in %j", (reference, document, path) => {
  expect(targetOf(reference, document)).toMatchObject({ path, isReferenced: true });
});

test.each([
  ["#/$defs/B", { $defs: { A: {} } }],
  ["#/$defs", { $defs: { A: {} } }],
  ["#/$defs/constructor", { $defs: {} }],
  ["#/other/__proto__", { other: {} }],
  ["#/allOf/01", { allOf: [{}, {}] }],
  ["#/title", { title: "No schema" }],
  ["#/dependencies/a", { dependencies: { a: ["b"] } }],
  ["#a", { $defs: { A: { $id: "other", $anchor: "a" } } }],
  ["#a", { const: { $anchor: "a" } }],
  ["#a", { $defs: { A: { id: "#a" } } }],
  ["https://example.com/remote", {}],
  ["http://[", { $id: "root" }],
])("%j dangles in %j, and is recorded", ($ref, document) => {
  const { not } = parseSchema({ ...document, not: { $ref } });
  expect(not.$ref).toEqual({ written: $ref, target: undefined });
  expect(problemsOf(not)).toMatchObject([{ severity: "warning", code: "unresolved_ref", path: "/not/$ref" }]);
});

test("a pointer starts at the nearest $id", () => {
  const inner = { $id: "inner", $defs: { A: {} }, items: { $ref: "#/$defs/A" } };
  expect(parseSchema({ $defs: { A: {} }, not: inner }).not.items.$ref.target.path).toBe("/not/$defs/A");
});

test("up to draft 7, an $id beside $ref does not move the base", () => {
  const document = { $defs: { A: {} }, not: { $id: "inner", $ref: "#/$defs/A" } };
  expect(parseSchema({ ...document, $schema: DRAFT_7 }).not.$ref.target.path).toBe("/$defs/A");
  expect(parseSchema(document).not.$ref.target).toBeUndefined();
});

test("a schema inside an unknown keyword is parsed once, and its own references resolve", () => {
  const self = { $ref: "#/components/A" };
  const root = parseSchema({ allOf: [self, { $ref: "#/components/A/items" }], components: { A: { items: self } } });
  const [whole, part] = root.allOf.map(({ $ref }) => $ref.target);
  expect(root.embedded).toEqual([whole]);
  expect(part).toBe(whole.items);
  expect(part.$ref.target).toBe(whole);
});

test("such a schema is walked once, also when a part of it is referred to first", () => {
  const allOf = [{ $ref: "#/components/A/items" }, { $ref: "#/components/A" }];
  const paths = nodesOf({ allOf, components: { A: { items: {} } } }).map(({ path }) => path);
  expect(paths.filter((path) => path.startsWith("/components")).sort()).toEqual([
    "/components/A",
    "/components/A/items",
  ]);
});

test("a dynamic reference lists the other schemas that it can mean", () => {
  const list = { $id: "list", items: { $dynamicRef: "#item" }, $defs: { item: { $dynamicAnchor: "item" } } };
  const { $dynamicRef } = parseSchema({ $defs: { list, own: { $dynamicAnchor: "item" } } }).$defs.get("list").items;
  expect($dynamicRef).toMatchObject({
    target: { path: "/$defs/list/$defs/item" },
    alternatives: [{ path: "/$defs/own", isReferenced: true }],
  });

  const tree = { $id: "tree", $recursiveAnchor: true, items: { $recursiveRef: "#" } };
  const { $recursiveRef } = parseSchema({ $recursiveAnchor: true, not: tree }).not.items;
  expect([$recursiveRef.target.path, ...$recursiveRef.alternatives.map(({ path }) => path)]).toEqual(["/not", ""]);
});

test.each(["$defs", "components"])("a circle of 10,000 references in %s resolves", (keyword) => {
  const link = (index) => ({ $ref: `#/${keyword}/${index % 10_000}` });
  const root = parseSchema({
    ...link(0),
    [keyword]: { ...Array.from({ length: 10_000 }, (_, index) => link(index + 1)) },
  });
  let node = root.$ref.target;
  for (let step = 0; step < 10_000; step++) node = node.$ref.target;
  expect(node === root.$ref.target).toBe(true);
});

describe.skipIf(!hasReferenceData)("reference data", () => {
  test("no schema of the JSON Schema Test Suite or of a real server has a problem", () => {
    const tools = realServers().flatMap((server) => server.tools);
    const schemas = [
      ...readSuite().map(({ schema }) => schema),
      ...tools.flatMap(({ inputSchema, outputSchema = {} }) => [inputSchema, outputSchema]),
    ];
    expect(schemas.flatMap(nodesOf).flatMap(problemsOf)).toEqual([]);
  });
});
