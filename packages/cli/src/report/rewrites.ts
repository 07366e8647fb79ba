// What `check --fix` and `adapt` make of one server's tools, and what the targets find afterwards.
import { setImmediate } from "node:timers/promises";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { adaptToolsList, type Change, fixToolsList, type Target, validateToolsList } from "@toolshape/validator";
import type { FindingKinds } from "./finding-kinds.ts";
import type { Definition, Rewrite } from "./model.ts";

export interface RewriteContext {
  definitions: McpToolDefinition[];
  prefix: string | undefined;
  kinds: FindingKinds;
  signal: AbortSignal;
}

interface Rewritten {
  tool: McpToolDefinition;
  changes: Change[];
}

export async function fixEach(targets: Target[], context: RewriteContext): Promise<Rewrite[]> {
  const fixed: Rewritten[] = [];
  for (const definition of context.definitions) {
    const { tools, changes } = fixToolsList({ tools: [definition] }, { targets });
    fixed.push({ tool: tools[0] as McpToolDefinition, changes });
    await setImmediate(null, { signal: context.signal });
  }
  return checkAgain(fixed, targets, context);
}

export function adaptEach(target: Target, context: RewriteContext): Rewrite[] {
  const { tools, changes } = adaptToolsList({ tools: context.definitions }, { target, prefix: context.prefix });
  // A request's limits change no tool, and the second check finds them anyway.
  const rewrites = changes.filter(({ code }) => code !== "request_too_large" && code !== "not_adapted");
  const byTool = groupBy(rewrites, ({ toolIndex }) => toolIndex);
  const adapted = tools.map((tool, index) => ({ tool, changes: byTool.get(index) ?? [] }));
  return checkAgain(adapted, [target], context);
}

/** The list is checked whole, since some findings, such as a repeated name, are about several tools. */
function checkAgain(list: Rewritten[], targets: Target[], { definitions, prefix, kinds }: RewriteContext): Rewrite[] {
  const checked = validateToolsList({ tools: list.map(({ tool }) => tool) }, { targets, prefix }).tools;
  return list.map(({ tool, changes }, index) => ({
    fields: changedFields({ ...tool }, { ...definitions[index] }),
    changes: changes.map(({ place, message }) => ({ place, message })),
    findings: kinds.store(checked[index]?.issues ?? []),
  }));
}

function changedFields(rewritten: Definition, original: Definition): Definition {
  return Object.fromEntries(Object.entries(rewritten).filter(([field, value]) => !Object.is(value, original[field])));
}
