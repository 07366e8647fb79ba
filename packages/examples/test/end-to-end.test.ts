// From a server on each MCP SDK, over HTTP, through the adapter and into the sandbox.
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer as McpServerV2 } from "@modelcontextprotocol/server";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { compile } from "@toolshape/testing/compile";
import { serveHttpV1, serveHttpV2 } from "@toolshape/testing/mcp-http";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";

const Page = z.object({ title: z.string(), "last-editor": z.string().nullable(), words: z.array(z.int()) });
const PAGE = { title: "007", "last-editor": null, words: [20, 22] };

describe.each([
  ["@modelcontextprotocol/sdk", McpServerV1, serveHttpV1],
  ["@modelcontextprotocol/server", McpServerV2, serveHttpV2],
])("with a server on %s", (_, McpServer, serveHttp) => {
  async function start() {
    const received = [];
    const http = await serveHttp(() => {
      const server = new McpServer({ name: "wiki", version: "1.0.0" });
      const inputSchema = z.object({ "page-id": z.string(), depth: z.int().min(1).default(1) });
      server.registerTool("get-page.v2", { inputSchema, outputSchema: Page }, (args) => {
        received.push(args);
        return { content: [], structuredContent: PAGE };
      });
      return server;
    });
    const { tools, close } = await connectMcpServers({ mcpServers: { "team-wiki": { url: http.url } } });
    onTestFinished(() => close().then(http.close));
    const { run, declarations } = createSandbox(tools);
    const typeErrors = (code) => compile({ "tools.d.ts": declarations, "main.ts": `async () => { ${code} };` });
    return { run, typeErrors, received };
  }

  test("a name that is no identifier reaches the server as it was listed", async () => {
    const { run, received } = await start();
    const { error } = await run(`
      await team_wiki.get_page_v2({ "page-id": "a" });
      await tools["team-wiki"]["get-page.v2"]({ "page-id": "b" });`);
    expect(error).toBeUndefined();
    expect(received.map((args) => args["page-id"])).toEqual(["a", "b"]);
  });

  test("what is declared is accepted, and delivered as declared", async () => {
    const { run, typeErrors } = await start();
    const call = 'await team_wiki.get_page_v2({ "page-id": "a" })';
    const code = `const page: { title: string; "last-editor": string | null; words: number[] } = ${call}; return page;`;
    expect(typeErrors(code)).toEqual([]);
    expect(typeErrors(`(${call})["last-editor"].length;`)).toHaveLength(1);
    expect((await run(code)).output).toEqual(PAGE);
  });

  test.each(["{}", '{ "page-id": 7 }', '{ "page-id": "a", depth: "deep" }'])(
    "%s is refused by the declarations and by the sandbox, before the server sees it",
    async (args) => {
      const { run, typeErrors, received } = await start();
      const code = `await team_wiki.get_page_v2(${args});`;
      expect(typeErrors(code)).toHaveLength(1);
      expect((await run(code)).toolCalls).toMatchObject([{ status: "invalid" }]);
      expect(received).toEqual([]);
    },
  );
});
