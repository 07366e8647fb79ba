import { json } from "node:stream/consumers";
import { Server } from "@modelcontextprotocol/server";
import { ToolError } from "@toolshape/schema-ast";
import { lengthenGrace } from "@toolshape/testing/grace";
import { describe, expect, it, vi } from "vitest";
import { bare } from "./servers/bare.ts";
import { listen, modern, sessionful, sse } from "./servers/http.ts";
import { seen } from "./servers/sdk.ts";
import { connect, definition, eventually, names, nodeServer } from "./support.ts";

const remote = async (handler, fields) => ({ url: (await listen(handler)).url, ...fields });

it.each([
  ["stdio, SDK 1", () => nodeServer("servers/sdk-stdio.ts", "1")],
  ["stdio, SDK 2, both eras", () => nodeServer("servers/sdk-stdio.ts", "2", "serve")],
  ["stdio, SDK 2, 2026 only", () => nodeServer("servers/sdk-stdio.ts", "2", "reject")],
  ["Streamable HTTP, SDK 1", () => remote(sessionful)],
  ["Streamable HTTP, SDK 2, 2026 only", () => remote(modern, { type: "http" })],
  ["SSE", () => remote(sse, { type: "sse" })],
  ["SSE, not said to be", () => remote(sse)],
])(
  "carries calls, errors, progress, cancellation, changes and more than the SDK's 10 MiB over %s",
  async (_, configure) => {
    const onToolsChanged = vi.fn();
    const connection = await connect({ sdk: { ...(await configure()), readOnlyTools: ["wait"] } }, { onToolsChanged });
    const { call, diagnostics, servers } = connection;
    expect(diagnostics).toEqual([]);
    expect(servers).toMatchObject([{ name: "sdk", serverName: expect.stringMatching(/^sdk-\d$/) }]);
    expect(await call("add", { a: 2, b: 3 })).toEqual({ sum: 5 });
    await expect(call("fail")).rejects.toEqual(new ToolError("shelf is locked"));

    const controller = new AbortController();
    const progress = (update) => controller.abort(update);
    await expect(call("wait", {}, { signal: controller.signal, progress })).rejects.toEqual({ progress: 1 });
    await eventually(() => call("seen")).toMatchObject({ cancellations: 1 });

    await call("grow");
    await eventually(() => names(connection.tools)).toContain("grown");
    expect(onToolsChanged.mock.calls).toEqual([[connection.tools]]);
    expect((await call("large")).length).toBe(11 * 2 ** 20);
  },
);

describe.each([
  ["sessions", sessionful],
  ["2026", modern],
  ["SSE", sse],
])("a remote server with %s", (_, handler) => {
  it("gets the headers with every request", async () => {
    const { url, requests } = await listen(handler);
    await (await connect({ remote: { url, headers: { "X-Key": "k1" } } })).call("seen");
    expect(new Set(requests.map(({ headers }) => headers["x-key"]))).toEqual(new Set(["k1"]));
  });

  it("fails the call in flight when it restarts, and then works with its new tools", async () => {
    const { url, restart } = await listen(handler);
    const connection = await connect({ remote: { url } });
    await expect(connection.call("wait", {}, { progress: restart })).rejects.toThrow("not repeated");
    seen.hasGrown = true;
    await eventually(() => connection.call("seen").then(() => names(connection.tools))).toContain("grown");
    expect(seen.waits).toBe(1);
  });
});

describe("a session", () => {
  it("that the server forgot is opened again, and no call is lost", async () => {
    const { url, forget } = await listen(sessionful);
    const { call } = await connect({ remote: { url } });
    forget();
    const sums = await Promise.all([1, 2, 3].map((a) => call("add", { a, b: 0 })));
    expect(sums).toEqual([{ sum: 1 }, { sum: 2 }, { sum: 3 }]);
  });

  it("is ended on the server by close", async () => {
    lengthenGrace();
    const { url, requests } = await listen(sessionful);
    await (await connect({ remote: { url } })).close();
    await eventually(() => requests.map(({ method }) => method)).toContain("DELETE");
  });

  it.each(["initialize", "notifications/initialized"])("is ended too if it is closed during %s", async (step) => {
    const result = { protocolVersion: "2025-03-26", capabilities: {}, serverInfo: { name: "slow", version: "1" } };
    const start = new AbortController();
    lengthenGrace();
    const { url, requests } = await listen(() => async (request, response) => {
      const { id, method } = request.method === "POST" ? await json(request) : {};
      if (method === step) start.abort();
      if (method !== "initialize") return response.writeHead(method === "server/discover" ? 400 : 202).end();
      response.writeHead(200, { "content-type": "application/json", "mcp-session-id": "s1" });
      response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    });
    await expect(connect({ remote: { url } }, { signal: start.signal })).rejects.toThrow();
    const ended = () => requests.filter(({ method }) => method === "DELETE");
    await eventually(() => ended().map(({ headers }) => headers["mcp-session-id"])).toEqual(["s1"]);
  });

  it.each([200, 400])("is opened with a server that refuses newer capabilities with %i", async (status) => {
    const result = { protocolVersion: "2025-03-26", capabilities: {}, serverInfo: { name: "old", version: "1" } };
    const error = { code: -32603, message: 'Unrecognized field "form"' };
    const { url } = await bare({
      initialize: ({ id, params }, response) =>
        params.capabilities.elicitation
          ? response.writeHead(status).end(JSON.stringify({ id, error }))
          : { id, result },
    });
    expect(await (await connect({ remote: { url } })).call("write")).toBe("done");
  });

  it("is opened with a server that breaks on the question about 2026", async () => {
    const brittle = (handle) => (request, response) =>
      request.headers["mcp-method"] ? response.writeHead(500).end() : handle(request, response);
    const { call } = await connect({ remote: await remote(() => brittle(sessionful())) });
    expect(await call("add", { a: 1, b: 1 })).toEqual({ sum: 2 });
  });
});

it("keeps a bad tool from hiding the rest in 2026, and copies arguments into the headers it asks for", async () => {
  const region = { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } };
  const tools = [{ name: "bare" }, definition("list", { inputSchema: region, outputSchema: { type: "array" } })];
  const create = () => {
    const server = new Server({ name: "low", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", () => ({ content: [], structuredContent: [1, 2] }));
    return server;
  };
  const { url, requests } = await listen(() => modern(create));
  const { servers, call } = await connect({ remote: { url } });
  expect(servers[0].definitions).toEqual(tools);
  expect(await call("list", { region: "eu" })).toEqual([1, 2]);
  expect(requests.at(-1).headers["mcp-param-region"]).toBe("eu");
});

it("does not wait for a subscription that a proxy holds back", async () => {
  const buffering = (handle) => (request, response) =>
    request.headers["mcp-method"] === "subscriptions/listen" || handle(request, response);
  const { call } = await connect({ remote: await remote(() => buffering(modern())) });
  expect(await call("add", { a: 1, b: 1 })).toEqual({ sum: 2 });
});

it.each([
  ["ada:p%40ss", "ada:p@ss"],
  ["ada:100%", "ada:100%"],
])("sends the credentials %s in an address as a header", async (written, sent) => {
  const { url, requests } = await listen(modern);
  await connect({ remote: { url: url.replace("//", `//${written}@`) } });
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa(sent)}`);
});

describe("a remote server that fails is reported without its secrets", () => {
  const answer = (status, headers) => () => (request, response) =>
    response.writeHead(status, headers).end(`No ${request.url} for ${request.headers.authorization}`);

  const echo = "No /mcp?key=[masked-secret:key] for Bearer [masked-secret:Authorization] (http://HOST).";

  async function failureOf(url, options) {
    const config = { url: `${url}?key=sesame`, headers: { Authorization: "Bearer hunter2" } };
    const { diagnostics } = await connect({ remote: config }, options);
    return diagnostics[0].message.replaceAll(new URL(url).host, "HOST").replace(/^.*did not start: /, "");
  }

  it.each([
    [answer(401), "it answered HTTP 401; check the credentials in its headers (http://HOST)."],
    [answer(404), `it answered HTTP 404: ${echo}`],
    [answer(503), `it answered HTTP 503: ${echo}`],
    [answer(200, { "content-type": "text/html" }), `it sent a malformed reply: ${echo}`],
  ])("when its answer is an error (%#)", async (handler, message) => {
    expect(await failureOf((await listen(handler)).url)).toBe(message);
  });

  it("when it never answers", async () => {
    const { url } = await listen(() => () => {});
    expect(await failureOf(url, { startupTimeout: 100 })).toBe("it was not ready within 0.1 s (http://HOST).");
  });

  it("when it is down", async () => {
    const { url, stop } = await listen(modern);
    await stop();
    expect(await failureOf(url)).toBe("connect ECONNREFUSED HOST (http://HOST).");
  });
});
