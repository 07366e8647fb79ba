import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ASKING, outcomeOfAsking } from "@toolshape/testing/asking";
import { serveHttpV1, serveHttpV2 } from "@toolshape/testing/mcp-http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as v1 from "../src/index.ts";
import * as v2 from "../src/v2.ts";
import { CLIENT_INFO, connect, modernClient, text } from "./connect.ts";

const tool = (execute, parameters = { type: "object" }) => ({ name: "t", description: "", parameters, execute });
const form = (message) => ({ message, requestedSchema: { type: "object", properties: { to: { type: "string" } } } });
const LINK = { mode: "url", message: "Sign in", url: "https://example.com/login" };

async function overHttp(serveHttp, { createToolServer }, only, client, options?) {
  const http = await serveHttp(() => createToolServer([only], { name: "s" }));
  onTestFinished(() => client.close().then(http.close));
  await client.connect(new StreamableHTTPClientTransport(new URL(http.url), options));
  return http.url;
}

describe.each([
  ["v1 over HTTP", (options) => new Client(CLIENT_INFO, options), (...rest) => overHttp(serveHttpV1, v1, ...rest)],
  [
    "v2 in 2025",
    (options) => new Client(CLIENT_INFO, options),
    (only, client) => connect(v2.createToolServer([only], { name: "s" }), client),
  ],
  ["v2 in 2026", modernClient, (...rest) => overHttp(serveHttpV2, v2, ...rest)],
])("context.ask on %s", (_, createClient, serve) => {
  async function callWith(elicitation, execute, reply?) {
    const client = createClient({ capabilities: { ...(elicitation && { elicitation }) } });
    const answer = ({ params }) => ({
      action: "accept",
      ...(params.mode !== "url" && { content: { to: params.message } }),
    });
    if (elicitation) client.setRequestHandler("elicitation/create", reply ? () => reply : answer);
    await serve(tool(execute), client);
    return client.callTool({ name: "t" });
  }

  test("asks one question after another or several at once, and runs the tool once", async () => {
    const execute = vi.fn(async (_args, { ask, signal }) => {
      const answers = [await ask(form("a")), ...(await Promise.all([ask(form("b")), ask(form("c"))]))];
      return [...answers.map(({ content }) => content.to), (await ask(LINK)).action, signal.aborted].join();
    });
    expect(await callWith({ form: {}, url: {} }, execute)).toMatchObject(text("a,b,c,accept,false"));
    expect(execute).toHaveBeenCalledOnce();
  });

  test.each(ASKING)("$title", async ({ elicitation, question, reply, expected }) => {
    const result = await callWith(elicitation, (_args, context) => outcomeOfAsking(context, question), reply);
    expect(result.content[0].text).toMatch(expected);
  });
});

test("in 2026, an answer counts once, and only for the caller and the arguments that were asked about", async () => {
  const execute = vi.fn(async (_args, { ask }) => (await ask(form("Sure?"))).action);
  const capabilities = { elicitation: { form: {} } };
  const as = (name) => ({ requestInit: { headers: { authorization: `Bearer ${name}` } } });
  const [ada, bob] = [modernClient({ capabilities }), modernClient({ capabilities })];
  const url = await overHttp(serveHttpV2, v2, tool(execute), ada, as("ada"));
  await bob.connect(new StreamableHTTPClientTransport(new URL(url), as("bob")));
  onTestFinished(() => bob.close());

  const call = (client, more) =>
    client.callTool({ name: "t", arguments: { n: 1 }, ...more }, { allowInputRequired: true });
  const { requestState } = await call(ada, {});
  const answer = { requestState, inputResponses: { 0: { action: "accept", content: {} } } };
  const refused = { isError: true, _meta: { "toolshape/effect": "unknown" } };
  expect(await call(bob, answer)).toMatchObject(refused);
  await expect(call(ada, { ...answer, arguments: { n: 2 } })).rejects.toThrow("does not belong to this call");
  expect(await call(ada, answer)).toMatchObject(text("accept"));
  expect(await call(ada, answer)).toMatchObject(refused);
  expect(execute).toHaveBeenCalledOnce();
});

test("in 2026, a header that x-mcp-header ties to an argument must agree with it", async () => {
  const execute = vi.fn(({ region }) => region);
  const parameters = { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } };
  let isRewriting = false;
  const throughProxy = (url, init) => {
    const headers = new Headers(init.headers);
    if (isRewriting) headers.set("mcp-param-region", "us");
    return fetch(url, { ...init, headers });
  };
  const client = modernClient();
  await overHttp(serveHttpV2, v2, tool(execute, parameters), client, { fetch: throughProxy });
  await client.listTools();
  const call = () => client.callTool({ name: "t", arguments: { region: "eu" } });
  expect(await call()).toMatchObject(text("eu"));
  isRewriting = true;
  await expect(call()).rejects.toThrow(/Region/i);
  expect(execute).toHaveBeenCalledOnce();
});
