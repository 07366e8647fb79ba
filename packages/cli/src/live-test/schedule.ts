// Which tools are called, and in which order.
import { selectTools } from "@toolshape/policy";
import type { Tool } from "@toolshape/schema-ast";
import { isObject, qualifiedName } from "@toolshape/schema-ast/internal";
import { countingStep } from "../terminal/progress.ts";
import { SeenValues, wordsOf } from "./seen-values.ts";
import { type Plan, ToolTest } from "./tool-test.ts";

export interface LeftOut {
  tool: string;
  reason: string;
}

const CREATING = ["create", "add", "insert", "write", "new"];
/** How long the last call is given to bring its server down. */
const LAST_WAIT_MS = 200;

function isReadOnly({ annotations }: Tool): boolean {
  return annotations?.readOnlyHint === true && annotations.destructiveHint !== true;
}

/** @throws if a pattern of `--writes` matches no tool. */
export function chooseTools(tools: Tool[], writes: string[] = []): { chosen: Tool[]; leftOut: LeftOut[] } {
  const { tools: named, unmatched } = selectTools(tools, { allow: writes });
  if (unmatched[0]) throw new Error(unmatched[0].message.replace("allow", "--writes"));
  const allowed = new Set(named.map(qualifiedName));
  const reasonAgainst = (tool: Tool): string | undefined => {
    if (tool.needsApproval === true) return "it needs approval";
    if (isReadOnly(tool) || allowed.has(qualifiedName(tool))) return undefined;
    return tool.annotations?.readOnlyHint === true ? "marked both read-only and destructive" : "not marked read-only";
  };
  const leftOut = tools.flatMap((tool) => {
    const reason = reasonAgainst(tool);
    return reason ? { tool: qualifiedName(tool), reason } : [];
  });
  return { chosen: tools.filter((tool) => !reasonAgainst(tool)), leftOut };
}

/**
 * One call at a time, so that a crash has one cause. Tools that need little go first, as they bring the ids for the
 * others. Then data is created, read, and last changed or deleted.
 */
export async function testTools(tools: Tool[], plan: Plan): Promise<ToolTest[]> {
  const testing = countingStep("Testing", tools.length);
  const begun = new Set<ToolTest>();
  const seenBy = new Map(tools.map(({ namespace }) => [namespace, new SeenValues()]));
  const tests = tools.map(
    (tool) => new ToolTest(tool, !isReadOnly(tool), seenBy.get(tool.namespace) as SeenValues, plan),
  );
  async function runEach(some: ToolTest[], hasNewData?: boolean): Promise<void> {
    for (const test of some.toSorted((a, b) => countRequired(a.tool) - countRequired(b.tool))) {
      testing(begun.add(test).size, `at ${qualifiedName(test.tool)}`);
      await test.run(hasNewData);
    }
  }

  const reads = tests.filter(({ isWrite }) => !isWrite);
  const creating = tests.filter(
    ({ isWrite, tool }) => isWrite && wordsOf(tool.name).some((word) => CREATING.includes(word)),
  );
  const unsuccessful = (some: ToolTest[]): ToolTest[] => some.filter(({ successes }) => successes === 0);
  await runEach(reads);
  await runEach(creating);
  await runEach(unsuccessful(creating));
  await (creating.length > 0 ? runEach(reads, true) : runEach(unsuccessful(reads)));
  await runEach(tests.filter((test) => test.isWrite && !creating.includes(test)));
  await plan.lapses.accountForExit(LAST_WAIT_MS);
  return tests;
}

function countRequired({ parameters }: Tool): number {
  return isObject(parameters) && Array.isArray(parameters.required) ? parameters.required.length : 0;
}
