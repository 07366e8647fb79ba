// A Mastra tool, with all that an agent does around its `execute`.
import { randomUUID } from "node:crypto";
import type { RequestContext } from "@mastra/core/request-context";
import { standardSchemaToJSONSchema } from "@mastra/core/schema";
import {
  isValidationError,
  MASTRA_TOOL_MARKER,
  type Tool as MastraTool,
  type ToolExecutionContext,
  type ToolHooks,
  validateToolInput,
} from "@mastra/core/tools";
import { fromModelOutput } from "@toolshape/sandbox/internal";
import { type JSONSchema, stringifyJson, type Tool, ToolError } from "@toolshape/schema-ast";
import { isObject, qualifiedName, unwrapMcpResult, withFields } from "@toolshape/schema-ast/internal";
import type { ModelCall, Pause } from "../binding.ts";
import { mcpFailure } from "../mcp-failure.ts";
import { asGiven, validateWith } from "../parsed-arguments.ts";
import { wrappedCall } from "../wrapped-call.ts";

// biome-ignore lint/suspicious/noExplicitAny: a tool of any input, output and context must fit
export type AnyTool = MastraTool<any, any, any, any, any, any, any>;

export interface OuterCall extends ModelCall<RequestContext> {
  execution: ToolExecutionContext<Pause, unknown>;
}

/** The errors by which @mastra/mcp passes on a tool's own failure. */
const MCP_REFUSALS = ["MCP_CLIENT_TOOL_EXECUTION_FAILED", "MCP_CLIENT_TOOL_TASK_FAILED"];

export function fromMastraTool(tool: AnyTool, name: string, outer: () => OuterCall): Tool {
  if (!(MASTRA_TOOL_MARKER in Object(tool))) throw new Error("It was not made by Mastra's createTool.");
  const { execute, inputSchema, outputSchema, requireApproval, beforeApproval, toModelOutput } = tool;
  if (!execute || tool.renderOnly) throw new Error("Only a client can run it.");
  if (tool.suspendSchema) throw new Error("It suspends to ask the user, which a script cannot wait for.");
  if (tool.transform) throw new Error("Its transform could not hide what a script passes on.");
  const approval = typeof requireApproval === "function" ? requireApproval : (tool.needsApprovalFn ?? requireApproval);

  async function needsApproval(args: unknown): Promise<boolean> {
    const { context, execution } = outer();
    const seen = { requestContext: Object.fromEntries(context.entries()), workspace: execution.workspace };
    if (typeof approval === "function" && !(await approval(args, seen))) return false;
    const verdict = await beforeApproval?.(args, { ...seen, toolCallId: randomUUID(), toolName: name });
    if (verdict?.proceed === false) throw new ToolError(textOf(verdict.output));
    return true;
  }

  return {
    name,
    title: tool.title,
    description: tool.description,
    annotations: tool.mcp?.annotations,
    parameters: inputSchema ? jsonOf(inputSchema, "input") : { type: "object" },
    // The schema describes what `execute` returns, and not what `toModelOutput` makes of that.
    outputSchema: outputSchema && !toModelOutput ? jsonOf(outputSchema, "output") : undefined,
    validate: validateWith((args) => {
      const { data, error } = validateToolInput(inputSchema, args, name);
      if (error) throw new Error(error.message);
      return data;
    }),
    needsApproval: typeof approval === "function" || (approval && beforeApproval) ? needsApproval : approval,
    async execute(args, { signal, attach } = {}) {
      const context = innerContext(outer().execution, signal);
      if (context.mastra?.getServer?.()?.fga) {
        throw new ToolError("Mastra authorizes each tool call here, but not inside a script.", { effect: "none" });
      }
      const output = await execute(asGiven(args), context).catch((error: unknown) => {
        const isRefusal = MCP_REFUSALS.includes(Object(error).id);
        throw tool.mcpMetadata && !isRefusal ? mcpFailure(error, error) : error;
      });
      if (isValidationError(output)) throw errorOf(output);
      const isMcpResult = tool.mcpMetadata && isObject(output) && Array.isArray(output.content);
      const value = isMcpResult ? unwrapMcpResult(output, { attach }) : output;
      const shown = await toModelOutput?.(output);
      return shown == null ? value : fromModelOutput(shown, attach);
    },
  };
}

export function withHooks(tool: Tool, { beforeToolCall, afterToolCall }: ToolHooks, outer: () => OuterCall): Tool {
  return withFields(tool, {
    execute: (input, context) =>
      wrappedCall(tool, context, async (send) => {
        const call = {
          toolName: qualifiedName(tool),
          input,
          context: innerContext(outer().execution, context?.signal),
        };
        const verdict = await beforeToolCall?.(call);
        if (verdict?.proceed === false) throw new ToolError(textOf(verdict.output));
        let output: unknown;
        try {
          output = await send(input);
        } catch (error) {
          await afterToolCall?.({ ...call, error });
          throw error;
        }
        await afterToolCall?.({ ...call, output });
        return output;
      }),
  });
}

/** The context of the model's call, with an id of its own, and without the means and answers of that call's suspension. */
function innerContext({ agent, workflow, ...execution }: OuterCall["execution"], abortSignal?: AbortSignal) {
  const own = {
    resumeData: undefined,
    suspendPayload: undefined,
    suspend(): never {
      throw new ToolError("The tool stopped to ask the user, which a script cannot wait for. Call it directly.");
    },
  };
  return {
    ...execution,
    ...own,
    abortSignal,
    agent: agent && { ...agent, ...own, toolCallId: `${agent.toolCallId}:${randomUUID()}` },
    workflow: workflow && { ...workflow, ...own },
  };
}

/** Mastra returns this where a context or an output does not fit its schema. Its message quotes them, secrets and all. */
function errorOf({ message }: { message: string }): ToolError {
  return message.startsWith("Tool output")
    ? new ToolError("The tool ran, but its result does not fit its outputSchema.", { effect: "unknown" })
    : new ToolError("The application did not give the tool the request context that it asks for.", { effect: "none" });
}

function jsonOf(schema: NonNullable<AnyTool["inputSchema"]>, io: "input" | "output"): JSONSchema {
  return standardSchemaToJSONSchema(schema, { io }) as JSONSchema;
}

function textOf(output: unknown): string {
  return typeof output === "string" ? output : stringifyJson(output ?? "The application does not allow this call.");
}
