import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway } from "@toolshape/gateway";
import { openStore } from "@toolshape/store";
import { scratchConfig } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { median, publish } from "./harness.ts";

const AT_ONCE = 300;
const FLOODS = {
  "end at once": "return 1",
  "make 100 calls": "for (let n = 0; n < 100; n++) await shop.look({ ms: 0 }); return 1",
  "wait a second for a tool": "await shop.look({ ms: 1000 }); return 1",
  "compute without end": "while (true) {}",
};

const look = {
  namespace: "shop",
  name: "look",
  description: "Takes its time.",
  parameters: { type: "object", properties: { ms: { type: "number" } } },
  annotations: { readOnlyHint: true },
  execute: ({ ms }: { ms?: number }) => (ms ? sleep(ms, "seen") : "seen"),
};
const store = await openStore(join(scratchConfig().folder, "store.db"));
const gateway = createGateway([look], { store });
let sent = 0;

async function execute(user: string, script: string, signal?: AbortSignal): Promise<string> {
  const params = { name: "execute_code", arguments: { code: `${script} // ${sent++}` } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  const request = new Request("http://localhost/mcp", { method: "POST", body, headers, signal });
  return (await gateway.fetch(request, { authInfo: { token: user, clientId: "bench", scopes: [] } })).text();
}

async function medianWait(): Promise<number> {
  const waits: number[] = [];
  for (let count = 0; count < 41; count++) {
    await sleep(100);
    const began = performance.now();
    assert.match(await execute("bystander", "return await shop.look({ ms: 0 })"), /seen/);
    waits.push(performance.now() - began);
  }
  return median(waits);
}

async function measure(kind: string, script: string): Promise<string[]> {
  const alone = await medianWait();
  const ending = new AbortController();
  const floods = Array.from({ length: AT_ONCE }, async () => {
    while (!ending.signal.aborted) await execute("flooder", script, AbortSignal.any([ending.signal])).catch(() => {});
  });
  const flooded = await medianWait();
  ending.abort();
  await Promise.all(floods);
  return [kind, alone.toFixed(1), flooded.toFixed(1), `${(flooded / alone).toFixed(1)}×`];
}

await medianWait();
const rows: string[][] = [];
for (const [kind, script] of Object.entries(FLOODS)) rows.push(await measure(kind, script));
await gateway.close({ grace: 0 });
await store.close();

publish(
  "fairness",
  `One caller keeps ${AT_ONCE} scripts in a gateway with SQLite and the type check, and sends the next as each is answered.
Another sends a script of one call ten times a second. The aim is that their median wait at most doubles.

${markdownTable(["The flood's scripts", "Wait alone, ms", "In the flood, ms", "Ratio"], rows)}`,
);
