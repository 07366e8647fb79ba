import { describe, expect, test } from "vitest";
import { z } from "zod";
import { diffToolsLists } from "../src/index.ts";
import { closed, DRAFT_4, NULL, NUMBER, object, STRING, times, tool } from "./schemas.ts";

const INTEGER = { type: "integer" };
const diff = (before, after) => diffToolsLists({ tools: [before] }, { tools: [after] });
const lines = ({ changes }) => changes.map(({ code, place, message }) => `${code} ${place}: ${message}`);
const codes = ({ changes }) => changes.map(({ code }) => code);
const taking = (a, more) => tool(object({ a }, more));
const giving = (a) => tool(object({}), { outputSchema: object({ a }) });
const array = (items, more) => ({ type: "array", items, ...more });
const tagged = (kind, more) => closed({ kind: { const: kind }, ...more });

describe.each([
  [{ type: ["string", "null"] }, STRING, "", "null"],
  [{ anyOf: [STRING, NUMBER] }, STRING, "", "a number"],
  [NUMBER, INTEGER, "", "a number that is not whole"],
  [{ enum: ["a", "b", "c"] }, { enum: ["b"] }, "", '"a" or "c"'],
  [STRING, { enum: ["a", "b"] }, "", 'a string other than "a" or "b"'],
  [
    { ...INTEGER, maximum: 2n ** 63n },
    { ...INTEGER, maximum: 2n ** 63n - 1n },
    "",
    "a number above 9223372036854775807",
  ],
  [{ ...NUMBER, minimum: 0 }, { ...NUMBER, exclusiveMinimum: 0 }, "", "a number of 0 or less"],
  [{ ...NUMBER, multipleOf: 0.01 }, { ...NUMBER, multipleOf: 0.05 }, "", "a number that is no multiple of 0.05"],
  [STRING, { ...STRING, minLength: 1 }, "", "a string with fewer than 1 character"],
  [STRING, { ...STRING, pattern: "^a" }, "", 'a string that does not match "^a"'],
  [STRING, { ...STRING, format: "uri" }, "", 'a string that is not in the format "uri"'],
  [{ ...STRING, format: "uuid" }, { ...STRING, format: "uuid4" }, "", 'a string that is not in the format "uuid4"'],
  [{ ...INTEGER, minimum: 1, maximum: 3 }, { enum: [1, 3] }, "", "an integer other than 1 or 3"],
  [
    closed({ kind: { enum: ["x", "y", "z"] } }),
    { oneOf: [tagged("x"), tagged("y")] },
    "",
    'an object whose "kind" is "z"',
  ],
  [array(STRING), array(STRING, { uniqueItems: true }), "", "an array with repeated items"],
  [array({ enum: [1, 2] }), array({ const: 1 }), "/items", "2"],
  [
    array(false, { prefixItems: [NUMBER] }),
    array(false, { prefixItems: [INTEGER] }),
    "/prefixItems/0",
    "a number that is not whole",
  ],
  [object({ b: STRING }), object({ b: STRING }, { required: ["b"] }), "/properties/b", 'an object without "b"'],
  [closed({ b: STRING }, { required: [] }), closed({}), "/properties/b", 'an object with "b"'],
  [object({}), closed({}), "/additionalProperties", "an object with keys that it does not name"],
  [
    { anyOf: [array(NUMBER), NULL] },
    { anyOf: [array(NUMBER, { maxItems: 3 }), NULL] },
    "",
    "an array with more than 3 items",
  ],
  [
    { oneOf: ["x", "y", "z"].map((kind) => tagged(kind)) },
    { oneOf: [tagged("y"), tagged("x")] },
    "",
    'an object whose "kind" is "z"',
  ],
])("from %o to %o", (wide, narrow, place, values) => {
  test("breaks callers in arguments, and the way back does in results", () => {
    const changes = [
      diff(taking(wide), taking(narrow)),
      diff(taking(narrow), taking(wide)),
      diff(giving(wide), giving(narrow)),
      diff(giving(narrow), giving(wide)),
    ];
    expect(changes.map(({ breaking }) => breaking)).toEqual([true, false, false, true]);
    expect(changes.map(lines)).toEqual([
      [`arguments_narrowed inputSchema/properties/a${place}: No longer takes ${values}.`],
      [`arguments_widened inputSchema/properties/a${place}: Now takes ${values}.`],
      [`result_narrowed outputSchema/properties/a${place}: No longer gives ${values}.`],
      [`result_widened outputSchema/properties/a${place}: May now give ${values}.`],
    ]);
  });
});

const treeAt = (name, label = STRING) =>
  tool(
    object(
      { root: { $ref: `#/$defs/${name}` } },
      { $defs: { [name]: object({ label, children: array({ $ref: `#/$defs/${name}` }) }) } },
    ),
  );

test.each([
  [
    "a $ref written out",
    taking({ $ref: "#/$defs/Id" }, { $defs: { Id: { ...STRING, description: "An id." } } }),
    taking({ ...STRING, description: "An id." }),
  ],
  ["a renamed recursive definition", treeAt("Tree"), treeAt("Node")],
  ["null in another spelling", taking({ anyOf: [NULL, STRING] }), taking({ ...STRING, nullable: true })],
  [
    "a bound in another dialect",
    taking({ ...INTEGER, minimum: 0, exclusiveMinimum: true }, { $schema: DRAFT_4 }),
    taking({ ...INTEGER, minimum: 1 }),
  ],
  [
    "a tuple in another dialect",
    taking(array([STRING], { additionalItems: false })),
    taking({ type: "array", prefixItems: [STRING], maxItems: 1 }),
  ],
  [
    "another order",
    taking({ oneOf: [object({ b: STRING }), object({ c: STRING })] }),
    taking({ oneOf: [object({ c: STRING }), object({ b: STRING })] }),
  ],
  [
    "anyOf for a tagged oneOf",
    taking({ oneOf: [tagged("x"), tagged("y")] }),
    taking({ anyOf: [tagged("x"), tagged("y")] }),
  ],
  [
    "a tagged union for an object with an enum",
    taking(closed({ kind: { enum: ["x", "y"] }, b: STRING })),
    taking({ oneOf: [tagged("x", { b: STRING }), tagged("y", { b: STRING })] }),
  ],
  ["a range written out", taking({ ...INTEGER, exclusiveMinimum: 0, maximum: 3 }), taking({ enum: [1, 2, 3] })],
  ["a format that takes any string", taking(STRING), taking({ ...STRING, format: "password" })],
  [
    "Zod's name for a pattern",
    taking(z.toJSONSchema(z.string().regex(/^a.*/))),
    taking(z.toJSONSchema(z.string().startsWith("a"))),
  ],
  [
    "a merged allOf",
    tool({ allOf: [object({ a: STRING }), object({ b: STRING })] }),
    tool(object({ a: STRING, b: STRING })),
  ],
  [
    "a hint spelled out",
    tool(object({})),
    tool(object({}), { annotations: { readOnlyHint: false }, outputSchema: null }),
  ],
])("%s is no change", (_, before, after) => {
  expect([diff(before, after), diff(after, before)]).toEqual(times(2, () => ({ breaking: false, changes: [] })));
});

test("a new optional argument breaks nothing, unless the old schema took any key", () => {
  const grown = (make) =>
    diff(
      ...[{}, { page: z.int().optional() }].map((more) =>
        tool(z.toJSONSchema(make({ q: z.string(), ...more }), { io: "input" })),
      ),
    );
  expect(grown(z.object)).toMatchObject({ breaking: false, changes: [{ code: "property_added" }] });
  expect(grown(z.strictObject)).toMatchObject({ breaking: false, changes: [{ code: "arguments_widened" }] });
  expect(grown(z.looseObject).breaking).toBe(true);
});

const FLAG = { type: "boolean" };
const action = (kind, more) => object({ kind: { const: kind }, ...more }, { required: ["kind"] });

test.each([
  ["optional", object({ q: STRING, dry_run: FLAG }), object({ q: STRING }), "/properties/dry_run"],
  ["required", object({ q: STRING }, { required: ["q"] }), object({}), "/properties/q"],
  ["renamed", object({ filter: STRING }), object({ filters: STRING }), "/properties/filter"],
  [
    "nested",
    object({ a: array(object({ b: FLAG })) }),
    object({ a: array(object({})) }),
    "/properties/a/items/properties/b",
  ],
  [
    "of one member of a union",
    { oneOf: [action("move", { dry_run: FLAG }), action("erase", { dry_run: FLAG })] },
    { oneOf: [action("move", { dry_run: FLAG }), action("erase")] },
    "/properties/dry_run",
  ],
])("an argument that is gone breaks callers, though the object is open: %s", (_, before, after, place) => {
  const { changes } = diff(tool(before), tool(after));
  expect(changes.filter((change) => change.place === `inputSchema${place}`)).toMatchObject([
    { code: "argument_removed", breaking: true },
  ]);
});

test("a change inside a recursive definition is found", () => {
  expect(lines(diff(treeAt("Tree", NUMBER), treeAt("Node", INTEGER)))).toEqual([
    "arguments_narrowed inputSchema/properties/root/properties/label: No longer takes a number that is not whole.",
  ]);
});

test("tools are paired by namespace and name", () => {
  const named = (name, namespace) => tool(object({}), { name, namespace });
  const before = { tools: [named("get", "a"), named("get", "b"), null] };
  expect(diffToolsLists(before, { tools: [null, named("put", "b"), named("get", "a")] })).toEqual({
    breaking: true,
    changes: [
      {
        tool: "b.get",
        path: "tools[1]",
        place: "",
        code: "tool_removed",
        breaking: true,
        message: "The tool is gone.",
      },
      { tool: "b.put", path: "tools[1]", place: "", code: "tool_added", breaking: false, message: "The tool is new." },
    ],
  });
});

test.each([
  [{ annotations: { readOnlyHint: true } }, {}, "no_longer_read_only", true],
  [{}, { annotations: { readOnlyHint: true } }, "annotation_changed", false],
  [{}, { execution: { taskSupport: "required" } }, "task_required", true],
  [{}, { description: "Another." }, "description_changed", false],
  [{ outputSchema: object({}) }, {}, "result_widened", true],
  [{}, { outputSchema: object({}) }, "result_narrowed", false],
])("from %o to %o is %s", (before, after, code, breaking) => {
  expect(diff(tool(object({}), before), tool(object({}), after))).toMatchObject({
    breaking,
    changes: [{ code, breaking }],
  });
});

test("descriptions and defaults in a schema are listed", () => {
  const changed = diff(
    taking({ anyOf: [{ ...INTEGER, description: "Rows." }, NULL], default: 10 }),
    taking({ type: ["integer", "null"], default: 20 }),
  );
  expect(lines(changed)).toEqual([
    'description_changed inputSchema/properties/a: The description is gone. It was "Rows.".',
    "default_changed inputSchema/properties/a: The default is now 20. It was 10.",
  ]);
});

test.each([
  [true, false, [], "default_changed", true],
  [null, false, [], "default_changed", true],
  [true, undefined, [], "undecided", true],
  [undefined, false, [], "undecided", true],
  [null, undefined, [], "default_changed", false],
  [true, false, ["a"], "default_changed", false],
])("a default that goes from %s to %s, with %j required, is %s (breaking: %s)", (was, is, required, code, breaking) => {
  const [before, after] = [was, is].map((value) => taking({ default: value }, { required }));
  expect(diff(before, after)).toMatchObject({ breaking, changes: [{ code, breaking }] });
});

const variant = (kind) => object({ kind: { const: kind, default: kind }, [kind]: STRING }, { required: [kind] });
const nullable = (schema) => taking({ anyOf: [schema, NULL] });
const overriding = taking({ $ref: "#/$defs/A", default: 2 }, { $defs: { A: { default: 1 } } });
test.each([
  ["of a new variant's tag", taking({ anyOf: [variant("cat")] }), taking({ anyOf: ["cat", "dog"].map(variant) })],
  [
    "of what an object or null required",
    nullable(object({ b: {} }, { required: ["b"] })),
    nullable(object({ b: { default: 1 } })),
  ],
  ["that was overridden", overriding, taking({ default: 2 })],
])("a default %s breaks nothing", (_, before, after) => {
  expect(diff(before, after).changes.filter(({ breaking }) => breaking)).toEqual([]);
});

test.each([
  ["another pattern", { ...STRING, pattern: "^a" }, { ...STRING, pattern: "^a+" }],
  ["a format spelled out", { ...STRING, format: "email" }, { ...STRING, format: "email", pattern: "@" }],
  ["a new negation", STRING, { ...STRING, not: { minLength: 9 } }],
  ["a dangling reference", STRING, { $ref: "#/nowhere" }],
  [
    "unions that multiply",
    { allOf: times(30, (n) => ({ anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }] })) },
    object({}),
  ],
])("%s is undecided, and counts as breaking", (_, before, after) => {
  const result = diff(taking(before), taking(after));
  expect([result.breaking, codes(result)[0]]).toEqual([true, "undecided"]);
});

test("a definition that is used in exponentially many places is compared once", () => {
  const chain = (last) => {
    const $defs = Object.fromEntries(
      times(40, (n) => [n, object({ l: { $ref: `#/$defs/${n + 1}` }, r: { $ref: `#/$defs/${n + 1}` } })]),
    );
    return tool({ $ref: "#/$defs/0", $defs: { ...$defs, 40: last } });
  };
  expect(new Set(codes(diff(chain(INTEGER), chain(NUMBER))))).toEqual(new Set(["arguments_widened"]));
});
