import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { callTool, stringifyJson, ToolError } from "../src/index.ts";
import {
  blocksBeside,
  dataBeside,
  neverConnected,
  newCallRecord,
  parseJson,
  toJsonValue,
  unwrapMcpResult,
} from "../src/internal.ts";

const image = { type: "image", data: "aGVsbG8=", mimeType: "image/png" };
const texts = (...all) => all.map((text) => ({ type: "text", text }));

describe("callTool", () => {
  const check = (args) =>
    args.n === "bad" ? { success: false, errors: [], feedback: "n is bad" } : { success: true, data: args };
  async function call(fields, args = { n: 1 }, steps = {}) {
    const tool = { name: "pay", description: "", parameters: true, execute: () => "paid", ...fields };
    const record = newCallRecord("1", tool, args);
    await callTool(tool, record, { check, ...steps });
    return record;
  }
  const throwing = (error) => ({ execute: () => Promise.reject(error) });

  const REMARK = "2 of 900";
  test.each([{ content: REMARK }, { content: [REMARK] }, { content: texts(REMARK)[0] }, { text: REMARK }])(
    "takes the attachment %j for a text block",
    async (extra) => {
      const { attached } = await call({ execute: (_, { attach }) => attach(extra) });
      expect(attached).toEqual({ content: texts(REMARK) });
    },
  );

  test.each([
    ["completed", {}],
    ["invalid", {}, { n: "bad" }],
    ["denied", { needsApproval: true }],
    ["denied", { needsApproval: true }, undefined, { approve: () => "yes" }],
    ["completed", { needsApproval: ({ n }) => n > 1 }],
    ["skipped", {}, undefined, { admit: () => Promise.reject(new Error("no turn")) }],
    ["failed", throwing(new ToolError("no funds"))],
    ["skipped", throwing(new ToolError("no connection", { effect: "none" }))],
    ["unknown", throwing(new ToolError("no answer", { effect: "unknown" }))],
    ["aborted", throwing(new Error("aborted")), undefined, { context: { signal: AbortSignal.abort() } }],
  ])("is %s (%#)", async (status, ...rest) => expect((await call(...rest)).status).toBe(status));

  test("keeps the arguments as JSON, whatever the tool does to them", async () => {
    const validate = () => ({ success: true, data: { at: new Date(0), id: 2n ** 64n } });
    const record = await call({ validate, execute: (args) => delete args.id });
    expect(record.args).toEqual({ at: "1970-01-01T00:00:00.000Z", id: "18446744073709551616" });
  });

  test.each([
    { content: texts('{"name":"Ann","hash":"x1"}') },
    { content: texts('{"name":"Ann","hash":"x1"}', "page 1 of 9"), structuredContent: { name: "Ann", hash: "x1" } },
  ])("gives nothing away that a wrapper has taken out of %j", async (sent) => {
    const execute = (_, context) => {
      const user = unwrapMcpResult(structuredClone(sent), context);
      delete user.hash;
      return user;
    };
    expect((await call({ execute })).attached).toEqual({ content: sent.content.slice(1) });
  });

  test("offers a tool's own check the repaired arguments, and attaches the notes", async () => {
    const validate = (data) =>
      data.n === 5 ? { success: true, data } : { success: false, errors: [], feedback: "no" };
    const repair = () => ({ success: true, data: { n: 5 }, notes: ["repaired"] });
    const execute = (_, { attach }) => attach({ content: [image], status: 201 });
    expect(await call({ validate, execute }, { n: "5" }, { check: repair })).toMatchObject({
      status: "completed",
      args: { n: 5 },
      attached: { content: [...texts("repaired"), image], status: 201 },
    });
  });
});

describe("exact JSON", () => {
  test("gives back any value, with its long integers", () => {
    const long = fc.bigInt({ min: 2n ** 53n, max: 10n ** 40n }).chain((n) => fc.constantFrom(n, -n));
    const tricky = fc.array(fc.constantFrom('"', "\\", ":", " ", ",", "]", "12345678901234567890", "\ud800"));
    const text = tricky.map((pieces) => pieces.join(""));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        long,
        text,
        fc.maxSafeInteger(),
        fc.array(tie("value"), { maxLength: 4 }),
        tie("object"),
      ),
      object: fc.dictionary(text, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    }));
    const property = fc.property(value, fc.constantFrom(0, 2), (given, indent) => {
      expect(parseJson(stringifyJson(given, indent))).toEqual(given);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("reads fractions and exponents as numbers, and refuses what JSON refuses", () => {
    const numbers = "[0.12345678901234567, 12345678901234567.5, 1e21]";
    expect(parseJson(numbers)).toEqual(JSON.parse(numbers));
    for (const text of ["[012345678901234567890]", "[12345678901234567890,"])
      expect(() => parseJson(text)).toThrow(SyntaxError);
  });
});

test("toJsonValue spells out what JSON would turn into null", () => {
  const value = {
    a: Number.NaN,
    b: [Number.NEGATIVE_INFINITY],
    c: new Date("never"),
    d: new Map([[1n, new Set([2])]]),
  };
  expect(toJsonValue(value)).toEqual({ a: "NaN", b: ["-Infinity"], c: "Invalid Date", d: { 1: [2] } });
});

describe("an MCP result", () => {
  function read(result, hasOutputSchema = false) {
    const attached = {};
    const value = unwrapMcpResult(result, { hasOutputSchema, attach: (extra) => Object.assign(attached, extra) });
    return [value, ...blocksBeside(value, attached)];
  }

  test.each([
    [{ content: texts("only 2 of 900"), structuredContent: { n: 2 } }, [{ n: 2 }, ...texts("only 2 of 900")]],
    [{ content: [image], structuredContent: { n: 1 } }, [{ n: 1 }, image]],
    [{ content: [image], structuredContent: { picture: image } }, [{ picture: image }]],
    [{ content: texts('{ "b": 2, "a": 1 }'), structuredContent: { a: 1, b: 2 } }, [{ a: 1, b: 2 }]],
    [{ content: texts("hello"), structuredContent: { content: "hello" } }, [{ content: "hello" }]],
    [{ content: texts("1", "2"), structuredContent: { result: [1, 2] } }, [{ result: [1, 2] }]],
    [{ structuredContent: 0 }, [0]],
    [{ content: texts("null"), structuredContent: null }, [null]],
    [{ content: texts("hello"), structuredContent: null }, ["hello"]],
    [{ content: texts('\n {"a": 1}\n') }, [{ a: 1 }]],
    [{ content: texts('{"id":1}', '{"id":2}') }, [[{ id: 1 }, { id: 2 }]]],
    ...["00123", "42", "true", "null", '"quoted"', "[FILE] a.txt", "{broken", ""].map((text) => [
      { content: texts(text) },
      [text],
    ]),
    [{ content: texts("Found:", "{}") }, [texts("Found:", "{}")]],
    [{}, [[]]],
  ])("%j gives, with its notes, %j", (result, expected) => expect(read(result)).toEqual(expected));

  test("with an output schema is the one JSON text among the blocks", () => {
    expect(read({ content: [...texts("Found:", "{}"), image] }, true)).toEqual([{}, ...texts("Found:"), image]);
  });

  test.each([
    [
      { content: texts("disk full"), structuredContent: { code: 28 } },
      { message: "disk full", data: { code: 28 } },
    ],
    [{ content: [...texts("one", "two"), image] }, { message: "one\ntwo" }],
    [{ structuredContent: { code: 28 } }, { message: '{"code":28}' }],
    [{ _meta: { "toolshape/effect": "unknown" } }, { effect: "unknown" }],
  ])("that is the error %j throws %j", (result, fields) => {
    expect(() => unwrapMcpResult({ ...result, isError: true })).toThrow(expect.objectContaining(fields));
  });
});

describe("neverConnected", () => {
  const failure = (fields) => new TypeError("fetch failed", { cause: Object.assign(new Error("no"), fields) });
  const refused = failure({ code: "ECONNREFUSED", syscall: "connect" });
  const reset = failure({ code: "ECONNRESET", syscall: "read" });

  test.each([
    [refused, true],
    [new Error("An SDK's own error", { cause: refused }), true],
    [failure({ code: "ETIMEDOUT", syscall: "connect" }), true],
    [failure({ code: "EAI_AGAIN" }), true],
    [failure({ code: "DEPTH_ZERO_SELF_SIGNED_CERT" }), true],
    [new AggregateError([refused, refused]), true],
    [new AggregateError([refused, reset]), false],
    [new AggregateError([]), false],
    [reset, false],
    [failure({ code: "ETIMEDOUT", syscall: "read" }), false],
    [failure({ code: "UND_ERR_SOCKET" }), false],
    ["ECONNREFUSED", false],
  ])("case %$", (error, expected) => expect(neverConnected(error)).toBe(expected));
});

test.each([
  ["Slow down", { retryAfter: 17 }, '{"retryAfter":17}'],
  ["Invalid email", { field: "email" }, '{"field":"email"}'],
  ['Refused: {"n":1}', { n: 1 }, undefined],
  ['HTTP 409\n\n{"id":9007199254740993}', { status: 409, body: { id: 9007199254740993n } }, '{"status":409}'],
  ["HTTP 500\n\nOops", { status: 500, body: "Oops\n" }, '{"status":500}'],
  ["No", undefined, undefined],
])("beside the message %j, an error's data says only the rest", (message, data, expected) => {
  expect(dataBeside(message, data)).toBe(expected);
});

test.each([Number, String])("stringifyJson keeps digits in a program whose BigInts have a toJSON: %o", (convert) => {
  BigInt.prototype.toJSON = function () {
    return convert(this);
  };
  onTestFinished(() => void delete BigInt.prototype.toJSON);
  expect(stringifyJson({ ids: [1234567890123456789n] })).toBe('{"ids":[1234567890123456789]}');
  expect(stringifyJson(1234567890123456789n)).toBe("1234567890123456789");
});
