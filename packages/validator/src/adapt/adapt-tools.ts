import { type CheckResult, type Diagnostic, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import type { Fault } from "../arguments/faults.ts";
import { createArgumentChecker } from "../arguments/index.ts";
import { refuse } from "../arguments/refusal.ts";
import { type AdaptOptions, adaptList } from "./adapt-list.ts";
import { adaptFault, withAdaptedNames } from "./feedback.ts";
import type { ObjectForm } from "./form.ts";
import { restoreValue } from "./restore.ts";

export interface AdaptToolsOptions extends AdaptOptions {
  /** Told of each tool that cannot be adapted or checked, or that does not fit into one request. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

/**
 * The tools as a target takes them. Each `execute` restores the arguments, checks them against the original schema, and
 * then calls the original tool.
 * @throws TypeError if there is no such target.
 */
export function adaptTools(tools: readonly Tool[], options: AdaptToolsOptions): Tool[] {
  assertKnownOptions("adaptTools", options, { target: true, prefix: true, onDiagnostic: true });
  const { tools: adapted, changes, planOf } = adaptList({ tools }, options);
  const { target, onDiagnostic } = options;
  for (const { tool, code, path, message } of changes) {
    if (code !== "request_too_large" && code !== "not_adapted") continue;
    onDiagnostic?.({ severity: "warning", code, path, target, message: `${tool}: ${message}` });
  }
  return tools.map((original, index): Tool => {
    const tool = adapted[index] as Tool;
    const check = createCheck(
      original,
      () => planOf(index),
      (problem) => {
        const path = `tools[${index}].parameters${problem.path}`;
        onDiagnostic?.({ ...problem, path, message: `${original.name}: ${problem.message}` });
      },
    );
    const originalArguments = async (args: unknown): Promise<unknown> => {
      const checked = await check(args);
      if (checked.success) return checked.data;
      throw new ToolError(`Invalid arguments for "${tool.name}":\n\n${checked.feedback}`, { effect: "none" });
    };
    const { needsApproval, guard } = original;
    return {
      ...tool,
      // The arguments stay in their adapted form, which is what `execute` takes from any caller.
      async validate(args = {}): Promise<CheckResult> {
        const checked = await check(args);
        return checked.success ? { ...checked, data: args } : checked;
      },
      needsApproval:
        typeof needsApproval === "function"
          ? async (args: unknown) => needsApproval.call(original, await originalArguments(args))
          : needsApproval,
      ...(guard && {
        guard: { ...guard, decide: async (args, context) => guard.decide(await originalArguments(args), context) },
      }),
      execute: async (args: unknown, context?: ToolContext) => original.execute(await originalArguments(args), context),
    };
  });
}

/** From adapted arguments to those that the original tool runs on. */
function createCheck(
  tool: Tool,
  planOf: () => ObjectForm | undefined,
  onDiagnostic: (diagnostic: Diagnostic) => void,
): (args: unknown) => Promise<CheckResult> {
  const checkBySchema = createArgumentChecker(tool.parameters ?? true, { onDiagnostic });
  return async (args = {}) => {
    const plan = planOf();
    const faults: Fault[] = [];
    const restored = plan ? restoreValue(plan, args, faults) : args;
    if (faults.length > 0) return refuse(args, faults);
    const bySchema = checkBySchema(restored);
    // The tool's own check has the last word, but only the schema's says where a fault is.
    const byTool = await tool.validate?.(bySchema.success ? bySchema.data : restored);
    if (byTool?.success) return bySchema.success && bySchema.notes ? { notes: bySchema.notes, ...byTool } : byTool;
    if (!plan) return byTool ?? bySchema;
    if (!bySchema.success)
      return refuse(
        args,
        bySchema.errors.map((error) => adaptFault(plan, args, error)),
      );
    return byTool ? { ...byTool, feedback: withAdaptedNames(plan, byTool.feedback) } : bySchema;
  };
}
