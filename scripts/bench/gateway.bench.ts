import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createSandbox } from "@toolshape/sandbox";
import { CLI, executeCode, referenceServers, scratchConfig } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import type { StdioEntry } from "@toolshape/testing/on-node";
import { interleave, publish } from "./harness.ts";

async function connect(server: StdioEntry): Promise<Client> {
  const client = new Client({ name: "bench", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  return client;
}

const { folder, config } = scratchConfig();
const gateway = (...flags: string[]): Promise<Client> =>
  connect({ command: process.execPath, args: [CLI, "serve", "--config", config, ...flags] });
const clients = await Promise.all([
  connect(referenceServers(folder).everything),
  gateway("--no-type-check"),
  gateway(),
]);
const [direct, unchecked, checked] = clients;
const sandbox = createSandbox([]);

// Each script differs, so that no cache can answer for the compiler.
let serial = 0;
async function sumThrough(client: Client): Promise<void> {
  const a = serial++;
  const output = await executeCode(client, `return await everything.get_sum({ a: ${a}, b: 0 })`);
  assert.equal(output, `The sum of ${a} and 0 is ${a}.`);
}

const contenders = {
  sandbox: () => sandbox.run(`return ${serial++}`),
  direct: () => direct.callTool({ name: "get-sum", arguments: { a: serial++, b: 0 } }),
  unchecked: () => sumThrough(unchecked),
  checked: () => sumThrough(checked),
};

const paused = await interleave(contenders, {
  rounds: 301,
  warmUp: 300,
  before: () => new Promise((done) => setTimeout(done, 8)),
});
const backToBack = { ...paused };
for (const name of Object.keys(contenders) as (keyof typeof contenders)[]) {
  backToBack[name] = (await interleave({ alone: contenders[name] }, { rounds: 501, warmUp: 50 })).alone;
}
await Promise.all(clients.map((client) => client.close()));

function rowOf(label: string, times: typeof paused): string[] {
  const floor = times.sandbox + 2 * times.direct;
  const withRatio = (time: number): string => `${time.toFixed(2)} (${(time / floor).toFixed(2)}×)`;
  return [
    label,
    times.sandbox.toFixed(2),
    times.direct.toFixed(2),
    withRatio(times.unchecked),
    withRatio(times.checked),
  ];
}

publish(
  "gateway",
  `A script with one call to the everything server, through the gateway on stdio. The ratio is to a bare sandbox run
plus two direct calls: the two hops and the run that no gateway can avoid. Back to back, each column runs by itself.

${markdownTable(
  ["Median ms", "Bare sandbox run", "Direct call", "Gateway", "Gateway, type-checked"],
  [rowOf("After a pause of 8 ms", paused), rowOf("Back to back", backToBack)],
)}`,
);
