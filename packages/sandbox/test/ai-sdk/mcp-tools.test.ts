// The tools of @ai-sdk/mcp, in the release that goes with each major version of ai.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createCodeExecutionTool } from "@toolshape/sandbox";
import { COMPILE_CACHE } from "@toolshape/testing/on-node";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { createMCPClient as createMCPClient6 } from "ai-6-mcp";
import { Experimental_StdioMCPTransport as StdioTransport6 } from "ai-6-mcp/mcp-stdio";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { modelOutput, scriptedModel, VERSIONS } from "./support.ts";

const CLIENTS = { "ai 7": [createMCPClient, StdioTransport], "ai 6": [createMCPClient6, StdioTransport6] };
const folder = mkdtempSync(join(tmpdir(), "toolshape-ai-sdk-"));
const [clients, servers] = [[], []];

afterAll(async () => {
  await Promise.all(clients.map((client) => client.close()));
  await Promise.all(servers.map((server) => server.close()));
  rmSync(folder, { recursive: true });
});

describe.concurrent.each(VERSIONS)("in %s, the tools of @ai-sdk/mcp", (...version) => {
  const [name, ai, aiTest] = version;
  const [createClient, Transport] = CLIENTS[name];
  const ask = async (tools, code, options?) =>
    (await modelOutput(version, createCodeExecutionTool(tools, options), code)).value;

  async function open(transport) {
    const client = await createClient({ transport });
    clients.push(client);
    return client;
  }

  const connect = (entry) => open(new Transport({ ...entry, stderr: "ignore" }));

  function connectTo(server) {
    const args = [createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${server}/dist/index.js`)];
    const env = { ...COMPILE_CACHE, MEMORY_FILE_PATH: join(folder, `${name}.jsonl`) };
    return connect({ command: process.execPath, args, env });
  }

  let mcpTools: Record<string, object>;
  beforeAll(async () => {
    mcpTools = { ...(await (await connectTo("memory")).tools()), ...(await (await connectTo("everything")).tools()) };
  });

  describe("on real servers", { concurrent: false }, () => {
    const FAILING = 'await add_observations({ observations: [{ entityName: "nobody", contents: [] }] })';

    it.each([false, true])("throw for isError, with rawResults %s", async (rawResults) => {
      const { error, toolCallSummary } = await ask(mcpTools, FAILING, { rawResults });
      expect(error).toMatch(/^tool_error.*nobody not found/);
      expect(toolCallSummary[0]).toBe("add_observations: 1 failed");
    });

    it("give their results unwrapped, or else raw on request", async () => {
      const code = 'return [await echo({ message: "a" }), await search_nodes({ query: "nothing" })]';
      expect((await ask(mcpTools, code)).output).toEqual(["Echo: a", { entities: [], relations: [] }]);
      expect((await ask(mcpTools, code, { rawResults: true })).output[0].content[0].text).toBe("Echo: a");
    });

    it("lose none of twenty writes that are made together", async () => {
      const code = `await Promise.all([...Array(20).keys()].map((n) =>
        create_entities({ entities: [{ name: "${name} " + n, entityType: "${name}", observations: [] }] })));
        return (await read_graph({})).entities.filter((entity) => entity.entityType === "${name}").length`;
      expect((await ask(mcpTools, code)).output).toBe(20);
    });

    it("lose no write of scripts that a model sends together", async () => {
      const write = (n) => ({
        code: `create_entities({ entities: [{ name: "${n}", entityType: "together", observations: [] }] })`,
      });
      const model = scriptedModel(aiTest, (output) => (output ? undefined : [...Array(6).keys()].map(write)));
      await ai.generateText({ model, tools: { run: createCodeExecutionTool(mcpTools) }, prompt: "go" });
      expect((await ask(mcpTools, 'return search_nodes({ query: "together" })')).output.entities).toHaveLength(6);
    });

    it("lose no write of requests that are served at once, each with a set of its own", async () => {
      const write = (n) =>
        `create_entities({ entities: [{ name: "at once ${n}", entityType: "", observations: [] }] })`;
      await Promise.all([...Array(6).keys()].map((n) => ask({ ...mcpTools }, write(n))));
      expect((await ask(mcpTools, 'return search_nodes({ query: "at once" })')).output.entities).toHaveLength(6);
    });

    it("keep a toModelOutput that was put in place of their own", async () => {
      const toModelOutput = ({ output }) => ({ type: "json", value: Object.keys(output.structuredContent) });
      const tools = { read_graph: { ...mcpTools.read_graph, toModelOutput } };
      expect((await ask(tools, "return read_graph({})")).output).toEqual(["entities", "relations"]);
    });

    it("report a call whose connection closed as unknown", async () => {
      const client = await connectTo("everything");
      const close = ai.tool({ inputSchema: z.object({}), execute: () => client.close() });
      const code = `const slow = trigger_long_running_operation({ duration: 60, steps: 1 }).catch((error) => error.effect);
        await echo({ message: "the slow call has been sent" }); await close(); return slow`;
      expect((await ask({ ...(await client.tools()), close }, code)).output).toBe("unknown");
    });

    it("show the model an image as one", async () => {
      const warn = vi.spyOn(process, "emitWarning");
      const { type, value } = await modelOutput(
        version,
        createCodeExecutionTool(mcpTools),
        "return get_tiny_image({})",
      );
      expect(type).toBe("content");
      expect(JSON.parse(value[0].text).output).toContain("[image 1, attached]");
      expect(JSON.stringify(value[1])).toMatch(/(?=.*"image\/png").*"iVBOR/);
      expect(warn).not.toHaveBeenCalled();
    });
  });

  describe("on a server that fails", () => {
    const TOOLS = ["hang", "pay"].map((name) => ({ name, inputSchema: { type: "object" } }));

    it("send no call that was waiting when its script ended, and free the turn of one that hangs", async () => {
      const received = [];
      const server = await serveRaw("stdio", TOOLS, ({ name, reply }) => {
        received.push(name);
        if (name === "pay") reply('"result":{"content":[]}');
      });
      servers.push(server);
      const tools = await (await connect(server.config)).tools();
      const { toolCallSummary } = await ask(tools, "await Promise.all([hang({}), pay({})])", { timeout: 1500 });
      expect(toolCallSummary.slice(0, 2)).toEqual(["hang: 1 aborted", "pay: 1 skipped"]);
      expect((await ask(tools, "await pay({})")).success).toBe(true);
      expect(received).toEqual(["hang", "pay"]);
    });

    const rpcError = (code, message, status) => (id) =>
      Response.json({ jsonrpc: "2.0", id, error: { code, message } }, { status });
    const stream = (start) => () =>
      new Response(new ReadableStream({ start }), { headers: { "content-type": "text/event-stream" } });
    // The client of ai 6 never settles a call whose stream has ended.
    const lostStreams = [
      ["a stream that ends", "unknown", stream((body) => body.close())],
      ["a stream that breaks", "unknown", stream((body) => body.error(new TypeError("terminated")))],
    ];

    it.each([
      ["HTTP 400", "failed", () => new Response("", { status: 400 })],
      ["HTTP 408", "unknown", () => new Response("", { status: 408 })],
      ["HTTP 502", "unknown", () => new Response("", { status: 502 })],
      ["HTTP 504 with a JSON-RPC error", "unknown", rpcError(-32000, "No upstream", 504)],
      ["a proxy's timeout", "unknown", rpcError(-32001, "Request timed out", 200)],
      ["the server's own error", "failed", rpcError(-32000, "No funds", 200)],
      ...(name === "ai 7" ? lostStreams : []),
    ])("report a call that got %s as %s", async (_, outcome, answer) => {
      const server = await serveRaw("HTTP with JSON", TOOLS, () => {});
      servers.push(server);
      const throughProxy = (url, init) =>
        init?.body?.includes("tools/call") ? Promise.resolve(answer(JSON.parse(init.body).id)) : fetch(url, init);
      const client = await open({ ...server.config, fetch: throughProxy });
      const { toolCallSummary } = await ask(await client.tools(), "await pay({})");
      expect(toolCallSummary[0]).toBe(`pay: 1 ${outcome}`);
    });

    it("tell a connection that broke from one that was never made", async () => {
      const server = await serveRaw("HTTP with JSON", TOOLS, ({ hangUp }) => hangUp());
      const client = await open(server.config);
      const tools = await client.tools();
      const effect = async () => (await ask(tools, "return pay({}).catch(({ effect }) => effect)")).output;
      expect(await effect()).toBe("unknown");
      await server.close();
      expect(await effect()).toBe("none");
    });
  });

  describe("on a server that says more than its result", () => {
    /** A tool `report` that answers with these members of a response, and the requests that it got. */
    async function reporting(members, toolOptions?) {
      const requests = [];
      const tools = [{ name: "report", inputSchema: { type: "object", properties: { id: { type: "integer" } } } }];
      const server = await serveRaw("HTTP with JSON", tools, ({ text, reply }) => {
        requests.push(text);
        reply(members);
      });
      servers.push(server);
      const client = await open(server.config);
      return { tools: await client.tools(toolOptions), requests };
    }

    const content = [
      { type: "text", text: '{"rows":[1,2]}' },
      { type: "text", text: "Only 2 of 900 rows." },
      { type: "image", data: "iVBORw0KGgo=", mimeType: "image/png" },
    ];
    const REPORT = `"result":${JSON.stringify({ content, structuredContent: { rows: [1, 2] } })}`;

    it("give the model the remark as a note, and the screenshot as an image", async () => {
      const [text, image] = await ask((await reporting(REPORT)).tools, "return (await report({})).rows");
      expect(JSON.parse(text.text)).toMatchObject({
        output: [1, 2],
        notes: [
          "report: Only 2 of 900 rows.",
          "report: [image 1, attached]",
          "report returned an object: { rows: number[]; }",
        ],
      });
      expect(JSON.stringify(image)).toContain("iVBORw0KGgo=");
    });

    it("give it all to a script that asks, and then not to the model", async () => {
      const summary = await ask((await reporting(REPORT)).tools, "return (await report.full({})).content.length");
      expect([summary.output, summary.notes]).toEqual([3, ["report returned an object: { rows: number[]; }"]]);
    });

    it("give an error's data to the script and to the model", async () => {
      const { tools } = await reporting('"error":{"code":-32000,"message":"Slow down","data":{"retryAfter":17}}');
      const { output, notes, toolCallSummary } = await ask(tools, "return report({}).catch(({ data }) => data)");
      expect([output, toolCallSummary[0]]).toEqual([{ retryAfter: 17 }, "report: 1 failed"]);
      expect(notes).toEqual([`report: The error's data: {"retryAfter":17}`]);
    });

    const LONG_ID = '{"id":1234567890123456789}';
    const ID_AS_TEXT = JSON.stringify([{ type: "text", text: LONG_ID }]);
    const SEND_BACK = "await report({ id: (await report({})).id })";

    it.each([
      ["as text", `{"content":${ID_AS_TEXT}}`],
      ["as text and structured content", `{"content":${ID_AS_TEXT},"structuredContent":${LONG_ID}}`],
    ])("send back the digits of a long id that came %s", async (_, result) => {
      const { tools, requests } = await reporting(`"result":${result}`);
      expect((await ask(tools, SEND_BACK))[0].text).toContain(`"success":true,"output":${LONG_ID}`);
      expect(requests[1]).toContain(LONG_ID);
    });

    const TYPED = { schemas: { report: { inputSchema: z.object({}), outputSchema: z.object({ id: z.number() }) } } };

    it.each([
      ["unwrapped", undefined, {}],
      ["raw", undefined, { rawResults: true }],
      ["under an output schema", TYPED, {}],
    ])("hand a script no id that the client has rounded, %s", async (_, toolOptions, options) => {
      const { tools } = await reporting(`"result":{"content":[],"structuredContent":${LONG_ID}}`, toolOptions);
      const { error, toolCallSummary } = await ask(tools, "return report({})", options);
      expect(error).toContain("The tool ran, but its result has an integer too long");
      expect(toolCallSummary[0]).toBe("report: 1 unknown");
    });
  });
});
