import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

/** An MCP server that lists tools exactly as they are given, valid or not. Calling one does nothing. */
export function createListServer(tools: unknown[]): Server {
  const server = new Server({ name: "toolshape-fixtures", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, () => ({
    content: [{ type: "text", text: "This tool exists only to be listed." }],
    isError: true,
  }));
  return server;
}
