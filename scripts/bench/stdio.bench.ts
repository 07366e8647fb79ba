import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { callWorkloads, tools } from "./call-workloads.ts";
import { interleave, publish } from "./harness.ts";
import { contenders } from "./sandbox-contenders.ts";

const PEER = "@tanstack/ai-code-mode";
const server = { command: process.execPath, args: [join(import.meta.dirname, "stdio-server.ts")] };

const connection = await connectMcpServers({ mcpServers: { bench: server } });
const sandbox = createSandbox(connection.tools, { timeout: 60_000 });

const client = new Client({ name: "bench", version: "1.0.0" });
await client.connect(new StdioClientTransport(server));
const runOnPeer = await contenders[PEER].prepare(
  tools.map(({ name }) => ({
    name,
    async execute(args) {
      const [block] = (await client.callTool({ name, arguments: args })).content;
      return block?.type === "text" && JSON.parse(block.text);
    },
  })),
);

const rows: string[][] = [];
for (const { title, code, output } of callWorkloads) {
  const { ours, theirs } = await interleave(
    {
      ours: async () => assert.equal((await sandbox.run(code.replaceAll("$", "bench."))).output, output),
      theirs: async () => assert.equal(await runOnPeer(code.replaceAll("$", contenders[PEER].prefix)), output),
    },
    { rounds: 11, warmUp: 3, before: () => sleep(20) },
  );
  rows.push([title, ours.toFixed(0), theirs.toFixed(0), `${(theirs / ours).toFixed(2)}×`]);
}
await Promise.all([connection.close(), client.close()]);

publish(
  "stdio",
  `Median milliseconds a run, with the tools on an MCP server on stdio that is built on the SDK and answers with JSON text.
${PEER} 0.3.4 reaches it through the SDK's client. Above 1× toolshape is faster. Its tools are not marked read-only, so
toolshape sends one call at a time.

${markdownTable(["Workload", "toolshape", PEER, "Ratio"], rows)}`,
);
