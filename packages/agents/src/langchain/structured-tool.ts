// A LangChain tool, invoked as an agent's tool node would.
import { randomUUID } from "node:crypto";
import { type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { type JSONSchema, type Tool, ToolError } from "@toolshape/schema-ast";
import type { ModelCall } from "../binding.ts";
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
      return isScalar && ToolMessage.isInstance(message) ? returned : fromMessage(message, true, attach);
    },
  };
}

export function toolCallOf(name: string, args: unknown): ToolCall & { id: string } {
  return { type: "tool_call", id: `call_${randomUUID()}`, name, args: args as ToolCall["args"] };
}

/** The same tool, but it tells what its function returned before that is made into a message. */
function observed(tool: StructuredToolInterface, tell: (value: unknown) => void): StructuredToolInterface {
  const { _call: call } = Object(tool);
  if (typeof call !== "function") return tool;
  async function _call(...inputs: unknown[]): Promise<unknown> {
    const value = await call.apply(tool, inputs);
    tell(value);
    return value;
  }
  return Object.create(tool, { _call: { value: _call } });
}

export function explain(cause: unknown): never {
  if (!isGraphInterrupt(cause)) throw cause;
  const message = "The call stopped to ask the user with interrupt(), which a script cannot wait for.";
  throw new ToolError(message, { cause });
}
