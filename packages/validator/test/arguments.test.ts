import { describe, expect, test } from "vitest";
import { createArgumentChecker, createResultChecker } from "../src/arguments/index.ts";
import { closed, DRAFT_4, DRAFT_7, NULL, NUMBER, object, STRING, times } from "./schemas.ts";

const INTEGER = { type: "integer" };
const BOOLEAN = { type: "boolean" };
const list = (items, more) => ({ type: "array", items, ...more });

function check(schema, args) {
  return createArgumentChecker(schema, { onDiagnostic: ({ message }) => expect.fail(message) })(args);
}
const checkOne = (schema, value, more) => check(object({ a: schema }, more), { a: value });
const faults = (schema, args) => check(schema, args).errors.map(({ path, message }) => `${path}: ${message}`);

describe("repair", () => {
  test.each([
    [INTEGER, "5", 5],
    [NUMBER, "-1.50e2", -150],
    [BOOLEAN, "false", false],
    [INTEGER, "9007199254740993", 9007199254740993n],
    [list(INTEGER), "[-9007199254740993]", [-9007199254740993n]],
    [{ enum: [1, 2] }, "2", 2],
    [{ anyOf: [INTEGER, NULL] }, "5", 5],
    [{ anyOf: [{ const: "auto" }, INTEGER] }, "5", 5],
    [list(INTEGER), '[1, "2"]', [1, 2]],
    [object({ on: BOOLEAN, id: STRING }), ' {"on": "true", "id": "007"}', { on: true, id: "007" }],
    [{ oneOf: [closed({ v: { const: 1 } }), closed({ v: { const: 2 } })] }, { v: "2" }, { v: 2 }],
  ])("%j takes %j as %o", (schema, given, data) => {
    expect(checkOne(schema, given)).toEqual({ success: true, data: { a: data } });
  });

  test.each([
    ...["1,000", "12abc", "", " 5", "007", "0x10", "1e999", "1e-999", "Infinity", "true"].map((text) => [NUMBER, text]),
    [INTEGER, 2 ** 53],
    [NUMBER, "0.12345678901234567890123"],
    [object({ to: STRING, amount: NUMBER }), '{"to":"bob","amount":12'],
    [INTEGER, "1.5"],
    [NUMBER, Number.NaN],
    [BOOLEAN, "True"],
    [BOOLEAN, 1],
    [STRING, 5],
    [NULL, "null"],
    [list(INTEGER), "[1,2"],
    [list(STRING), "one"],
    [{ minLength: 5 }, "123"],
    [{ anyOf: [object({ x: NUMBER, y: STRING }), object({ x: STRING, y: NUMBER })] }, { x: "1", y: "2" }],
  ])("%j refuses %j", (schema, given) => {
    expect(checkOne(schema, given).success).toBe(false);
  });

  test("valid arguments come back as they are, and omitted ones as {}", () => {
    const args = { a: "123", extra: "[1]" };
    expect(check(object({ a: { type: ["string", "number"] }, b: { default: 1 } }), args).data).toBe(args);
    expect(check(object({ page: INTEGER }), undefined)).toEqual({ success: true, data: {} });
  });

  test("repairs a copy, and only where it must", () => {
    const args = Object.freeze({ a: "1", b: "2", c: "3" });
    expect(check(object({ a: NUMBER, b: { anyOf: [NUMBER, STRING] } }), args).data).toEqual({ a: 1, b: "2", c: "3" });
  });
});

describe("numbers that JSON.stringify would change", () => {
  const LONG = 2n ** 63n - 1n;

  test.each([
    [INTEGER, LONG, 1.5],
    [NUMBER, LONG, true],
    [{ maximum: LONG }, LONG, LONG + 1n],
    [{ exclusiveMinimum: LONG }, LONG + 1n, LONG],
    [{ minimum: 0 }, LONG, -LONG],
    [{ multipleOf: 2 }, LONG + 1n, LONG],
    [{ enum: [LONG, 5] }, 5n, LONG - 1n],
    [{ const: { id: LONG } }, { id: LONG }, { id: LONG - 1n }],
    [{ uniqueItems: true }, [LONG, LONG - 1n], [LONG, LONG]],
    [{ not: INTEGER }, 1.5, LONG],
  ])("%o takes %o and refuses %o", (schema, valid, invalid) => {
    expect(checkOne(schema, valid)).toEqual({ success: true, data: { a: valid } });
    expect(checkOne(schema, invalid).success).toBe(false);
  });

  test("a BigInt given for a string becomes its digits, and is shown as digits", () => {
    expect(checkOne({ anyOf: [STRING, NULL] }, LONG).data).toEqual({ a: "9223372036854775807" });
    expect(checkOne({ enum: [LONG] }, LONG - 1n).feedback).toContain(`${LONG - 1n} // ❌ expected ${LONG}`);
  });

  test("NaN, infinities and invalid dates are refused by their place, whatever the schema", () => {
    expect(faults({}, { price: Number.NaN, range: [0, -Infinity], at: new Date("soon") })).toEqual([
      "/price: JSON cannot hold NaN",
      "/range/1: JSON cannot hold -Infinity",
      "/at: JSON cannot hold Invalid Date",
    ]);
  });
});

describe("null", () => {
  const page = { type: "object", properties: { cursor: { type: "string", default: null } } };

  test("is left out of an optional argument that cannot be null, and noted", () => {
    expect(check(page, { cursor: null })).toEqual({
      success: true,
      data: {},
      notes: ["null is not allowed for cursor, so this optional argument was left out."],
    });
    expect(checkOne({ anyOf: [list(page), NULL] }, '[{"cursor":null}]')).toMatchObject({
      data: { a: [{}] },
      notes: [expect.stringContaining("a/0/cursor")],
    });
  });

  test("stays where it is allowed", () => {
    const schema = { properties: { due: { type: ["string", "null"] }, n: INTEGER } };
    expect(check(schema, { due: null, n: "1" })).toEqual({ success: true, data: { due: null, n: 1 } });
  });

  test.each([
    ["a required argument", { allOf: [page, { required: ["cursor"] }] }, { cursor: null }],
    ["an entry of a map", { additionalProperties: STRING }, { cursor: null }],
    ["an item", list(STRING), [null]],
  ])("is refused for %s", (_case, schema, args) => {
    expect(faults(schema, args)).toEqual([expect.stringMatching(/: expected string$/)]);
  });
});

describe("results", () => {
  test("are not repaired, and their errors repeat no value", () => {
    const checkResult = createResultChecker({ properties: { n: INTEGER, note: STRING } });
    expect(checkResult({ n: 1e30 }).success).toBe(true);
    expect(checkResult({ n: "5", note: null }).errors).toEqual([
      { path: "/n", message: "expected integer" },
      { path: "/note", message: "expected string" },
    ]);
  });

  test("can lose unknown keys, and keep all that the likeliest member of a union names", () => {
    const user = { anyOf: [closed({ name: STRING }), closed({ name: STRING, role: STRING })] };
    const checkResult = createResultChecker(list(user), { dropUnknownKeys: true });
    const users = [
      { name: "ada", role: "admin", hash: "x" },
      { name: "bob", hash: "y" },
    ];
    expect(checkResult(users).data).toEqual([{ name: "ada", role: "admin" }, { name: "bob" }]);
    expect(users[0].hash).toBe("x");
  });
});

describe("dialects and odd schemas", () => {
  const $defs = { N: NUMBER };
  test.each([
    ["a draft-04 bound", { minimum: 1, exclusiveMinimum: true }, { $schema: DRAFT_4 }, 2, 1],
    ["a draft-07 tuple", list([NUMBER], { additionalItems: false }), { $schema: DRAFT_7 }, [1], [1, 2]],
    ["siblings that draft-07 ignores", { $ref: "#/$defs/N", minimum: 5 }, { $schema: DRAFT_7, $defs }, 1, "x"],
    ["siblings that 2020-12 reads", { $ref: "#/$defs/N", minimum: 5 }, { $defs }, 5, 1],
    ["an OpenAPI component", { $ref: "#/components/N" }, { components: $defs }, 1, "x"],
    ["nullable without a type", { nullable: true, allOf: [STRING] }, {}, null, 1],
    ["unknown formats and keywords", { type: "string", format: "slug", "x-tag": 1, $async: true }, {}, "A B", 1],
    ["an unknown dialect", STRING, { $schema: "https://example.com/dialect" }, "x", 1],
    ["a malformed annotation", { type: "string", description: null, examples: "x" }, {}, "x", 1],
    ["a pattern that needs no u flag", { pattern: "^[\\w-.]+\\_$" }, {}, "a-b_", "a b"],
    ["a pattern that needs it", { pattern: "^\\p{Lu}$" }, {}, "É", "é"],
    ["cents", { multipleOf: 0.01 }, {}, 19.99, 19.995],
    [
      "keys of Object.prototype",
      { uniqueItems: true },
      {},
      [{ valueOf: 1 }, { valueOf: 2 }],
      [{ valueOf: 1 }, { valueOf: 1 }],
    ],
    ["a required constructor", { required: ["constructor"] }, {}, { constructor: 1 }, {}],
    ["a broken definition that nothing uses", STRING, { $defs: { X: { type: "text" } } }, "x", 1],
  ])("%s", (_case, schema, root, valid, invalid) => {
    expect(checkOne(schema, valid, root).success).toBe(true);
    expect(checkOne(schema, invalid, root).success).toBe(false);
  });

  test("__proto__ is a key like any other", () => {
    const schema = closed(JSON.parse('{"__proto__": {"type": "number"}}'));
    expect(JSON.stringify(check(schema, JSON.parse('{"__proto__": "1"}')).data)).toBe('{"__proto__":1}');
    expect(faults(schema, JSON.parse('{"__proto__": {}}'))).toEqual(["/__proto__: expected number"]);
    expect(faults(schema, {})).toEqual(["/__proto__: missing; expected number"]);
  });

  test("two schemas may share an $id", () => {
    const $id = "https://example.com/args";
    expect([checkOne(STRING, "x", { $id }).success, checkOne(NUMBER, "x", { $id }).success]).toEqual([true, false]);
  });

  const table = (count, key) => Object.fromEntries(times(count, (index) => [key(index), NUMBER]));
  const chain = (length) => {
    const links = Object.fromEntries(times(length, (index) => [index, { $ref: `#/$defs/${index + 1}` }]));
    return { $ref: "#/$defs/0", $defs: { ...links, [length]: NUMBER } };
  };

  test.each([
    [
      "5,000 properties",
      closed(
        table(5_000, (n) => `p${n}`),
        { required: [] },
      ),
      { p1: 1 },
      [{ p4999: "x" }, { q: 1 }],
    ],
    [
      "1,500 patterns",
      { patternProperties: table(1_500, (n) => `^p${n}$`), additionalProperties: false },
      { p1: 1 },
      [{ p1499: "x" }, { q: 1 }],
    ],
    ["a tuple of 5,000", list(false, { prefixItems: times(5_000, () => NUMBER) }), [1], [[1, "x"]]],
    ["1,500 in oneOf", { oneOf: times(1_500, (n) => ({ const: n % 1_499 })) }, 999, [0, -1]],
    ["5,000 in anyOf", { anyOf: times(5_000, (n) => n === 4_999 && NUMBER) }, 1, [null]],
    ["1,500 in allOf", { allOf: times(1_500, (n) => ({ minimum: -n })) }, 0, [-1]],
    ["50,000 enum values", { enum: times(50_000, Number) }, 999, [-1]],
    ["a chain of 200 references", chain(200), 1, ["x"]],
  ])("checks %s", (_case, schema, valid, invalid) => {
    const checker = createArgumentChecker(schema, { onDiagnostic: ({ message }) => expect.fail(message) });
    expect([valid, ...invalid].filter((value) => checker(value).success)).toEqual([valid]);
  });

  test.each([
    [object({ a: { $ref: "#/$defs/Gone" } }), "/properties/a/$ref"],
    [object({ a: { type: "text" } }), "/properties/a/type"],
    [object({ a: { pattern: "(" } }), "/properties/a/pattern"],
    [{ allOf: [{ $ref: "#" }] }, "/allOf/0"],
    [chain(5_000), expect.stringMatching(/^\/\$defs\/\d+$/)],
    [undefined, ""],
  ])("broken schema %$ cannot be compiled, says so once and lets the call pass", (schema, path) => {
    const diagnostics = [];
    const checker = createArgumentChecker(schema, { onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) });
    expect(diagnostics).toEqual([]);
    expect([checker({ a: 1 }), checker()]).toEqual([
      { success: true, data: { a: 1 } },
      { success: true, data: {} },
    ]);
    expect(diagnostics).toMatchObject([{ severity: "warning", code: "compile_error", path }]);
  });

  test("arguments that are too deep, or hold themselves, are refused and do not turn the check off", () => {
    const checker = createArgumentChecker(object({ a: { $ref: "#" }, n: NUMBER }));
    const circular = {};
    circular.a = circular;
    const deep = `${'{"a":'.repeat(50_000)}{}${"}".repeat(50_000)}`;
    for (const args of [circular, JSON.parse(deep), { a: deep }]) expect(checker(args).feedback).toContain("nesting");
    expect(checker({ n: "x" }).success).toBe(false);
  });
});

describe("feedback", () => {
  test("is the input with a note at each wrong place", () => {
    const schema = closed({
      title: STRING,
      copies: { type: "integer", minimum: 1 },
      pages: INTEGER,
      tags: list({ enum: ["new", "used"] }, { maxItems: 1 }),
    });
    const { feedback } = check(schema, { copies: 0, pages: "12", tags: ["new", "old"], titel: "Emma" });
    expect(feedback).toBe(`{
  "copies": 0, // ❌ expected integer (>= 1)
  "pages": 12,
  "tags": [ // ❌ expected array of ("new" | "used") (items <= 1)
    "new",
    "old" // ❌ expected "new" | "used"
  ],
  "titel": "Emma", // ❌ unexpected property; remove it, or use one of "title", "copies", "pages", "tags"
  "title": undefined // ❌ missing; expected string
}`);
  });

  test("says of an optional argument that it may be left out, unless something requires it", () => {
    const properties = { a: INTEGER, b: INTEGER, c: INTEGER };
    const schema = { properties, required: ["b"], anyOf: [{ required: ["c"] }] };
    expect(faults(schema, { a: "x", b: "x", c: "x" })).toEqual([
      "/a: expected integer; it is optional, so it may be left out",
      "/b: expected integer",
      "/c: expected integer",
    ]);
  });

  const $defs = {
    Move: closed({ op: { const: "move" }, dx: INTEGER }),
    Fill: closed({ op: { const: "fill" }, hue: STRING }),
  };
  const step = { $defs, oneOf: [{ $ref: "#/$defs/Move" }, { $ref: "#/$defs/Fill" }, NULL] };
  const untagged = { anyOf: [closed({ url: STRING }), closed({ path: STRING, line: INTEGER })] };

  test.each([
    ["the member that a tag names", step, { op: "fill", hue: 5 }, ["/hue: expected string"]],
    ["a tag that names none", step, { op: "spin", hue: "red" }, ['/op: expected "move" | "fill"']],
    ["a missing tag", step, {}, ['/op: missing; expected "move" | "fill"']],
    [
      "the real fault beside a slip",
      step,
      '{"op": "move", "dx": "1", "dy": 2}',
      [expect.stringMatching(/^\/dy: unexpected/)],
    ],
    ["the member with those keys", untagged, { path: "a", line: "x" }, ["/line: expected integer"]],
    ["the member of that type", { anyOf: [STRING, list(NUMBER)] }, [1, "x"], ["/1: expected number"]],
    ["all members if none has the type", { anyOf: [STRING, list(NUMBER)] }, 5, [": expected string | array of number"]],
    [
      "a choice of keys",
      { anyOf: [{ required: ["id"] }, { required: ["slug"] }] },
      {},
      [': expected a value (with "id") | a value (with "slug")'],
    ],
    [
      "too many members",
      { oneOf: [NUMBER, INTEGER] },
      1,
      [": expected exactly one to fit, but 2 do: number | integer"],
    ],
    ["a dependency", { dependentRequired: { card: ["address"] } }, { card: 1 }, ["/address: missing"]],
    ["a key", { propertyNames: { maxLength: 1 } }, { ab: 1 }, ["/ab: wrong key; expected a value (length <= 1)"]],
    [
      "an unevaluated property",
      { allOf: [object({ a: NUMBER })], unevaluatedProperties: false },
      { a: 1, b: 2 },
      ['/b: unexpected property; remove it, or use one of "a"'],
    ],
  ])("speaks of %s", (_case, schema, args, expected) => {
    expect(faults(schema, args)).toEqual(expected);
  });

  test("stays short for huge input", () => {
    const schema = object(
      { rows: list({ $ref: "#/$defs/Row" }), note: NUMBER },
      { $defs: { Row: object({ id: NUMBER }) } },
    );
    const args = {
      note: "x".repeat(1e6),
      ["k".repeat(1e5)]: times(1e5, String),
      rows: times(50_000, () => ({ id: true })),
    };
    const { errors, feedback } = check(schema, args);
    expect(errors).toHaveLength(20);
    expect(feedback.length).toBeLessThan(3_000);
    expect(feedback).toContain("Only the first 20 faults are marked.");
  });

  test("finds a fault deep in a recursive union", () => {
    const node = (op) => closed({ op: { const: op }, inner: { $ref: "#" } });
    const args = times(60, String).reduce((inner) => ({ op: "b", inner }), "x");
    const { errors, feedback } = check({ anyOf: [node("a"), node("b"), NUMBER] }, args);
    expect(errors).toMatchObject([{ path: "/inner".repeat(60) }]);
    expect(feedback.length).toBeLessThan(2_000);
  });
});
