// What reaches a client of what a tool returned, threw or attached.
import { createMCPClient } from "@ai-sdk/mcp";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ToolError } from "@toolshape/schema-ast";
import { unwrapMcpResult } from "@toolshape/schema-ast/internal";
import { serveHttpV1, serveHttpV2 } from "@toolshape/testing/mcp-http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as v1 from "../src/index.ts";
import * as v2 from "../src/v2.ts";
import { CLIENT_INFO, connect, failure, structured, text, uncertain } from "./connect.ts";

const tool = (execute, fields?) => ({ name: "t", description: "", parameters: { type: "object" }, execute, ...fields });
const outputSchema = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
const block = (words) => ({ type: "text", text: words });
const IMAGE = { type: "image", data: "aGk=", mimeType: "image/png" };

describe.each([
  ["v1", v1, serveHttpV1],
  ["v2", v2, serveHttpV2],
])("a server of %s", (_, { createToolServer }, serveHttp) => {
  const serve = (only, options?) => createToolServer([only], { name: "s", ...options });
  const callOnly = async (only, args?) => (await connect(serve(only))).call("t", args);
  const counter = tool(() => ({ n: 1 }), { outputSchema });

  async function overHttp(only) {
    const http = await serveHttp(() => serve(only));
    onTestFinished(http.close);
    return http.url;
  }

  /** The answer's JSON text, before any client has read it. */
  async function callRaw(only, args) {
    const url = await overHttp(only);
    const transport = new StreamableHTTPClientTransport(new URL(url));
    const client = new Client(CLIENT_INFO);
    await client.connect(transport);
    onTestFinished(() => client.close());
    const session = transport.sessionId && { "mcp-session-id": transport.sessionId };
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream", ...session };
    const body = `{"jsonrpc":"2.0","id":9,"method":"tools/call","params":{"name":"t","arguments":${args}}}`;
    return (await fetch(url, { method: "POST", headers, body })).text();
  }

  test("gives the AI SDK's client the text that it shows its model", async () => {
    const client = await createMCPClient({ transport: { type: "http", url: await overHttp(counter) } });
    onTestFinished(() => client.close());
    const { t } = await client.tools();
    const output = await t.execute({}, { toolCallId: "1", messages: [] });
    expect(t.toModelOutput({ output })).toEqual({ type: "content", value: [block('{"n":1}')] });
  });

  test.each([
    [undefined, [block('{"n":1}')]],
    [false, []],
  ])("with textFallback %s, gives a client that is known by name the content %j", async (textFallback, content) => {
    const client = new Client({ name: "ai-sdk-mcp-client", version: "1" });
    expect((await (await connect(serve(counter, { textFallback }), client)).call("t")).content).toEqual(content);
  });

  test("adds the text for a client of an earlier protocol only", async () => {
    const speaking = (version) => new Client(CLIENT_INFO, { supportedProtocolVersions: [version] });
    const old = await connect(serve(counter), speaking("2025-03-26"));
    expect((await old.call("t")).content).toEqual([block('{"n":1}')]);
    expect(await (await connect(serve(counter), speaking("2025-06-18"))).call("t")).toEqual(structured({ n: 1 }));
  });

  test("sends what was attached after the result, without what repeats it", async () => {
    const execute = (_args, { attach }) => {
      attach({ content: [block('{"n":1}'), block("only 1 of 900"), IMAGE] });
      return { n: 1 };
    };
    const content = [block('{"n":1}'), block("only 1 of 900"), IMAGE];
    expect(await callOnly(tool(execute, { outputSchema }))).toEqual({ content, structuredContent: { n: 1 } });
    expect(await callOnly(tool(execute))).toEqual({ content, _meta: { "toolshape/notes": 2 } });
  });

  test("notes a null that was left out", async () => {
    const parameters = { properties: { cursor: { type: "string" } } };
    const { content } = await callOnly(
      tool((args) => args, { parameters }),
      { cursor: null },
    );
    expect(content).toEqual([block("{}"), block(expect.stringContaining("cursor"))]);
  });

  test("sends an error's effect and data, also past a client that checks results", async () => {
    const failing = (options) => () => Promise.reject(new ToolError("Slow down", options));
    expect(await callOnly(tool(failing({ effect: "unknown" })))).toEqual(uncertain("Slow down"));
    const data = { retryAfter: 17 };
    const content = [block("Slow down"), block('{"retryAfter":17}')];
    expect(await callOnly(tool(failing({ data })))).toEqual({ content, isError: true, structuredContent: data });
    const checked = await callOnly(tool(failing({ data }), { outputSchema }));
    expect(checked).toEqual({ content, isError: true, _meta: { "toolshape/data": data } });
  });

  test.each([
    [{ content: [block("One row"), IMAGE], structuredContent: { n: 1 }, _meta: { trace: "a" } }],
    [{ content: [block('{ "n": 1.0 }')] }],
    [{ content: [block("No such row"), IMAGE], isError: true }],
  ])("passes on another server's result %j unchanged", async (sent) => {
    expect(await callOnly(tool((_args, { attach }) => unwrapMcpResult(sent, { attach })))).toEqual(sent);
  });

  test("does not pass on what a tool removed from another server's result", async () => {
    const sent = { content: [block('{"n":1,"hash":"x"}')], structuredContent: { n: 1, hash: "x" } };
    const execute = (_args, { attach }) => ({ n: unwrapMcpResult(sent, { attach }).n });
    expect(await callOnly(tool(execute))).toEqual(text('{"n":1}'));
  });

  test.each([
    [outputSchema, { n: null }, { n: null }],
    [outputSchema, "plain text", { result: "plain text" }],
    [{ type: "array", items: { $ref: "#/$defs/N" }, $defs: { N: outputSchema } }, null, { result: null }],
  ])("delivers a result that may differ from %j: %j", async (schema, value, structuredContent) => {
    const _meta = { "toolshape/resultMayDiffer": true };
    const { tools, call } = await connect(serve(tool(() => value, { outputSchema: schema, _meta })));
    expect(tools[0]._meta).toEqual(_meta);
    expect(await call("t")).toEqual(structured(structuredContent));
  });

  test("says that a call ran though its result cannot be sent", async () => {
    const circular = {};
    circular.self = circular;
    const message = 'The result of "t" cannot be sent: the value at self is a circular reference';
    expect(await callOnly(tool(() => circular))).toEqual(uncertain(message));
  });

  test("keeps a long integer that comes as a string, and refuses one that the SDK has rounded", async () => {
    const execute = vi.fn((args) => args);
    const parameters = { ...outputSchema, properties: { n: { type: "integer" }, tags: {} } };
    const echo = tool(execute, { parameters, outputSchema });
    expect(await callRaw(echo, '{"n":1,"tags":[1234567890123456789]}')).toContain("/tags/0: an integer beyond 2^53");
    expect(await callRaw(echo, `{"n":${10n ** 30n + 1n}}`)).toContain("may have lost digits");
    expect(execute).not.toHaveBeenCalled();
    expect(await callRaw(echo, '{"n":"1234567890123456789"}')).toContain(
      '"structuredContent":{"n":1234567890123456789}',
    );
  });

  test("blanks a password in what a tool throws", async () => {
    const execute = () => Promise.reject(new Error("mysql://app:secret@db is down"));
    expect(await callOnly(tool(execute))).toEqual(failure("Error: mysql://app:[masked-secret:password]@db is down"));
  });

  test("blanks credentials in each copy of an error's data", async () => {
    const dataWith = (secret, header = secret) => ({
      tried: [`mysql://app:${secret}@db`],
      config: { user: "app", password: secret, headers: { Authorization: header } },
      page_token: "abc",
    });
    const execute = () => Promise.reject(new ToolError("Down", { data: dataWith("s3cret") }));
    const data = dataWith("[masked-secret:password]", "[masked-secret:Authorization]");
    const content = [block("Down"), block(JSON.stringify(data))];
    expect(await callOnly(tool(execute))).toEqual({ content, isError: true, structuredContent: data });
    const checked = await callOnly(tool(execute, { outputSchema }));
    expect(checked).toEqual({ content, isError: true, _meta: { "toolshape/data": data } });
  });
});

test("a client that cannot be identified gets the text", async () => {
  const http = await serveHttpV2(() => v2.createToolServer([tool(() => ({ n: 1 }), { outputSchema })], { name: "s" }));
  const client = new Client(CLIENT_INFO);
  onTestFinished(() => client.close().then(http.close));
  await client.connect(new StreamableHTTPClientTransport(new URL(http.url)));
  expect((await client.callTool({ name: "t" })).content).toEqual([block('{"n":1}')]);
});
