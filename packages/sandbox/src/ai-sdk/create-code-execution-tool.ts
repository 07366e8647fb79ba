import type { Diagnostic, Tool, ToolAuth } from "@toolshape/schema-ast";
import { notify } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { type CodeRunnerOptions, createCodeRunner } from "../code-tool/code-runner.ts";
import { convertTools } from "../code-tool/convert-tools.ts";
import { type ModelOutput, type SavedOutput, toModelOutput, toSavedOutput } from "../code-tool/model-output.ts";
import type { RunResult } from "../types.ts";
import { createApprovals } from "./approvals.ts";
import { type CodeInput, type CodeInputSchema, codeInputSchema } from "./input-schema.ts";
import { keyOfCall, modelCall } from "./model-call.ts";
import { toMediaPart } from "./results.ts";
import type { AiCallOptions, AiToolSet, ToolApproval } from "./sdk-types.ts";
import { withToolApproval } from "./tool-approval.ts";
import { fromToolSet } from "./tool-set.ts";

export interface CodeExecutionToolOptions extends CodeRunnerOptions<CodeInput> {
  /** The `toolApproval` of ai 7, for the tools that scripts call. */
  toolApproval?: ToolApproval;
  /** Gives scripts what a tool set's `execute` returns, with whatever its `toModelOutput` would hide. */
  rawResults?: boolean;
  /** The user for whom scripts run. What is stored is theirs alone. */
  auth?: ToolAuth;
}

/** A tool for `generateText` and `streamText` of ai 6 and 7. */
export interface CodeExecutionTool {
  description: string;
  inputSchema: CodeInputSchema;
  needsApproval?(input: CodeInput, options?: AiCallOptions): Promise<boolean>;
  execute(input: CodeInput, options?: AiCallOptions): Promise<SavedOutput>;
  toModelOutput(options: { output: SavedOutput }): ModelOutput;
}

/** One AI SDK tool with which a model runs scripts against all of these. */
export function createCodeExecutionTool(
  given: readonly Tool[] | AiToolSet,
  options: CodeExecutionToolOptions = {},
): CodeExecutionTool {
  if (typeof given !== "object" || given === null || given instanceof Promise) {
    throw new TypeError(
      "createCodeExecutionTool takes an array of tools or an AI SDK tool set, and no promise of one.",
    );
  }
  const { toolApproval, rawResults = false, auth, ...runnerOptions } = options;
  const report = (diagnostic: Diagnostic): void => void notify(options.onDiagnostic, diagnostic);
  const ungated = isList(given) ? fromList(given, report) : fromToolSet(given, rawResults, report);
  const toolSet = isList(given) ? undefined : given;
  const tools = toolApproval ? withToolApproval(ungated, toolApproval, toolSet, report) : ungated;
  const runner = createCodeRunner(tools, runnerOptions);
  const approvals = options.pause ? createApprovals(options.store ?? memoryStore(), auth) : undefined;
  const { description } = runner;

  async function start(input: CodeInput, call: AiCallOptions): Promise<RunResult> {
    const runOptions = { auth, signal: call.abortSignal, appContext: call.context ?? call.experimental_context };
    if (!approvals || input.resume === undefined) {
      return runner.run(input, { ...runOptions, retryKey: keyOfCall(call, [description, input.code]) });
    }
    return runner.run(input, runOptions, { id: input.resume, decisions: await approvals.decisionsOf(input, call) });
  }

  return {
    description,
    inputSchema: codeInputSchema(approvals?.find),
    ...(approvals && { needsApproval: approvals.isNeeded }),
    async execute(input, call = {}) {
      const result = await modelCall.run(call, start, input, call);
      const shown = (await approvals?.offer(result, input.code)) ?? result;
      return toSavedOutput(await runner.present(shown, auth), (media) => toMediaPart(media, call));
    },
    toModelOutput: ({ output }) => toModelOutput(output),
  };
}

function fromList(tools: readonly Tool[], onDiagnostic: (diagnostic: Diagnostic) => void): Tool[] {
  const named = tools.map((tool, place) => [tool?.name ?? `Tool ${place + 1}`, tool] as const);
  return convertTools(named, (tool) => tool, { framework: "ai", onDiagnostic });
}

function isList(tools: readonly Tool[] | AiToolSet): tools is readonly Tool[] {
  return Array.isArray(tools);
}
