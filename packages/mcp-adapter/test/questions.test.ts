import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { withSessions } from "@toolshape/testing/mcp-http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { listen, modern } from "./servers/http.ts";
import { connect, definition, noting, reference, scripted } from "./support.ts";

const requestedSchema = {
  type: "object",
  properties: { name: { type: "string" }, size: { type: "integer", default: 3 } },
};
const form = (message) => ({ message, requestedSchema });
const asks = (message) => ({ asks: { method: "elicitation/create", params: form(message) } });
const accept = (content) => vi.fn(async () => ({ action: "accept", content }));
const config = { inputSchema: z.object({ message: z.string() }), annotations: { readOnlyHint: true } };

function of2025() {
  const server = new McpServerV1({ name: "asks", version: "1" });
  server.registerTool("ask", config, async ({ message }, { sendRequest }) => ({
    content: [],
    structuredContent: await sendRequest({ method: "elicitation/create", params: form(message) }, ElicitResultSchema),
  }));
  return server;
}

function of2026() {
  const server = new McpServer({ name: "asks", version: "1" });
  server.registerTool("ask", config, ({ message }, { mcpReq: { inputResponses } }) =>
    inputResponses
      ? { content: [], structuredContent: inputResponses.q }
      : inputRequired({ inputRequests: { q: inputRequired.elicit(form(message)) } }),
  );
  return server;
}

describe.each([
  [2025, () => withSessions(of2025)],
  [2026, () => modern(of2026)],
])("over HTTP of %i, a question", (_, handler) => {
  it("reaches the caller whose call caused it, and the answer gains the defaults", async () => {
    const { call } = await connect({ remote: { url: (await listen(handler)).url } });
    const users = ["ada", "bob", "cy"].map((name) => ({ runId: name, ask: accept({ name }) }));
    const answers = await Promise.all(users.map((user) => call("ask", { message: `For ${user.runId}` }, user)));
    for (const [index, { runId, ask }] of users.entries()) {
      expect(ask.mock.calls).toMatchObject([[{ message: `For ${runId}`, requestedSchema }]]);
      expect(answers[index]).toEqual({ action: "accept", content: { name: runId, size: 3 } });
    }
  });

  it.each([undefined, () => Promise.reject(new Error("no forms"))])(
    "is declined and noted if `ask` is %s",
    async (ask) => {
      const { call } = await connect({ remote: { url: (await listen(handler)).url } });
      const context = noting({ ask });
      expect(await call("ask", { message: "Which branch?" }, context)).toEqual({ action: "decline" });
      expect(context.notes).toEqual([expect.stringMatching(/declined.*Which branch\?/)]);
    },
  );
});

describe("over stdio, where a question does not name its call", () => {
  const reader = () => scripted({ pages: [{ tools: [definition("do", { annotations: { readOnlyHint: true } })] }] });

  it("writes of several runs each get their own", async () => {
    const { call } = await connect({ db: scripted().config });
    const users = ["ada", "bob"].map((name) => ({ runId: name, ask: accept({ name }) }));
    await Promise.all(users.map((user) => call("do", asks(user.runId), user)));
    for (const { runId, ask } of users) expect(ask.mock.calls).toEqual([[form(runId)]]);
  });

  it("overlapping reads of several runs each get their own", async () => {
    const { call } = await connect({ db: reader().config });
    const users = ["ada", "bob"].map((name) => noting({ runId: name, ask: accept({ name }) }));
    const answers = await Promise.all(users.map((user) => call("do", asks(user.runId), user)));
    for (const [index, { runId, ask, notes }] of users.entries()) {
      expect([ask.mock.calls, answers[index].content.name, notes]).toEqual([[[form(runId)]], runId, []]);
    }
  });
});

it("stops a call's clock while its question is open", async () => {
  const { call } = await connect({ db: scripted().config }, { callTimeout: 60_000 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const ask = async () => vi.advanceTimersByTime(120_000) && { action: "accept" };
  expect(await call("do", asks("Ready?"), { ask })).toMatchObject({ action: "accept" });
  vi.useRealTimers();
});

it("passes on the everything server's form, its page, and its page that must be visited first", async () => {
  const { call } = await connect({ everything: reference("everything") });
  const ask = accept({ name: "Ada" });
  expect(JSON.stringify(await call("trigger-elicitation-request", {}, { ask }))).toContain("Name: Ada");
  for (const errorPath of [false, true]) {
    const visit = accept();
    await call("trigger-url-elicitation", { url: "https://pay.test/1", errorPath }, { ask: visit });
    expect(visit.mock.calls.map(([{ mode }]) => mode)).toEqual(errorPath ? ["url", "url"] : ["url"]);
    expect(visit.mock.lastCall[0].url).toBe("https://pay.test/1");
  }
});
