// A value arrives as it was, or the call is refused before it is sent.
import { afterEach, describe, expect, test, vi } from "vitest";
import { outputOf, run, tool } from "./support.ts";

const ID = 1234567890123456789n;
const TEXT = '{\n  "name": "demo",\n  "version": 1.0\n}\n';

/** Gives its text parsed, as an adapter does. */
const reading = (text: string) =>
  tool("read", (_, { attach }) => {
    attach?.({ text });
    return JSON.parse(text);
  });

/** What a tool whose `value` has this schema gets from the script. */
async function sentBy(code: string, schema = {}, others = [tool("find", () => ({ id: ID })), reading(TEXT)]) {
  const sent: unknown[] = [];
  const put = tool("put", ({ value }) => void sent.push(value), {
    parameters: { type: "object", properties: { value: schema } },
  });
  return { sent, ...(await run(code, [put, ...others])) };
}

describe("a tool's long JSON text", () => {
  const padded = (value: string) => `{\n  "value": ${value},\n  "rest": "${"é".repeat(10_000)}"\n}\n`;

  test.each([
    ["line breaks", padded('"a\\nb"'), "a\nb"],
    ["a long integer", padded(`${ID}`), ID],
    ["half a character", padded('"\ud83d"'), "\ud83d"],
  ])("with %s arrives as it was, among other replies", async (_, text, value) => {
    const code = `const [, long] = await Promise.all([find(), read(), find()]);
      await put({ value: long.value }); await put({ value: String(long) });`;
    const others = [tool("find", () => 1), reading(text)];
    expect(await sentBy(code, {}, others)).toMatchObject({ success: true, sent: [value, text] });
  });
});

describe("a long integer", () => {
  test.each([
    ["(await find()).id", { type: "integer" }, ID],
    ["(await find()).id + 1n", { type: "integer" }, ID + 1n],
    ["(await find()).id", { type: "string" }, `${ID}`],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the script's template
    ["`#${(await find()).id}`", { type: "string" }, `#${ID}`],
    ["JSON.stringify(await find())", { type: "string" }, `{"id":${ID}}`],
    [`JSON.parse('{"id":${ID}}').id`, {}, ID],
    ["structuredClone(await find()).id", {}, ID],
    [`${ID}`, { type: "integer" }, ID],
    [`-${ID}`, { type: "integer" }, -ID],
    [`"${ID}"`, { type: "integer" }, ID],
    ["5n", { type: "integer" }, 5],
    ["1e18", { type: "number" }, 1e18],
  ])("%s for %j keeps its digits", async (expression, schema, value) => {
    expect(await sentBy(`await put({ value: ${expression} })`, schema)).toMatchObject({ success: true, sent: [value] });
  });

  test.each(["Number((await find()).id)", `parseInt("${ID}")`])("%s has lost digits, and is refused", async (lost) => {
    expect(await sentBy(`await put({ value: ${lost} })`)).toMatchObject({
      sent: [],
      error: { code: "invalid_arguments", message: expect.stringMatching(/value has 1234567890123456800.*BigInt/) },
    });
  });

  test("is written as a script's own toJSON says", async () => {
    const code = `BigInt.prototype.toJSON = function () { return String(this) }; JSON.stringify([${ID}])`;
    expect(await outputOf(code)).toBe(`["${ID}"]`);
  });

  test("is not made of a literal that goes to Math, which takes no BigInt", async () => {
    expect(await outputOf("[Math.min(5, 9999999999999999), Math.max(5, -9999999999999999)]")).toEqual([5, 5]);
  });

  test("equals its literal, and keeps its digits in the output and the log", async () => {
    const { output, logs } = await sentBy(`const { id } = await find(); console.log(id); [id, id === ${ID}]`);
    expect([output, logs]).toEqual([[`${ID}`, true], [`${ID}`]]);
  });
});

describe.each([
  ["parseFloat('$12')", "NaN"],
  ["1 / 0", "Infinity"],
  ["-1 / 0", "-Infinity"],
  ["new Date('soon')", "Invalid Date"],
])("%s", (expression, shown) => {
  test("is refused as an argument, with its place", async () => {
    const result = await sentBy(`await put({ value: { prices: [1, ${expression}] } })`);
    expect(result).toMatchObject({ sent: [], toolCalls: [{ status: "invalid" }] });
    expect(result.error?.message).toContain("value.prices.1 is");
  });

  test("is shown for what it is in the output", async () => {
    expect(await outputOf(`({ price: ${expression} })`)).toEqual({ price: shown });
  });
});

describe("text that looks like JSON", () => {
  test.each([
    "file",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the script's template
    "`${file}`",
    "'' + file",
    "String(file)",
    "file.replace('nothing', '')",
    "file.split('\\n').join('\\n')",
    "atob(btoa(file))",
    "Buffer.from(file).toString()",
    "new TextDecoder().decode(new TextEncoder().encode(file))",
    "await recallValue(await keepValue(file))",
  ])("is its exact text in %s", async (expression) => {
    const { sent, error } = await sentBy(`const file = await read(); await put({ value: ${expression} })`, {
      type: "string",
    });
    expect([error, sent]).toEqual([undefined, [TEXT]]);
  });

  test("a result that only wraps the tool's text gives it where a string is wanted, and is still an object", async () => {
    const wrapping = tool("read", ({ said }, { attach }) => {
      attach?.({ content: [{ type: "text", text: said }] });
      return { content: "a\nb" };
    });
    const code =
      "const r = await read({ said: 'a\\nb' }); return ['' + r, r.split('\\n'), r, '' + await read({ said: 'c' })]";
    expect(await outputOf(code, [wrapping])).toEqual(["a\nb", ["a", "b"], { content: "a\nb" }, "[object Object]"]);
  });

  test.each([
    ["await read()", { type: "string" }, TEXT],
    ["await read()", { type: "object" }, { content: TEXT }],
    ["'' + await recallValue(await keepValue(await read()))", {}, TEXT],
  ])("such a wrapper in %s suits %j", async (expression, schema, value) => {
    const wrapping = tool("read", (_, { attach }) => {
      attach?.({ content: [{ type: "text", text: TEXT }] });
      return { content: TEXT };
    });
    expect((await sentBy(`await put({ value: ${expression} })`, schema, [wrapping])).sent).toEqual([value]);
  });

  test("holds large floats, which are no integers that have lost digits", async () => {
    const text = '{ "lightYear": 9.4607304725808e15, "debt": -1.2345678901234568e16 }';
    const code = `const file = await read(); await put({ value: file }); await put({ value: [file.debt] });
      await put({ value: JSON.parse("[1.2345678901234568E18]") })`;
    const { sent } = await sentBy(code, { type: ["string", "array"] }, [reading(text)]);
    expect(sent).toEqual([text, [JSON.parse(text).debt], [1.2345678901234568e18]]);
  });

  test("is its current JSON once it has changed", async () => {
    const { sent } = await sentBy("const file = await read(); file.version++; put({ value: file })", {
      type: "string",
    });
    expect(sent).toEqual(['{"name":"demo","version":2}']);
  });

  test("is its text for a union whose object it does not fit, and is refused for that object alone", async () => {
    const block = { type: "object", properties: { name: { type: "integer" } } };
    const code = "await put({ value: await read() })";
    expect((await sentBy(code, { anyOf: [{ type: "string" }, block] })).sent).toEqual([TEXT]);
    expect((await sentBy(code, block)).error?.message).toMatch(/"name": "demo",? \/\/ ❌ expected integer/);
  });

  test("is parsed wherever no string is wanted", async () => {
    const code = "const file = await read(); put({ value: file }); [file, JSON.parse(file).name, Object.keys(file)]";
    const parsed = JSON.parse(TEXT);
    expect(await sentBy(code)).toMatchObject({ sent: [parsed], output: [parsed, "demo", ["name", "version"]] });
  });

  test("is a real array, if it holds one", async () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the script's template
    const code = "const list = await read(); [Array.isArray(list), list.slice(1), list.includes(2), `${list}`]";
    expect(await outputOf(code, [reading("[1, 2]")])).toEqual([true, [2], true, "[1, 2]"]);
  });
});

describe("the time zone", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("is the host's", async () => {
    for (const [zone, hour] of [
      ["Asia/Tokyo", 9],
      ["America/New_York", 19],
    ] as const) {
      vi.stubEnv("TZ", zone);
      expect(await outputOf("[new Date(0).getHours(), Intl.DateTimeFormat().resolvedOptions().timeZone]")).toEqual([
        hour,
        zone,
      ]);
    }
  });
});
