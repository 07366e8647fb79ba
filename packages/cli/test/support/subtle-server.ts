// Two bugs that no single odd argument brings out.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";

const server = new McpServer({ name: "subtle", version: "1" });
const annotations = { readOnlyHint: true };
const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

server.registerTool("forget", { annotations }, () => {
  setImmediate(() => Promise.reject(new Error("Nobody waits for this.")));
  return text("done");
});
const isOn = z.boolean().optional();
server.registerTool(
  "tags",
  {
    annotations,
    inputSchema: { mode: z.enum(["a", "b", "c"]), deep: isOn, fast: isOn, tags: z.array(z.string()).optional() },
  },
  ({ mode, deep, fast, tags }) => text(mode === "c" && deep && fast ? tags.length : 0),
);
console.log("Starting");
await server.connect(new StdioServerTransport());
