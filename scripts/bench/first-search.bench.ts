import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createSandbox, type Sandbox } from "@toolshape/sandbox";
import { CLI, scratchConfig } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { fromRoot } from "@toolshape/testing/paths";
import { allRealTools } from "@toolshape/testing/search-requests";
import { publish } from "./harness.ts";

const TOOL_COUNT = 10_000;
const QUERY = "create calendar event";

const real = allRealTools();
const tools = Array.from({ length: TOOL_COUNT }, (_, place) => {
  const tool = real[place % real.length] as (typeof real)[number];
  return { ...tool, name: `${tool.namespace}_${tool.name}_${Math.floor(place / real.length)}`, namespace: undefined };
});

/** Probes again and again while the search runs. The longest probe is the longest that other work was kept waiting. */
async function rowOf(label: string, search: () => Promise<unknown>, probe: () => Promise<unknown>): Promise<string[]> {
  const start = performance.now();
  let isOver = false;
  let longest = 0;
  const searching = setImmediate()
    .then(search)
    .finally(() => {
      isOver = true;
    });
  while (!isOver) {
    const before = performance.now();
    await probe();
    longest = Math.max(longest, performance.now() - before);
  }
  assert.match(JSON.stringify(await searching), /create_calendar_event/);
  return [label, (performance.now() - start).toFixed(0), longest.toFixed(0)];
}

function inProcess(label: string, search: (sandbox: Sandbox) => Promise<unknown>): Promise<string[]> {
  const sandbox = createSandbox(
    tools.map((tool) => ({ description: "", ...tool, parameters: tool.inputSchema, execute() {} })),
  );
  return rowOf(label, () => search(sandbox), setImmediate);
}

async function throughGateway(): Promise<string[]> {
  const { folder, config } = scratchConfig();
  const list = join(folder, "tools.json");
  writeFileSync(list, JSON.stringify(tools));
  const crowd = { command: process.execPath, args: [fromRoot("scripts/record/stdio-server.ts"), list] };
  writeFileSync(config, JSON.stringify({ mcpServers: { crowd } }));
  const client = new Client({ name: "bench", version: "1.0.0" });
  const args = [CLI, "serve", "--config", config];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  await client.listTools();
  const search = (): Promise<unknown> => client.callTool({ name: "search_tools", arguments: { query: QUERY } });
  return rowOf("`search_tools`, through the gateway", search, () => client.ping()).finally(() => client.close());
}

const rows = [
  await inProcess("`search`, after `prepareSearch`", (sandbox) =>
    sandbox.prepareSearch().then(() => sandbox.search(QUERY)),
  ),
  await inProcess("`searchTools`, in a script", (sandbox) => sandbox.run(`return searchTools("${QUERY}").names`)),
  await throughGateway(),
  await inProcess("`search`, unprepared", async (sandbox) => sandbox.search(QUERY)),
];

publish(
  "first-search",
  `The first search over ${TOOL_COUNT.toLocaleString("en")} tools, which are the real ones repeated, builds the index. The aim is \
to keep no other work waiting for more than 100 ms.

${markdownTable(["First search", "ms in all", "Longest stall, ms"], rows)}`,
);
