// The SDK's client gives up on a request after 60 s. It must still see a job of 90 s through, with every default.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CLI, scratchConfig } from "@toolshape/testing/gateway";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { ledgerIn } from "./ledger.ts";

const { folder, config } = scratchConfig();
const ledger = ledgerIn(folder);
const extra = join(folder, "ledger.json");
writeFileSync(extra, JSON.stringify({ mcpServers: { ledger: ledger.entry } }));
const { client, execute, getRun } = gatewayClient("2025", {});
const args = [CLI, "serve", "--config", config, "--config", extra, "--store", join(folder, "store.db")];
await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));

async function seeThrough(order: string, job: string): Promise<void> {
  const early = await execute(
    `await ledger.charge({ order: "${order}" }); ${job}; return ledger.ship({ order: "${order}" })`,
  );
  assert.equal(early.status, "running");
  assert(early.toolCallSummary.includes("ledger.charge: 1 completed"));
  let run = early;
  while (run.status === "running") run = await getRun({ id: early.runId });
  assert.equal(run.output, `ship ${order}`, JSON.stringify(run));
}

await Promise.all([
  seeThrough("waits", "await everything.trigger_long_running_operation({ duration: 90, steps: 1 })"),
  seeThrough("sleeps", "for (let i = 0; i < 18; i++) await new Promise((wake) => setTimeout(wake, 5000))"),
]);
assert.deepEqual(ledger.writes().sort(), ["charge sleeps", "charge waits", "ship sleeps", "ship waits"]);
await client.close();
console.log("✓ a client with the default timeout saw two jobs of 90 s through, and each write was made once");
