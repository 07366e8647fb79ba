// What real clients send, and what they cannot take.
import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../src/node/index.ts";
import { callBody, connect, eventually, gatewayOf, post } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream; charset=utf-8";

test.each([
  [undefined, STREAM_TYPE],
  ["*/*", STREAM_TYPE],
  ["text/event-stream", STREAM_TYPE],
  ["application/json", JSON_TYPE],
  ["Application/*; q=0.5, text/html", JSON_TYPE],
  ["*/*, text/event-stream;q=0", JSON_TYPE],
])("Accept: %s gets %s", async (accept, type) => {
  const headers = { "content-type": JSON_TYPE, ...(accept && { accept }) };
  const answer = await post(gatewayOf([]), { body: callBody("execute_code", { code: 'return "é"' }), headers });
  expect([answer.headers.get("content-type"), answer.result.content[0].text]).toEqual([
    type,
    expect.stringMatching("é"),
  ]);
});

test("a 2026 answer is a stream too where only that is accepted, and other types are refused", async () => {
  const gateway = gatewayOf([]);
  const { names, sent } = await connect(gateway);
  await names();
  const accepting = (accept) => {
    const headers = new Headers(sent.at(-1).headers);
    headers.set("accept", accept);
    return post(gateway, { body: sent.at(-1).body, headers });
  };
  const { headers, result } = await accepting("text/event-stream");
  expect([headers.get("content-type"), result.tools[0].name]).toEqual([STREAM_TYPE, "search_tools"]);
  expect((await accepting("text/html")).status).toBe(406);
});

test("a 2025 client that takes no stream is not sent a question that it could never see", async () => {
  const gateway = gatewayOf(shop().tools);
  const headers = { accept: JSON_TYPE, "content-type": JSON_TYPE, "mcp-session-id": `${"a".repeat(32)}.form` };
  const { result } = await post(gateway, {
    body: callBody("execute_code", { code: "return shop.interview()" }),
    headers,
  });
  expect(result.content[0].text).toContain("nobody to ask");
});

test("with a token, an origin that is allowed gets CORS, also on a refusal, and another gets none", async () => {
  const { url, close } = await listen(gatewayOf([]), { port: 0, token: "sesame" });
  onTestFinished(close);
  async function send(method, origin, headers = {}) {
    const body = method === "POST" ? '{"jsonrpc":"2.0","id":1,"method":"tools/list"}' : undefined;
    const response = await fetch(url, { method, body, headers: { origin, "content-type": JSON_TYPE, ...headers } });
    return { status: response.status, ...Object.fromEntries(response.headers) };
  }
  const origin = "http://localhost:8080";
  const allowed = { "access-control-allow-origin": origin, vary: expect.stringContaining("Origin") };
  const wanted = "authorization,mcp-param-region";
  expect(await send("OPTIONS", origin, { "access-control-request-headers": wanted })).toMatchObject({
    ...allowed,
    status: 204,
    "access-control-allow-headers": wanted,
  });
  expect(await send("POST", origin)).toMatchObject({ ...allowed, status: 401 });
  expect(await send("POST", origin, { authorization: "Bearer sesame" })).toMatchObject({
    ...allowed,
    status: 200,
    "access-control-expose-headers": expect.stringContaining("mcp-session-id"),
  });
  const foreign = await send("OPTIONS", "https://page.example");
  expect([foreign.status, foreign["access-control-allow-origin"]]).toEqual([403, undefined]);
});

test("without a token, a page on localhost can neither ask for CORS nor send what needs none", async () => {
  const { tools, received } = shop();
  const { url, close } = await listen(gatewayOf(tools), { port: 0 });
  onTestFinished(close);
  const origin = "http://localhost:8080";
  const preflight = await fetch(url, { method: "OPTIONS", headers: { origin } });
  expect([preflight.ok, preflight.headers.has("access-control-allow-origin")]).toEqual([false, false]);
  const body = callBody("execute_code", { code: "await shop.charge()" });
  for (const type of ["", "text/plain; application/json", "application/x-www-form-urlencoded", "multipart/form-data"]) {
    const response = await fetch(url, { method: "POST", headers: { origin }, body: new Blob([body], { type }) });
    expect(response.status).toBe(415);
  }
  expect(received).toEqual([]);
});

test("an answer whose connection breaks while it is written does not count as delivered", async () => {
  const { tool, received } = shop();
  // More than a socket's buffers hold.
  const gateway = gatewayOf([tool("shoot", () => [1, 2, 3, 4, 5, 6].map(screenshot))]);
  const { url, close } = await listen(gateway, { port: 0 });
  onTestFinished(close);
  const code = "return shop.shoot()";
  const sent = request(url, { method: "POST", headers: { "content-type": JSON_TYPE } });
  const [response] = await once(sent.end(callBody("execute_code", { code })), "response");
  await once(response, "readable");
  sent.destroy();
  const { notes, output } = await (await connect(gateway)).execute(code);
  expect([notes.join(), received]).toEqual([expect.stringContaining("was not run again"), ["shoot"]]);
  // The record has no room for these images.
  expect(output[0]).toContain("its data is cut");
});

const screenshot = (n) => ({ type: "image", mimeType: "image/png", data: `iVBORw0KGg${String(n).repeat(1_500_002)}` });
const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];
const handleIn = (text) => /recallValue\(.+?\)/.exec(text)[0];

test.concurrent("of more images than a client takes, those that fit are sent and the rest are kept", async () => {
  const { tool } = shop();
  const tools = [tool("shoot", ({ n }) => [screenshot(n)]), tool("album", () => EIGHT.map(screenshot))];
  const { execute, call } = await connect(gatewayOf(tools, { expose: ["album"] }), { over: "a connection" });
  const { media, notes } = await execute(`return Promise.all([${EIGHT}].map((n) => shop.shoot({ n })))`);
  const rest = await execute(`return ${handleIn(notes[0])}`);
  expect([media.length, [...media, ...rest.media].map(({ data }) => Number(data.at(-1)))]).toEqual([6, EIGHT]);

  const { content, isError } = await call("shop__album", {});
  expect([content.length, isError]).toEqual([7, undefined]);
  expect((await execute(`return (await ${handleIn(content[6].text)}).content.length`)).output).toBe(8);
});

const upstreamOf = (...servers) => ({ servers, down: [], retry: async () => {} });

test.concurrent("a prompt that is too large for a connection is an error", async () => {
  const messages = [{ role: "user", content: { type: "text", text: "é".repeat(6_000_000) } }];
  const upstream = upstreamOf({ definitions: [], prompts: { get: async () => ({ messages }) } });
  const { client } = await connect(gatewayOf([], { upstream }), { over: "a connection" });
  await expect(client.getPrompt({ name: "long" })).rejects.toThrow("a client takes 10 MiB");
});

test.concurrent("a server that is slow or fails stands in with its last list, and its late answer is announced", async () => {
  const late = Promise.withResolvers();
  const answers = [async () => [{ name: "a" }], () => Promise.reject(new Error("down")), () => late.promise];
  const upstream = upstreamOf({ definitions: [], prompts: { list: () => answers.shift()() } });
  const { client } = await connect(gatewayOf([], { upstream }), { era: "2025", over: "a connection" });
  const heard = [];
  client.fallbackNotificationHandler = async ({ method }) => heard.push(method);
  while (answers.length > 0) expect((await client.listPrompts()).prompts).toEqual([{ name: "a" }]);
  late.resolve([{ name: "b" }]);
  await eventually(() => expect(heard).toEqual(["notifications/prompts/list_changed"]));
});

test.each([
  ["a plain proxy of one server", undefined, {}, true],
  ["a server whose tools get its name", "shop", {}, false],
  ["a server of which a tool is withheld", undefined, { deny: ["save"] }, false],
])("an MCP app is offered only where it can work: %s", async (_, namespace, guards, isOffered) => {
  const { tool } = shop();
  const page = { ui: { resourceUri: "ui://page" }, "ui/resourceUri": "ui://page" };
  const tools = [
    tool("show", undefined, { namespace, _meta: { ...page, mine: 1 } }),
    tool("save", undefined, { namespace }),
  ];
  const upstream = upstreamOf({ namespace, definitions: tools });
  const { client } = await connect(gatewayOf(tools, { upstream, expose: ["*"], ...guards }));
  expect((await client.listTools()).tools[0]._meta).toEqual({ ...(isOffered && page), mine: 1 });
});
