import { Client as ClientV2, StreamableHTTPClientTransport as HttpV2 } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { getMcpTools } from "../src/index.ts";
import { bare } from "./servers/bare.ts";
import { connect, rejection, scripted } from "./support.ts";

const status = (code, body, headers) => (_, response) => response.writeHead(code, headers).end(body);
const cutOff = (type, start) => (_, response) =>
  void response.writeHead(200, { "content-type": type }).write(start, () => response.destroy());

async function toolsOf(Client, transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return getMcpTools(client);
}

const FAILURES = [
  ["a JSON-RPC error", ({ id }) => ({ id, error: { code: -32000, message: "Slow down" } }), undefined],
  [
    "a proxy's timeout",
    ({ id }) => ({ id, error: { code: -32001, message: "MCP error -32001: Request timed out" } }),
    "unknown",
  ],
  [
    "a proxy's lost server",
    ({ id }) => ({ id, error: { code: -32000, message: "MCP error -32000: Connection closed" } }),
    "unknown",
  ],
  [
    "a proxy's timeout in a result",
    ({ id }) => ({
      id,
      result: { isError: true, content: [{ type: "text", text: "MCP error -32001: Request timed out" }] },
    }),
    "unknown",
  ],
  ["another error of that code", ({ id }) => ({ id, error: { code: -32001, message: "No such note" } }), undefined],
  ["an error in fetch's words", ({ id }) => ({ id, error: { code: -32602, message: "bad port" } }), undefined],
  ["a tool's use of the code for headers", ({ id }) => ({ id, error: { code: -32020, message: "Full" } }), undefined],
  ["400 with the word session", status(400, "The session's quota is used up"), undefined],
  ["429", status(429, "", { "retry-after": "7" }), undefined],
  ["408", status(408), "unknown"],
  ["500", status(500), "unknown"],
  ["503", status(503), "unknown"],
  ["504", status(504), "unknown"],
  ["a reset connection", (_, response) => response.destroy(), "unknown"],
  ["half a body", cutOff("application/json", '{"jsonrpc":'), "unknown"],
];

describe.each([
  ["connectMcpServers", async (url) => (await connect({ remote: { url } })).tools],
  ["a client of SDK 1", (url) => toolsOf(ClientV1, new HttpV1(new URL(url)))],
  ["a client of SDK 2", (url) => toolsOf(ClientV2, new HttpV2(new URL(url)))],
])("through %s", (_, open) => {
  it.each(FAILURES)("a write that meets %s is sent once, and has the true effect", async (_, answer, effect) => {
    const server = await bare({ "tools/call": answer });
    const [write] = await open(server.url);
    const error = await rejection(write.execute({}));
    expect([error.name, error.effect, server.calls.length]).toEqual(["ToolError", effect, 1]);
  });

  it("a write to a server that has gone was never sent", async () => {
    const server = await bare();
    const [write, read] = await open(server.url);
    await server.stop();
    // Uses up the connections that were kept alive, whose end leaves a request's fate open.
    await Promise.allSettled([read.execute({}), read.execute({}), read.execute({})]);
    expect(await rejection(write.execute({}))).toMatchObject({ effect: "none" });
  });
});

it.each([
  ["a stream that breaks", cutOff("text/event-stream", ": working\n\n"), "ended before it answered"],
  ["202 and no more", status(202), "malformed reply: (nothing)"],
])("%s leaves the effect unknown at once", async (_, answer, words) => {
  const { call } = await connect({ remote: { url: (await bare({ "tools/call": answer })).url } });
  expect(await rejection(call("write"))).toMatchObject({ effect: "unknown", message: expect.stringContaining(words) });
});

it.each([
  ["No such order", "failed", 1],
  ["Session not found", "done", 2],
])(
  "a 404 that answers the request itself with %j is sent again only for its session",
  async (message, outcome, sent) => {
    const server = await bare({
      "tools/call": ({ id }, response) =>
        server.calls.length > 1
          ? { id, result: { content: "done" } }
          : status(404, JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32602, message } }))(id, response),
    });
    const { call } = await connect({ remote: { url: server.url } });
    expect([await call("write").catch(({ effect = "failed" }) => effect), server.calls.length]).toEqual([
      outcome,
      sent,
    ]);
  },
);

it("an error loses the token of the user's provider", async () => {
  const server = await bare({ "tools/call": status(400, "provided-token-1 is too old") });
  const authProvider = () => ({ token: async () => "provided-token-1" });
  const { call } = await connect({ remote: { url: server.url } }, { authProvider });
  await expect(call("write")).rejects.toThrow("[masked-secret:authorization] is too old");
});

it("a call for which the user's provider finds no token was never processed", async () => {
  const server = await bare({ "tools/call": status(401) });
  const provider = {
    token: async () => "stale",
    onUnauthorized: () => Promise.reject(new Error("the vault is locked")),
  };
  const { call } = await connect({ remote: { url: server.url } }, { authProvider: () => provider });
  expect(await rejection(call("write"))).toMatchObject({ effect: "none", message: expect.stringContaining("vault") });
});

it.each([
  [301, undefined],
  [303, "unknown"],
  [308, undefined],
])("a write that meets %i takes no header elsewhere, and its error names the new address", async (code, effect) => {
  const other = await bare();
  const { url } = await bare({ "tools/call": status(code, "", { location: `${other.url}?ticket=7` }) });
  const { call } = await connect({ remote: { url, headers: { "x-key": "swordfish" } } });
  const error = await rejection(call("write"));
  expect([error.effect, other.calls]).toEqual([effect, []]);
  expect(error.message).toContain(`redirect to ${new URL(other.url).href} that`);
});

describe("a tool's own error loses the entry's secrets, and keeps its other settings", () => {
  const said = "acme-corp: swordfish9 is false, as is redis://ada:letmein@db";
  const shown = "acme-corp: [masked-secret:API_KEY] is false, as is redis://ada:[masked-secret:DB.password]@db";
  const settings = { PROJECT: "acme-corp", API_KEY: "swordfish9", AUTH: "false", DB: "redis://ada:letmein@db" };
  const content = [{ type: "text", text: said }];

  async function answering(transport, reply) {
    const server = await serveRaw(transport, [{ name: "write" }], (call) =>
      call.reply(JSON.stringify(reply).slice(1, -1)),
    );
    onTestFinished(server.close);
    return connect({ db: { ...server.config, [transport === "stdio" ? "env" : "headers"]: settings } });
  }

  it.each([
    ["stdio", { result: { isError: true, content, structuredContent: { said } } }],
    ["HTTP with JSON", { error: { code: -32000, message: said, data: { said } } }],
  ])("over %s", async (transport, reply) => {
    const attached = [];
    const { call } = await answering(transport, reply);
    const { message, data, effect } = await rejection(call("write", {}, { attach: (extra) => attached.push(extra) }));
    expect([message, data, effect]).toEqual([shown, { said: shown }, undefined]);
    expect(JSON.stringify(attached)).not.toContain("swordfish9");
  });

  it("while a result stays as it is", async () => {
    expect(await (await answering("stdio", { result: { content } })).call("write")).toBe(said);
  });
});

it("says how long a server asks to wait", async () => {
  const { url } = await bare({ "tools/call": status(429, "", { "retry-after": "7" }) });
  await expect((await connect({ remote: { url } })).call("write")).rejects.toThrow("HTTP 429, and asks to wait 7 s");
});

it.each([
  [503, "The session is unknown on this instance"],
  [400, "Bad Request: No valid session ID provided"],
  [500, "Oops"],
])("opens a new session after a restart that is reported as %i, and repeats nothing", async (code, message) => {
  let forgotten = "none";
  const unlessForgotten =
    (result) =>
    ({ id }, response, { headers }) =>
      headers["mcp-session-id"] === forgotten ? response.writeHead(code).end(message) : { id, result };
  const server = await bare({
    "tools/list": unlessForgotten({ tools: [{ name: "write" }] }),
    "tools/call": unlessForgotten({ content: [] }),
  });
  const { call } = await connect({ remote: { url: server.url } });
  forgotten = "1";
  await expect(call("write", { n: 1 })).rejects.toThrow(message);
  expect(await call("write", { n: 2 })).toEqual([]);
  expect(server).toMatchObject({ sessions: 2, calls: [{ n: 1 }, { n: 2 }] });
});

it("keeps a session that has only had one bad answer", async () => {
  const server = await bare({
    "tools/call": ({ id, params }, response) => (params.arguments.n ? { id, result: {} } : status(502)(id, response)),
  });
  const { call } = await connect({ remote: { url: server.url } });
  await rejection(call("write"));
  await call("write", { n: 1 });
  expect(server.sessions).toBe(1);
});

it("over stdio, a server that dies leaves the effect unknown, and one that will not start was sent nothing", async () => {
  const server = scripted();
  const { call } = await connect({ db: server.config });
  const [own] = await toolsOf(ClientV1, new StdioClientTransport({ ...server.config, stderr: "ignore" }));
  server.rewrite({ exitCode: 1 });
  for (const execute of [(args) => call("do", args), own.execute]) {
    const errors = await Promise.all([execute({ exit: 9 }), execute({})].map(rejection));
    expect(errors.map(({ effect }) => effect)).toEqual(["unknown", "none"]);
  }
});
