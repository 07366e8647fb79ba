import assert from "node:assert/strict";
import { createSandbox, type Tool } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { callWorkloads, tools } from "./call-workloads.ts";
import { interleave, publish } from "./harness.ts";

const described: Tool[] = tools.map((tool) => ({ ...tool, description: tool.name, parameters: { type: "object" } }));

const rows: string[][] = [];
for (const { title, code, output } of callWorkloads) {
  const runWith = (options: { learn?: false }) => {
    const sandbox = createSandbox(described, options);
    return async () => assert.equal((await sandbox.run(code.replaceAll("$", ""))).output, output);
  };
  const { off, on } = await interleave({ off: runWith({ learn: false }), on: runWith({}) }, { rounds: 101 });
  rows.push([title, off.toFixed(1), on.toFixed(1), `${(on / off).toFixed(2)}×`]);
}

publish(
  "learning",
  `What it costs to learn result types, in median milliseconds a run. The aim is at most 1.10×.

${markdownTable(["Workload", "`learn: false`", "By default", "Ratio"], rows)}`,
);
