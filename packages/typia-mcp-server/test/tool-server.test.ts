import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { serveHttpV2 } from "@toolshape/testing/mcp-http";
import { fieldCase, hasReferenceData } from "@toolshape/testing/reference-data";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as v1 from "../src/index.ts";
import * as v2 from "../src/v2.ts";
import { CLIENT_INFO, collector, connect, failure, modernClient, structured, text, uncertain } from "./connect.ts";

const tool = (fields) => ({ name: "t", description: "", parameters: { type: "object" }, execute: () => {}, ...fields });
const returning = (value, fields?) => tool({ execute: () => value, ...fields });
const COUNT = { type: "object", properties: { n: { type: "integer" } }, required: ["n"], additionalProperties: false };
const IMAGES = [{ type: "image", data: "aGk=", mimeType: "image/png" }];

describe.each(Object.entries({ v1, v2 }))("createToolServer of %s", (_, entry) => {
  const serve = (tools, options?) => connect(entry.createToolServer(tools, { name: "s", ...options }));
  const callOnly = async (only, args?, options?) => (await serve([only], options)).call("t", args);

  test.each([
    [undefined, text("Success")],
    ["two\nlines", text("two\nlines")],
    [null, text("null")],
    [{ a: [1] }, text('{"a":[1]}')],
    [[], text("[]")],
    [IMAGES, { content: IMAGES }],
    [{ id: 2n ** 63n, ratio: Number.NaN }, text('{"id":9223372036854775808,"ratio":"NaN"}')],
  ])("sends the result %o", async (value, result) => {
    expect(await callOnly(returning(value))).toEqual(result);
  });

  test("runs a tool on what its own validate gives", async () => {
    const validate = async ({ n }) =>
      n ? { success: true, data: n * 2 } : { success: false, errors: [], feedback: "No n." };
    const doubling = tool({ parameters: COUNT, validate, execute: (n) => n });
    expect(await callOnly(doubling, { n: 1.5 })).toEqual(text("3"));
    expect(await callOnly(doubling, {})).toEqual(failure("No n."));
  });

  test("checks the arguments of any other tool by its schema", async () => {
    const execute = vi.fn();
    const result = await callOnly(tool({ parameters: COUNT, execute }), { n: "1", m: 2 });
    expect(result).toEqual(failure(expect.stringMatching(/^Type errors in "t" arguments:.*"n": 1,.*"m": 2 \/\/ ❌/s)));
    expect(execute).not.toHaveBeenCalled();
  });

  test("checks a tuple of 2020-12, and passes over an unknown format in silence", async () => {
    const warn = vi.spyOn(console, "warn");
    const pair = { type: "array", prefixItems: [{ type: "string", format: "colour" }], items: false };
    expect(await callOnly(tool({ parameters: { properties: { pair } } }), { pair: ["red"] })).toEqual(text("Success"));
    expect(await callOnly(tool({ parameters: { properties: { pair } } }), { pair: [1] })).toMatchObject({
      isError: true,
    });
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    ["price", { multipleOf: 0.01 }, '{"price":19.99}', undefined],
    ["hours", { multipleOf: 0.25 }, '{"hours":1.1}', true],
    ["constructor", { type: "string" }, "{}", undefined],
    ["constructor", { type: "string" }, '{"constructor":"Lotus"}', undefined],
    ["toString", { type: "string" }, '{"toString":1}', true],
  ])("judges %s of %j in %s", async (key, schema, args, isError) => {
    const parameters = { properties: { [key]: schema }, additionalProperties: false };
    expect((await callOnly(tool({ parameters }), JSON.parse(args))).isError).toBe(isError);
  });

  test("keeps the schemas of two tools apart though they share an $id", async () => {
    const requiring = (name) => tool({ name, parameters: { $id: "urn:args", required: [name] } });
    const { call } = await serve([requiring("a"), requiring("b")]);
    expect([await call("a", { a: 1 }), await call("b", { b: 1 })]).toEqual([text("Success"), text("Success")]);
  });

  test("holds a result to its output schema", async () => {
    const counted = (value) => callOnly(returning(value, { outputSchema: COUNT }));
    expect(await counted({ n: 1, gone: undefined })).toEqual(structured({ n: 1 }));
    expect(await counted({ n: 1, debug: true })).toEqual(
      uncertain('Type errors in "t" output:\n\n/debug: unexpected property; remove it, or use one of "n"'),
    );
    expect(await counted(undefined)).toMatchObject(failure(expect.stringContaining("Nothing was returned")));
  });

  test("wraps a result that is no object, and keeps its schema's references true", async () => {
    const outputSchema = {
      type: "array",
      items: { anyOf: [{ $ref: "#" }, { $ref: "#/$defs/N" }] },
      $defs: { N: COUNT },
    };
    const { tools, call } = await serve([returning([{ n: 1 }, [{ n: 2 }]], { outputSchema })]);
    expect(tools[0].outputSchema).toEqual({
      type: "object",
      properties: {
        result: { type: "array", items: { anyOf: [{ $ref: "#/properties/result" }, { $ref: "#/$defs/N" }] } },
      },
      required: ["result"],
      $defs: { N: COUNT },
    });
    expect(await call("t")).toEqual(structured({ result: [{ n: 1 }, [{ n: 2 }]] }));
  });

  test("lists every sound tool whatever is wrong with another", async () => {
    const { diagnostics, onDiagnostic } = collector();
    const circular = { type: "object", properties: {} };
    circular.properties.self = circular;
    const output = (name, n) => returning({ n: 1 }, { name, outputSchema: { type: "object", properties: { n } } });
    const server = entry.createToolServer(
      [
        tool({ name: "untyped", parameters: { properties: { any: true } } }),
        tool({ name: "string", parameters: { type: "string" } }),
        tool({ name: "required", parameters: { required: true } }),
        tool({ name: "circular", parameters: circular }),
        output("dangling", { prefixItems: [{}], items: { $ref: "#/nowhere" } }),
        output("pattern", { pattern: "\\_" }),
        returning(
          { n: 1 },
          { name: "old", outputSchema: { ...COUNT, $schema: "http://json-schema.org/draft-04/schema#" } },
        ),
        tool({ name: "unchecked", parameters: { properties: { a: { $ref: "#/nowhere" } } } }),
      ],
      { name: "s", onDiagnostic },
    );
    const { tools, call } = await connect(server);
    expect(tools.map(({ name }) => name)).toEqual(["untyped", "dangling", "pattern", "old", "unchecked"]);
    expect(tools[0].inputSchema).toEqual({ type: "object", properties: { any: {} } });
    expect([await call("dangling"), await call("unchecked")]).toEqual([text('{"n":1}'), text("Success")]);
    expect(diagnostics.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "tool_skipped string.inputSchema",
      "tool_skipped required.inputSchema",
      "tool_skipped circular.inputSchema",
      "output_schema_dropped dangling.outputSchema",
      "output_schema_dropped pattern.outputSchema",
      "output_schema_dropped old.outputSchema",
      "arguments_unchecked unchecked.inputSchema",
    ]);
  });

  test("gives namespaced tools distinct, legal names", async () => {
    const identities = [
      ["fs", "read"],
      ["my files", "read"],
      ["my_files", "read"],
      ["a", "b"],
      [undefined, "a__b"],
      ["n".repeat(70), "1"],
      ["n".repeat(70), "2"],
      [undefined, "__proto__"],
    ];
    const { tools, call } = await serve(
      identities.map(([namespace, name], index) => returning(index, { namespace, name })),
    );
    const names = tools.map(({ name }) => name);
    expect([names[0], names[1], names[4]]).toEqual(["fs__read", "my_files__read", "a__b"]);
    expect(names).toEqual(identities.map(() => expect.stringMatching(/^[\w-]{1,64}$/)));
    for (const [index, name] of names.entries()) expect(await call(name)).toEqual(text(String(index)));
    expect(() => entry.createToolServer([tool(), tool()], { name: "s" })).toThrow('Two tools are named "t".');
  });

  test("never runs a call that needs approval without it", async () => {
    const execute = vi.fn();
    const guarded = tool({ execute, needsApproval: async ({ n }) => n > 1 });
    expect(await callOnly(guarded, { n: 2 })).toEqual(failure(expect.stringContaining("needs approval")));
    expect(await callOnly(guarded, { n: 2 }, { onApproval: () => false })).toEqual(
      failure('"t" was not called: approval was denied.'),
    );
    expect(await callOnly(guarded, { n: 2 }, { onApproval: () => Promise.reject("offline") })).toEqual(
      failure(expect.stringContaining("offline")),
    );
    expect(execute).not.toHaveBeenCalled();

    const onApproval = vi.fn(async () => true);
    expect(await callOnly(guarded, { n: 1 })).toEqual(text("Success"));
    expect(await callOnly(guarded, { n: 2 }, { onApproval })).toEqual(text("Success"));
    expect(onApproval).toHaveBeenCalledWith({ name: "t", args: { n: 2 } }, { signal: expect.any(AbortSignal) });
  });

  test.each([["text"], [[1]]])("refuses the arguments %j before a tool sees them", async (args) => {
    const execute = vi.fn();
    await expect(callOnly(tool({ execute }), args)).rejects.toMatchObject({ code: -32602 });
    expect(execute).not.toHaveBeenCalled();
  });

  test("lists tools as a target takes them, and maps calls back", async () => {
    const parameters = { type: "object", properties: { tags: { type: "object" }, limit: { type: "integer" } } };
    const onApproval = vi.fn(() => true);
    const search = tool({ name: "books.search", parameters, needsApproval: true, execute: (args) => args });
    const { tools, call } = await serve([search], { target: "openai-strict", onApproval });
    expect(tools).toMatchObject([{ name: "books_search", inputSchema: { required: ["tags", "limit"] } }]);
    expect(await call("books_search", { tags: '{"a":1}', limit: null })).toEqual(text('{"tags":{"a":1}}'));
    expect(onApproval.mock.calls[0][0].name).toBe("books.search");
    expect(await call("books_search", { tags: "[1]", limit: 1 })).toEqual(
      failure(expect.stringContaining("// ❌ in this JSON text: expected object")),
    );
  });

  test("gives a tool its context both ways", async () => {
    const execute = (_, context) => context === entry.getToolContext() && context.signal instanceof AbortSignal;
    expect(await callOnly(tool({ execute }))).toEqual(text("true"));
  });

  test("lets a tool elicit through the server", async () => {
    const ask = () =>
      server.server.elicitInput({ message: "Sure?", requestedSchema: { type: "object", properties: {} } });
    const server = entry.createToolServer([tool({ execute: ask })], { name: "s" });
    const client = new Client(CLIENT_INFO, { capabilities: { elicitation: { form: {} } } });
    client.setRequestHandler("elicitation/create", () => ({ action: "decline" }));
    expect(await (await connect(server, client)).call("t")).toEqual(text('{"action":"decline"}'));
  });

  test("throws on a later registerTool, and takes a prompt", async () => {
    const server = entry.createToolServer([tool()], { name: "s" });
    expect(() => server.registerTool("late", {}, () => text(""))).toThrow("tools/list already exists");
    server.registerPrompt("greet", {}, () => ({ messages: [] }));
    const { client, tools } = await connect(server);
    expect([tools, (await client.listPrompts()).prompts]).toMatchObject([[{ name: "t" }], [{ name: "greet" }]]);
  });

  describe.skipIf(!hasReferenceData)("reported faults", () => {
    const ANY_OBJECT = { outputSchema: { type: "object" } };

    test("double-payload", async () => {
      const { returns, textFallback } = fieldCase("mcp", "double-payload");
      expect(await callOnly(returning(returns, ANY_OBJECT), {}, { textFallback })).toEqual(structured(returns));
    });

    test("structured-only-empty", async () => {
      const { structuredContent } = fieldCase("mcp", "structured-only-empty").result;
      const result = await callOnly(returning(structuredContent, ANY_OBJECT), {}, { textFallback: true });
      expect(result).toEqual({ ...text(JSON.stringify(structuredContent)), structuredContent });
    });

    test("missing-arguments", async () => {
      const { schema, params } = fieldCase("mcp", "missing-arguments");
      const { client } = await serve([tool({ parameters: schema, execute: (args) => args })]);
      expect(await client.callTool(params)).toEqual(text("{}"));
    });

    test("error-vs-output-schema", async () => {
      const { outputSchema, result } = fieldCase("mcp", "error-vs-output-schema");
      const execute = () => Promise.reject(new entry.ToolError(result.content[0].text));
      expect(await callOnly(tool({ outputSchema, execute }))).toEqual(failure("disk full"));
    });

    test("extra-output-keys", async () => {
      const { outputSchema, returns } = fieldCase("mcp", "extra-output-keys");
      expect(await callOnly(returning(returns, { outputSchema }))).toMatchObject(
        failure(expect.stringContaining("debug")),
      );
    });
  });
});

test("a client of 2026 gets an array as it is", async () => {
  const outputSchema = { type: "array", items: { type: "integer" } };
  const http = await serveHttpV2(() => v2.createToolServer([returning([1], { outputSchema })], { name: "s" }));
  const client = modernClient();
  onTestFinished(() => client.close().then(http.close));
  await client.connect(new StreamableHTTPClientTransport(new URL(http.url)));
  expect((await client.listTools()).tools[0].outputSchema).toEqual(outputSchema);
  expect(await client.callTool({ name: "t" })).toMatchObject(structured([1]));
});
