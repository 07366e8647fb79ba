// A LangChain tool, invoked as an agent's tool node would.
import { randomUUID } from "node:crypto";
import { type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { type JSONSchema, type Tool, ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import type { ModelCall } from "../binding.ts";
import { mcpFailure } from "../mcp-failure.ts";
import { asGiven, validateWith } from "../parsed-arguments.ts";
import { fromMessage } from "./contents.ts";

type Config = LangGraphRunnableConfig & { toolCall?: ToolCall; state?: unknown };

export interface OuterCall<Context> extends ModelCall<Context> {
  config: Config;
}

export function fromStructuredTool<Context>(
  tool: StructuredToolInterface,
  name: string,
  outer: () => OuterCall<Context>,
): Tool {
  if (typeof tool?.invoke !== "function") throw new Error("It has no invoke, so only a provider can run it.");
  const { description, schema } = tool;
  return {
    name,
    description,
    annotations: Object(tool).metadata?.annotations,
    parameters: toJsonSchema(schema) as JSONSchema,
    validate: isInteropZodSchema(schema) ? validateWith((args) => interopParseAsync(schema, args)) : undefined,
    async execute(args, { signal, attach } = {}) {
      const toolCall = toolCallOf(name, asGiven(args));
      const { runName, runId, ...runtime } = { ...outer().config, signal };
      const config = { ...runtime, config: runtime, toolCallId: toolCall.id };
      let returned: unknown;
      const message = await observed(tool, (value) => (returned = value))
        .invoke(toolCall, config)
        .catch(explain);
      // In a message, the number 5 and the text "5" look the same.
      const isScalar = returned === null || ["number", "boolean", "bigint"].includes(typeof returned);
      return isScalar && ToolMessage.isInstance(message) ? returned : fromMessage(message, attach);
    },
  };
}

export function toolCallOf(name: string, args: unknown): ToolCall & { id: string } {
  return { type: "tool_call", id: `call_${randomUUID()}`, name, args: args as ToolCall["args"] };
}

/** The same tool, but it tells what its function returned before that is made into a message, and if an answer was lost. */
function observed(tool: StructuredToolInterface, tell: (value: unknown) => void): StructuredToolInterface {
  const { _call: call } = Object(tool);
  if (typeof call !== "function") return tool;
  async function _call(input: unknown, runManager: unknown, config?: Config): Promise<unknown> {
    try {
      const value = await call.call(tool, input, runManager, config);
      tell(value);
      return value;
    } catch (error) {
      // At its `timeout` LangChain stops waiting for a tool, which goes on.
      if (config?.signal?.aborted) throw new ToolError(messageOf(error), { effect: "unknown", cause: error });
      // That of @langchain/mcp-adapters.
      throw error instanceof Error && error.name === "ToolException" ? mcpFailure(error, error.cause) : error;
    }
  }
  return Object.create(tool, { _call: { value: _call } });
}

export function explain(cause: unknown): never {
  if (!isGraphInterrupt(cause)) throw cause;
  const message = "The call stopped to ask the user with interrupt(), which a script cannot wait for.";
  throw new ToolError(message, { cause });
}
