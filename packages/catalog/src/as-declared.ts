import type { Tool, ToolDefinition } from "@toolshape/schema-ast";
import type { Learner } from "./learn/learning.ts";

/** A tool as a model is shown it: with what gates it, and with its learned result type if there is one. */
export function asDeclared(tool: ToolDefinition, learner?: Learner): ToolDefinition {
  const marks = [approvalMark(tool) ?? [], (tool as Partial<Tool>).guard?.terms ?? []].flat();
  const learned = learner?.schemaOf(tool);
  if (marks.length === 0 && !learned) return tool;
  const description = [tool.description, ...marks].filter((text) => text && typeof text === "string").join("\n");
  return { ...tool, description, outputSchema: learned ?? tool.outputSchema };
}

/** For a line that has no room for a tool's rules. */
export function gateMark(tool: ToolDefinition): string | undefined {
  return approvalMark(tool) ?? ((tool as Partial<Tool>).guard?.terms.length ? "Has rules." : undefined);
}

function approvalMark(tool: ToolDefinition): string | undefined {
  const { needsApproval } = tool as Partial<Tool>;
  if (!needsApproval) return undefined;
  return typeof needsApproval === "function" ? "Some calls need the user's approval." : "Needs the user's approval.";
}
