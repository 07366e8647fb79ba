// Usage: npm run soak [-- RUNS]. Runs many scripts, some of them runaways, in a program of its own.
// It fails if memory grows, a result is wrong, or a worker outlives that program.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox, type Tool } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { runningProcesses, workersOf } from "@toolshape/testing/processes";

const RUNS = Number(process.argv[2] ?? 20_000);
const AT_ONCE = 4;
const SAMPLES = 10;
const RUNAWAY_EVERY = 2500;
const MAX_HEAP_GROWTH_MB = 5;
const MAX_WORKER_MB = 250;

const echo: Tool = { name: "echo", description: "", parameters: { type: "object" }, execute: (args) => args };

async function runOne(n: number): Promise<void> {
  const isRunaway = n % RUNAWAY_EVERY === 0;
  // A new sandbox each time, as a gateway makes one for each change of its tools.
  const result = await createSandbox([echo], isRunaway ? { timeout: 100 } : {}).run(
    isRunaway ? "while (true) {}" : `const n: number = ${n}; console.log(n); (await echo({ n })).n`,
  );
  assert.equal(isRunaway ? result.error?.code : result.output, isRunaway ? "timeout" : n);
}

async function soak(): Promise<number[]> {
  const rows: [runs: number, heap: number, resident: number, workers: number, largest: number][] = [];
  let next = 0;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const lane = async (): Promise<void> => {
      while (next < (RUNS * sample) / SAMPLES) await runOne(next++);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
    globalThis.gc?.();
    const { heapUsed, rss } = process.memoryUsage();
    const sizes = (await workersOf(process.pid)).map(({ megabytes }) => megabytes);
    rows.push([next, heapUsed / 2 ** 20, rss / 2 ** 20, sizes.length, Math.max(0, ...sizes)]);
  }

  const header = ["Runs", "Host heap, MB", "Host resident, MB", "Workers", "Largest worker, MB"];
  console.log(
    markdownTable(
      header,
      rows.map((row) => row.map((figure) => Number(figure.toFixed(1)))),
    ),
  );
  const heaps = rows.map(([, heap]) => heap);
  assert((heaps.at(-1) as number) - Math.min(...heaps) < MAX_HEAP_GROWTH_MB, "The host's heap grew.");
  assert(
    rows.every(([, , , , largest]) => largest < MAX_WORKER_MB),
    "A worker grew.",
  );
  return (await workersOf(process.pid)).map(({ pid }) => pid);
}

if (process.send) process.send(await soak());
else {
  const program = fork(import.meta.filename, process.argv.slice(2), { execArgv: ["--expose-gc"] });
  let pids: number[] = [];
  program.on("message", (message: number[]) => {
    pids = message;
  });
  assert.deepEqual(await once(program, "close"), [0, null]);
  await sleep(1000);
  const left = (await runningProcesses()).filter(({ pid, megabytes }) => pids.includes(pid) && megabytes > 0);
  assert.deepEqual(left, [], "A worker outlived its host.");
  console.log(`\nOf its last ${pids.length} workers, none is left.`);
}
