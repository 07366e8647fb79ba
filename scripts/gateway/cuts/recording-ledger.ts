import { McpServer } from "@modelcontextprotocol/server";
import { serveHttpV2 } from "@toolshape/testing/mcp-http";
import { z } from "zod";

export interface RecordingLedger {
  url: string;
  /** The key of each write that has arrived. */
  writes: string[];
  /** Holds up the answer to a call. */
  onCall(tool: string, script: string): unknown;
  close(): Promise<void>;
}

/** An MCP server in this process, which outlives every gateway. */
export async function startLedger(): Promise<RecordingLedger> {
  const inputSchema = z.object({ script: z.string(), key: z.string() });
  const { url, close } = await serveHttpV2(() => {
    const server = new McpServer({ name: "ledger", version: "1.0.0" });
    for (const tool of ["write", "refuse", "read", "finish"]) {
      const readOnlyHint = tool === "read" || tool === "finish";
      server.registerTool(tool, { inputSchema, annotations: { readOnlyHint } }, async ({ script, key }) => {
        if (tool === "write") ledger.writes.push(key);
        await ledger.onCall(tool, script);
        return { content: [{ type: "text", text: key }], isError: tool === "refuse" };
      });
    }
    return server;
  });
  const ledger: RecordingLedger = { url, close, writes: [], onCall() {} };
  return ledger;
}
