import type { RequestContext } from "@mastra/core/request-context";
import { createTool, type Tool as MastraTool, type ToolExecutionContext, type ToolHooks } from "@mastra/core/tools";
import type { Tool } from "@toolshape/sandbox";
import { toModelOutput, toSavedOutput } from "@toolshape/sandbox/internal";
import { bind, forAll, PARAMETERS, type Pause, type CodeToolsOptions as SharedOptions, TOOL_NAME } from "../binding.ts";
import { type AnyTool, fromMastraTool, type OuterCall, withHooks } from "./mastra-tool.ts";

export interface CodeToolsOptions extends SharedOptions<RequestContext> {
  /** An agent's `hooks` see only the code tool. These run around every call that a script makes. */
  hooks?: ToolHooks;
}

/** What `approveToolCall` and `declineToolCall` send. */
interface Answer {
  approved: boolean;
  reason?: string;
}

/** Tools for an `Agent`, with which its model runs scripts against all of these. */
export function createCodeTools(
  tools: Record<string, Tool | AnyTool> | readonly (Tool | AnyTool)[],
  { hooks, ...options }: CodeToolsOptions = {},
): Record<typeof TOOL_NAME, MastraTool> {
  const binding = bind<AnyTool, RequestContext, OuterCall>(
    tools,
    { name: "mastra", convert: fromMastraTool, guard: hooks && ((tool, outer) => withHooks(tool, hooks, outer)) },
    options,
  );

  async function execute({ code }: { code: string }, execution: ToolExecutionContext<Pause, Answer>): Promise<unknown> {
    const { agent, workflow, requestContext, abortSignal } = execution;
    const { suspend, suspendPayload: pause, resumeData: answer } = agent ?? workflow ?? {};
    // Mastra takes `resumeData` from a model's arguments too, and would later prefer it to the user's answer.
    if (answer != null && !pause) throw new Error("Only the user can answer for a script. Send code alone.");
    const call: OuterCall = {
      context: requestContext as RequestContext,
      signal: abortSignal,
      canPause: suspend !== undefined,
      execution,
    };
    const step = await (pause && answer
      ? binding.resume(pause, forAll(pause, answer.approved || answer.reason || false), call)
      : binding.start(code, call));
    if (step.pause) return suspend?.(step.pause);
    return toSavedOutput(step.answer, ({ data, mimeType }) => ({ type: "media", data, mediaType: mimeType }));
  }

  const codeTool = createTool({
    id: TOOL_NAME,
    description: binding.description,
    inputSchema: PARAMETERS,
    suspendSchema: { type: "object" },
    resumeSchema: {
      type: "object",
      properties: { approved: { type: "boolean" }, reason: { type: "string" } },
      required: ["approved"],
    },
    execute,
    toModelOutput,
  } as never);
  return { [TOOL_NAME]: codeTool };
}
