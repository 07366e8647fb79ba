// A LangChain tool, with all that an agent does around its `invoke`.
import { randomUUID } from "node:crypto";
import { type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { type JSONSchema, stringifyJson, type Tool, ToolError } from "@toolshape/schema-ast";
import type { ModelCall } from "../binding.ts";
import { asGiven, validateWith } from "../parsed-arguments.ts";
import { fromContent } from "./contents.ts";
import type { Safeguards } from "./safeguards.ts";

type Config = LangGraphRunnableConfig & { toolCall?: ToolCall; state?: unknown };

export interface OuterCall<Context> extends ModelCall<Context> {
  config: Config;
}

/** What middleware is given. */
interface Request {
  toolCall: ToolCall;
  tool: StructuredToolInterface;
  state: unknown;
  runtime: Config;
}

type Handler = (request: Request) => Promise<unknown>;

export function fromStructuredTool<Context>(
  tool: StructuredToolInterface,
  { interruptOn = {}, middleware = [] }: Safeguards,
  outer: () => OuterCall<Context>,
): Tool {
  if (typeof tool?.invoke !== "function") throw new Error("It has no invoke, so only a provider can run it.");
  const { name, description, schema } = tool;
  const approval = Object.hasOwn(interruptOn, name) && interruptOn[name];
  const { when, allowedDecisions = ["approve"] } = typeof approval === "object" ? approval : {};
  if (!allowedDecisions.includes("approve")) throw new Error("Its interruptOn does not let a user approve a call.");

  function requestOf(args: unknown, signal?: AbortSignal): Request {
    const { runName, runId, toolCall: outerCall, ...config } = outer().config;
    const toolCall = { type: "tool_call", id: `call_${randomUUID()}`, name, args } as ToolCall;
    return { toolCall, tool, state: config.state, runtime: { ...config, signal } };
  }

  return {
    name,
    description,
    parameters: toJsonSchema(schema) as JSONSchema,
    validate: isInteropZodSchema(schema) ? validateWith((args) => interopParseAsync(schema, args)) : undefined,
    needsApproval: when ? async (args) => Boolean(await when(requestOf(args))) : Boolean(approval),
    async execute(args, { signal, attach } = {}) {
      let wasSent = false;
      let returned: unknown;
      const send: Handler = async ({ toolCall, tool: chosen = tool, runtime }) => {
        wasSent = true;
        const config = { ...runtime, config: runtime, toolCallId: toolCall.id };
        return observed(chosen, (value) => (returned = value)).invoke({ ...toolCall, type: "tool_call" }, config);
      };
      const handle = middleware.reduceRight<Handler>(
        (next, each) => async (request) => each.wrapToolCall?.(request, next),
        send,
      );
      const message = await handle(requestOf(asGiven(args), signal)).catch(explain);

      if (!ToolMessage.isInstance(message)) {
        const refusal = "The answer was a Command, which a script cannot apply. Call this tool directly.";
        throw new ToolError(refusal, { effect: wasSent ? "unknown" : "none" });
      }
      const { content, status } = message;
      if (status === "error") {
        const text = typeof content === "string" ? content : stringifyJson(content);
        throw new ToolError(text, { effect: wasSent ? undefined : "none" });
      }
      // In a message, the number 5 and the text "5" look the same.
      const isScalar = returned === null || ["number", "boolean", "bigint"].includes(typeof returned);
      return isScalar && content === String(returned) ? returned : fromContent(content, attach);
    },
  };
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

function explain(cause: unknown): never {
  if (!isGraphInterrupt(cause)) throw cause;
  const message =
    "The tool stopped to ask the user with interrupt(), which a script cannot wait for. Call it directly.";
  throw new ToolError(message, { cause });
}
