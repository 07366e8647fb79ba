// The call workloads' tools as an MCP server on stdio, which answers with JSON text as most do.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";
import { tools } from "./call-workloads.ts";

const server = new McpServer({ name: "bench", version: "1.0.0" });
for (const { name, execute } of tools) {
  server.registerTool(name, { inputSchema: { n: z.number() } }, (args) => ({
    content: [{ type: "text", text: JSON.stringify(execute(args)) }],
  }));
}
await server.connect(new StdioServerTransport());
