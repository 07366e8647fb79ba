import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { callWorkloads, tools } from "./call-workloads.ts";
import { interleave, median, publish, type Rounds } from "./harness.ts";
import { type BenchTool, type ContenderName, contenders, quietly } from "./sandbox-contenders.ts";

interface Workload {
  title: string;
  /** `$` stands for what a library puts before a tool's name. */
  code: string;
  output: unknown;
  rounds: Rounds;
  tools?: BenchTool[];
  /** How many runs make one sample. */
  repeat?: number;
}

type Times = Record<ContenderName, number>;

const names = Object.keys(contenders) as ContenderName[];
const manyTools = Array.from({ length: 1000 }, (_, index) => ({ name: `tool${index}`, execute: () => index }));

// The pause lets work that a library does between runs finish, as it would while a model thinks.
const quick = { rounds: 51, warmUp: 10, before: () => sleep(8) };
const slow = { rounds: 11, warmUp: 3, before: () => sleep(20) };

const workloads: Workload[] = [
  { title: "`return 1` after a pause", code: "return 1", output: 1, rounds: quick },
  { title: "`return 1` back to back", code: "return 1", output: 1, rounds: slow, repeat: 30 },
  { title: "`return 1` with 1,000 tools", code: "return 1", output: 1, rounds: quick, tools: manyTools },
  ...callWorkloads.map((workload) => ({ ...workload, rounds: slow })),
  {
    title: "A CPU loop",
    code: "let sum = 0; for (let n = 0; n < 1e7; n++) sum = (sum + n * 7) % 1000003; return sum",
    output: 3255,
    rounds: slow,
  },
];

async function measure({ code, output, rounds, repeat = 1, ...workload }: Workload): Promise<Times> {
  const samples = {} as Record<ContenderName, () => Promise<void>>;
  for (const name of names) {
    const run = await contenders[name].prepare(workload.tools ?? tools);
    const script = code.replaceAll("$", contenders[name].prefix);
    samples[name] = async () => {
      for (let count = 0; count < repeat; count++) assert.equal(await run(script), output, name);
    };
  }
  const times = await interleave(samples, rounds);
  return Object.fromEntries(names.map((name) => [name, times[name] / repeat])) as Times;
}

function measureColdStart(): Times {
  const script = join(import.meta.dirname, "sandbox-cold.ts");
  const once = (name: string): number => Number(execFileSync(process.execPath, ["--no-node-snapshot", script, name]));
  const rounds = Array.from({ length: 11 }, () => names.map(once));
  return Object.fromEntries(
    names.map((name, at) => [name, median(rounds.map((round) => round[at] as number))]),
  ) as Times;
}

function toRow(title: string, times: Times): string[] {
  const { toolshape, "toolshape on QuickJS": onQuickJs, ...peers } = times;
  const ratios = [Math.min(...Object.values(peers)) / toolshape, peers.run / toolshape, peers.run / onQuickJs];
  return [
    title,
    ...names.map((name) => times[name].toFixed(times[name] < 10 ? 2 : 0)),
    ...ratios.map((ratio) => `${ratio.toFixed(2)}×`),
  ];
}

const table: string[][] = [];
for (const workload of workloads) table.push(toRow(workload.title, await quietly(() => measure(workload))));
table.push(toRow("Cold start", measureColdStart()));

publish(
  "sandbox",
  `Median milliseconds a run, with toolshape checking every call's arguments; a cold start is a new process's time from
importing the library to its first result. Above 1× toolshape is faster. @utcp/code-mode 1.2.12 and
@tanstack/ai-code-mode 0.3.4 run isolated-vm in the host's process, which a script can abort; run 2.1.5 uses QuickJS.

${markdownTable(["Workload", ...names, "Against the fastest peer", "Against run", "QuickJS against run"], table)}`,
);
