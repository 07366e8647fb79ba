// A function tool, with all that the SDK's runner does around its `invoke`.
import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import {
  Agent,
  type Tool as AgentsTool,
  type FunctionTool,
  getCurrentTrace,
  invokeFunctionTool,
  tool as makeTool,
  NoopTrace,
  type protocol,
  type RunContext,
  Runner,
  runToolInputGuardrails,
  runToolOutputGuardrails,
  ToolTimeoutError,
  Usage,
  withFunctionSpan,
  withTrace,
} from "@openai/agents";
import { stringifyJson, type Tool, ToolError, type ToolErrorOptions } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import type { ModelCall } from "../binding.ts";
import { watchingMcpCalls } from "./mcp-outcome.ts";
import { fromOutput, textOf } from "./outputs.ts";
import { withNulls, withOptionalFields } from "./strict-schema.ts";

export interface OuterCall<Context> extends ModelCall<Context> {
  runContext: RunContext<Context>;
  agent: Agent;
  /** Stops the script, and has the agent's run fail with this error. */
  trip(error: unknown): void;
}

type Failure = Pick<ToolErrorOptions, "effect">;

export function fromFunctionTool<Context>(
  given: AgentsTool<Context>,
  name: string,
  outer: () => OuterCall<Context>,
): Tool {
  if (given?.type !== "function")
    throw new Error("It is no function tool, so only the SDK or the provider can run it.");
  if ("on" in given) throw new Error("It is an agent, whose own approvals cannot be asked from inside a script.");
  if (given.allowedCallers?.includes("programmatic") === false) throw new Error("Its allowedCallers exclude programs.");
  const tool = given as FunctionTool<Context>;

  function callOf(args: unknown): protocol.FunctionCallItem {
    const sent = tool.strict ? withNulls(args, tool.parameters) : args;
    return { type: "function_call", callId: `call_${randomUUID()}`, name, arguments: stringifyJson(sent) };
  }

  async function needsApproval(args: unknown): Promise<boolean> {
    const toolCall = callOf(args);
    return tool.needsApproval(outer().runContext, (await parse(tool, toolCall)) as never, toolCall.callId);
  }

  return {
    name,
    description: tool.description,
    parameters: tool.strict ? withOptionalFields(tool.parameters) : tool.parameters,
    outputSchema: tool.outputSchema,
    needsApproval: fixedApprovalOf(tool) ?? needsApproval,
    async execute(args, { signal, attach } = {}) {
      const { runContext, agent, trip } = outer();
      const toolCall = callOf(args);
      const guarded = { context: runContext, agent, toolCall };
      const orTrip = <Value>(checking: Promise<Value>, effect: "none" | "unknown"): Promise<Value> =>
        checking.catch((cause) => {
          trip(cause);
          throw new ToolError("A guardrail has stopped the run.", { effect, cause });
        });

      if (!(await tool.isEnabled(runContext, agent))) throw new ToolError(`${name} is disabled.`, { effect: "none" });
      const verdict = await orTrip(runToolInputGuardrails({ ...guarded, guardrails: tool.inputGuardrails }), "none");
      if (verdict.type === "reject") throw new ToolError(verdict.message, { effect: "none" });

      const { output, failure } = await invoke(tool, runContext, toolCall, signal);
      const checking = runToolOutputGuardrails({ ...guarded, guardrails: tool.outputGuardrails, toolOutput: output });
      const shown = await orTrip(checking, "unknown");
      if (failure) throw new ToolError(textOf(shown), failure);
      if (!Object.is(shown, output)) {
        throw new ToolError(`The tool ran, but a guardrail withheld its result: ${shown}`, { effect: "unknown" });
      }
      return tool.outputSchema ? output : fromOutput(output, attach);
    },
  };
}

/** `invoke` turns a throw into the text of the tool's `errorFunction`. Only the current span is told the difference. */
function invoke<Context>(
  tool: FunctionTool<Context>,
  runContext: RunContext<Context>,
  toolCall: protocol.FunctionCallItem,
  signal: AbortSignal | undefined,
): Promise<{ output: unknown; failure: Failure | undefined }> {
  // A span needs a trace, and there is none if the application itself invokes the code tool.
  if (!getCurrentTrace()) return withTrace(new NoopTrace(), () => invoke(tool, runContext, toolCall, signal));
  return withFunctionSpan(
    async (span) => {
      let failure: Failure | undefined;
      let mcpFailure: Failure | undefined;
      // With tracing off a span forgets its error.
      const setError = span.setError.bind(span);
      span.setError = (error) => {
        failure = {};
        setError(error);
      };
      const send = (): Promise<unknown> =>
        invokeFunctionTool({
          tool: { ...tool, timeoutBehavior: "raise_exception" },
          runContext,
          input: toolCall.arguments,
          details: { toolCall, signal },
        });
      // A tool of the application's own may call a server too, and make of a failure what it will.
      const onMcpFailure = (effect: Failure["effect"]): unknown =>
        (mcpFailure = span.spanData.mcp_data ? { effect } : undefined);
      const output = await watchingMcpCalls(send, onMcpFailure).catch((cause) => {
        const effect = cause instanceof ToolTimeoutError ? "unknown" : mcpFailure?.effect;
        throw effect ? new ToolError(messageOf(cause), { effect, cause }) : cause;
      });
      return { output, failure: mcpFailure ?? failure };
    },
    { data: { name: tool.name } },
  );
}

const FIXED_APPROVAL = String(
  makeTool({
    name: "sample",
    description: "",
    parameters: { type: "object", properties: {}, required: [], additionalProperties: false },
    execute() {},
  }).needsApproval,
);

/**
 * The flag, if it was given as a boolean. The SDK hides that in an async function, and the description, which marks the
 * tools that ask, cannot wait for it. Whatever is not recognised here is asked for each call.
 */
function fixedApprovalOf({ needsApproval }: Pick<FunctionTool<never>, "needsApproval">): boolean | undefined {
  if (String(needsApproval) !== FIXED_APPROVAL) return undefined;
  const [, flag] = /^Promise {\s+(true|false)\b/.exec(inspect(Reflect.apply(needsApproval, undefined, []))) ?? [];
  return flag ? flag === "true" : undefined;
}

/**
 * The arguments after the tool's own schema, with its transforms, as `needsApproval` expects them. The SDK keeps that
 * parser to itself, so it is given the call in a run that stops at the question.
 */
async function parse<Context>(tool: FunctionTool<Context>, toolCall: protocol.FunctionCallItem): Promise<unknown> {
  let parsed: unknown = JSON.parse(toolCall.arguments);
  async function needsApproval(_context: unknown, args: unknown): Promise<boolean> {
    parsed = args;
    return true;
  }
  const probe = { ...tool, name: toolCall.name, needsApproval, isEnabled: async () => true, deferLoading: false };
  const model = { getResponse: async () => ({ usage: new Usage(), output: [toolCall] }) } as never;
  const agent = new Agent<Context>({ name: "parse", model, tools: [{ ...probe, allowedCallers: undefined }] });
  await new Runner({ tracingDisabled: true }).run(agent, "", { maxTurns: 1 });
  return parsed;
}
