import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { createSandbox } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { workersOf } from "@toolshape/testing/processes";
import { interleave, publish } from "./harness.ts";
import { peers } from "./sandbox-contenders.ts";

const PAUSED_RUNS = 1000;
const MEGABYTE = 2 ** 20;

const script = (calls: number): string =>
  `let sum = 0; for (let n = 0; n < ${calls}; n++) sum += (await bank.echo({ n })).n; return bank.pay({ n: sum })`;
const echo = ({ n }: { n: number }): object => ({ n });

const parameters = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
const common = { namespace: "bank", description: "", parameters, execute: echo };
const sandbox = createSandbox(
  [
    { ...common, name: "echo" },
    { ...common, name: "pay", needsApproval: true },
  ],
  { pause: true },
);

async function pause(calls: number): Promise<string> {
  const { paused } = await sandbox.run(script(calls));
  assert.ok(paused);
  return paused.id;
}

function usedMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MEGABYTE;
}

await pause(10);
const before = usedMegabytes();
const ids: string[] = [];
while (ids.length < PAUSED_RUNS) ids.push(await pause(10));
const held = usedMegabytes() - before;
const workers = (await workersOf(process.pid)).length;
for (const id of ids) assert.deepEqual((await sandbox.resume(id, true)).output, { n: 45 });

const { createRunner, getHostFunctionContext } = await peers.load("run");
const runner = createRunner({
  limits: { timeoutMs: 60_000, maxBridgeRequests: 10_000 },
  continuationSecret: randomBytes(32).toString("base64"),
});
function pay(args: { n: number }): object {
  const { interrupt, resume } = getHostFunctionContext();
  return resume ? echo(args) : interrupt(args);
}

const total = { n: 499_500 };
const times = await interleave(
  {
    toolshape: async () => assert.deepEqual((await sandbox.resume(await pause(1000), true)).output, total),
    async run() {
      const job = { source: script(1000), hostFunctions: { bank: { echo, pay } } };
      const { continuation, interruptions } = await runner.run(job);
      const resolutions = [{ interruptionId: interruptions[0].id, value: true }];
      assert.deepEqual((await runner.run({ ...job, continuation, resolutions })).value, total);
    },
  },
  { rounds: 11, warmUp: 3 },
);

publish(
  "pause",
  `A script makes 1,000 calls in turn, pauses for approval, and is resumed. The time is for all of that, with the store in
memory.

${markdownTable(
  ["Library", "Median ms", "toolshape's speed"],
  [
    ["toolshape", times.toolshape.toFixed(0), "1.00×"],
    ["run 2.1.5", times.run.toFixed(0), `${(times.run / times.toolshape).toFixed(2)}×`],
  ],
)}

${PAUSED_RUNS.toLocaleString("en")} runs that have paused after ten calls each add ${held.toFixed(1)} MB to the host's heap. They hold no worker: the pool then has
${workers}, idle.`,
);
