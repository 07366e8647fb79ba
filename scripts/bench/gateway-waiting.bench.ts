import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { CLI, executeCode, referenceServers, scratchConfig } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { residentMegabytes } from "@toolshape/testing/processes";
import { publish } from "./harness.ts";

const SCRIPTS = 1000;

const { folder, config } = scratchConfig();
const { everything } = referenceServers(folder);
writeFileSync(config, JSON.stringify({ mcpServers: { everything: { ...everything, concurrency: SCRIPTS } } }));

async function measure(label: string, ...flags: string[]): Promise<string[]> {
  const args = [CLI, "serve", "--config", config, "--store", join(folder, `${flags.length}.db`), ...flags];
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" });
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(transport);
  await executeCode(client, "return everything.get_sum({ a: 1, b: 2 })");

  const began = performance.now();
  const seen = { answered: 0, ended: 0, ms: 0, megabytes: 0, slowest: 0 };
  for (let n = 0; n < SCRIPTS; n++) {
    void executeCode(client, `await everything.trigger_long_running_operation({ duration: 5, steps: 1 }); return ${n}`)
      .catch(() => undefined)
      .then((output) => {
        if (output === n) seen.answered++;
        seen.ended++;
        seen.ms = performance.now() - began;
      });
  }
  while (seen.ended < SCRIPTS) {
    await sleep(250);
    const asked = performance.now();
    await executeCode(client, "return 1");
    seen.slowest = Math.max(seen.slowest, performance.now() - asked);
    seen.megabytes = Math.max(seen.megabytes, await residentMegabytes(transport.pid as number));
  }
  await client.close();
  return [
    label,
    String(seen.answered),
    (seen.ms / 1000).toFixed(1),
    seen.megabytes.toFixed(0),
    seen.slowest.toFixed(0),
  ];
}

const rows = [await measure("Type-checked"), await measure("Not type-checked", "--no-type-check")];
publish(
  "gateway-waiting",
  `1,000 scripts that each wait 5 s for the everything server go to \`toolshape serve\` at once, on stdio with SQLite.
Meanwhile \`return 1\` is run four times a second. Memory is the peak of all processes together, that server included.

${markdownTable(["Gateway", "Answered", "Seconds", "MB", "Slowest `return 1`, ms"], rows)}`,
);
