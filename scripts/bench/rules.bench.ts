// What a hundred rules add to the call benchmarks.
import { createSandbox, type SandboxOptions } from "@toolshape/sandbox";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { tools as benchTools, callWorkloads } from "./call-workloads.ts";
import { interleave, publish } from "./harness.ts";

type Rules = NonNullable<SandboxOptions["rules"]>;

const parameters = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
const others = Array.from({ length: 18 }, (_, index) => ({ name: `other_${index}`, execute: () => null }));
const tools = [...benchTools, ...others].map((tool) => ({ ...tool, description: "", parameters }));

/** None of them stops a call, so each one that bears on a tool is tried on its every call. */
function hundredRules(toolOf: (index: number) => string): Rules {
  const conditions = (index: number): object[] => [
    { when: { properties: { n: { minimum: 5000 + index } } } },
    { unless: { properties: { n: { maximum: 5000 + index } }, required: ["n"] } },
    { callers: { groups: `group-${index}` } },
    { after: "other_0" },
    { when: { properties: { n: { const: -1 - index } } } },
  ];
  return Array.from({ length: 100 }, (_, index) => ({
    tools: toolOf(index),
    action: "deny",
    ...conditions(index)[index % 5],
  }));
}

const sandboxes = {
  none: createSandbox(tools),
  spread: createSandbox(tools, { rules: hundredRules((index) => tools[Math.floor(index / 5)]?.name as string) }),
  onOne: createSandbox(tools, { rules: hundredRules(() => "*") }),
};

const table: string[][] = [];
for (const { title, code, output } of callWorkloads) {
  const runIn = (name: keyof typeof sandboxes) => async (): Promise<void> => {
    const result = await sandboxes[name].run(code.replaceAll("$", ""));
    if (result.output !== output) throw new Error(`${title}: ${result.error?.message}`);
  };
  const { none, spread, onOne } = await interleave({
    none: runIn("none"),
    spread: runIn("spread"),
    onOne: runIn("onOne"),
  });
  table.push([title, `${none.toFixed(1)} ms`, `${(spread / none).toFixed(2)}×`, `${(onOne / none).toFixed(2)}×`]);
}

publish("rules", markdownTable(["Workload", "No rules", "100 rules over 20 tools", "100 rules on each tool"], table));
