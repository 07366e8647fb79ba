import type { Tool, ToolDefinition } from "@toolshape/schema-ast";
import type { Learner } from "./learn/learning.ts";

/** A tool as a model is shown it: with a mark if it is gated, and with its learned result type if there is one. */
export function asDeclared(tool: ToolDefinition, learner?: Learner): ToolDefinition {
  const [mark, learned] = [approvalMark(tool), learner?.schemaOf(tool)];
  if (!mark && !learned) return tool;
  const description = [tool.description, mark].filter((text) => text && typeof text === "string").join("\n");
  return { ...tool, description, outputSchema: learned ?? tool.outputSchema };
}

export function approvalMark(tool: ToolDefinition): string | undefined {
  const { needsApproval } = tool as Partial<Tool>;
  if (!needsApproval) return undefined;
  return typeof needsApproval === "function" ? "Some calls need the user's approval." : "Needs the user's approval.";
}
