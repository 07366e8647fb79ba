// Usage: npm run differential -- [--count N] [--seed N]. Compares generated tools with the real Codex and Harmony.
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { renderTool, renderToolsList } from "@toolshape/openai-renderer";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { FIXTURE_PREFIX, FIXTURE_SERVER } from "@toolshape/testing/fixtures";
import { generateTools } from "@toolshape/testing/generated-tools";
import { fromRoot } from "@toolshape/testing/paths";
import { recordCodex } from "./codex.ts";
import { recordHarmony } from "./harmony.ts";

/** Codex's time grows with the square of a list, since each page of it is a turn. */
const BATCH_SIZE = 250;

interface Comparison {
  target: string;
  tool: McpToolDefinition;
  ours: string | undefined;
  real: string | undefined;
}

function compareWithCodex(tools: McpToolDefinition[]): Comparison[] {
  const recorded = new Map(recordCodex(tools, FIXTURE_SERVER).map(({ name, description }) => [name, description]));
  const comparisons = tools.map((tool) => {
    const { name, text } = renderTool(tool, { target: "codex", prefix: FIXTURE_PREFIX });
    const real = recorded.get(name);
    recorded.delete(name);
    return { target: "codex", tool, ours: text, real };
  });
  if (recorded.size > 0) throw new Error(`Codex shows names that we do not: ${[...recorded.keys()].join(", ")}`);
  return comparisons;
}

function compareWithHarmony(tools: McpToolDefinition[]): Comparison[] {
  const recorded = recordHarmony(tools.map((tool) => [tool]));
  return tools.map((tool, index) => {
    const ours = renderToolsList({ tools: [tool] }, "", { target: "harmony" });
    return { target: "harmony", tool, ours, real: recorded[index] };
  });
}

const { values } = parseArgs({
  options: { count: { type: "string", default: "2000" }, seed: { type: "string", default: "1" } },
});
const tools = generateTools(Number(values.count), Number(values.seed));
const comparisons = compareWithHarmony(tools);
for (let start = 0; start < tools.length; start += BATCH_SIZE) {
  comparisons.push(...compareWithCodex(tools.slice(start, start + BATCH_SIZE)));
}

const differences = comparisons.filter(({ ours, real }) => ours !== real);
for (const [target, all = []] of Object.entries(Object.groupBy(comparisons, ({ target }) => target))) {
  const dropped = all.filter(({ real }) => real === undefined).length;
  const different = differences.filter((difference) => difference.target === target).length;
  console.log(`${target}: ${all.length} tools, ${dropped} dropped by the program, ${different} different`);
}
if (differences.length > 0) {
  mkdirSync(fromRoot(".cache"), { recursive: true });
  writeFileSync(fromRoot(".cache/differences.json"), JSON.stringify(differences, null, 2));
  console.log("Each difference is in .cache/differences.json.");
  process.exitCode = 1;
}
