import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { callWorkloads, tools } from "./call-workloads.ts";
import { interleave, publish } from "./harness.ts";
import { contenders } from "./sandbox-contenders.ts";

const PEER = "@tanstack/ai-code-mode";
const INFO = { name: "bench", version: "1.0.0" };
const server = { command: process.execPath, args: [join(import.meta.dirname, "stdio-server.ts")] };

const connection = await connectMcpServers({ mcpServers: { bench: server } });
const sandbox = createSandbox(connection.tools, { timeout: 60_000 });

const [client, firstClient] = [new Client(INFO), new FirstClient(INFO)];
await client.connect(new StdioClientTransport(server));
await firstClient.connect(new FirstTransport(server));

function peerOn(through: Client | FirstClient): Promise<(code: string) => Promise<unknown>> {
  return contenders[PEER].prepare(
    tools.map(({ name }) => ({
      name,
      async execute(args) {
        const { content } = await through.callTool({ name, arguments: args });
        return JSON.parse((content as [{ text: string }])[0].text);
      },
    })),
  );
}
const [onSecond, onFirst] = [await peerOn(client), await peerOn(firstClient)];

const rows: string[][] = [];
for (const { title, code, output } of callWorkloads) {
  const peerCode = code.replaceAll("$", contenders[PEER].prefix);
  const { ours, first, second } = await interleave(
    {
      ours: async () => assert.equal((await sandbox.run(code.replaceAll("$", "bench."))).output, output),
      first: async () => assert.equal(await onFirst(peerCode), output),
      second: async () => assert.equal(await onSecond(peerCode), output),
    },
    { rounds: 11, warmUp: 3, before: () => sleep(20) },
  );
  rows.push([title, ours.toFixed(0), ...[first, second].map((ms) => `${ms.toFixed(0)} (${(ms / ours).toFixed(2)}×)`)]);
}
await Promise.all([connection.close(), client.close(), firstClient.close()]);

publish(
  "stdio",
  `Median milliseconds a run, with the tools on an MCP server on stdio that is built on the SDK and answers with JSON text.
${PEER} 0.3.4 reaches it through either line of the SDK's client. Above 1× toolshape is faster. The tools are not marked read-only, so
toolshape sends one call at a time.

${markdownTable(["Workload", "toolshape", "The peer, on SDK 1", "The peer, on SDK 2"], rows)}`,
);
