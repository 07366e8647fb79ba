import {
  type Agent,
  type Tool as AgentsTool,
  defineToolInputGuardrail,
  type FunctionTool,
  type RunContext,
  ToolGuardrailFunctionOutputFactory,
} from "@openai/agents";
import type { Tool } from "@toolshape/sandbox";
import { tryParseJson } from "@toolshape/schema-ast/internal";
import {
  bind,
  type CodeToolsOptions,
  type Decisions,
  PARAMETERS,
  type Pause,
  type Step,
  TOOL_NAME,
} from "../binding.ts";
import { createAsker } from "./asker.ts";
import { fromFunctionTool, type OuterCall } from "./function-tool.ts";
import { toOutput } from "./outputs.ts";

export type { CodeToolsOptions };

/** Tools for an `Agent`, with which its model runs scripts against all of these. */
export function createCodeTools<Context = unknown>(
  tools: readonly (Tool | AgentsTool<Context>)[],
  options: CodeToolsOptions<Context> = {},
): FunctionTool<Context>[] {
  const binding = bind(tools, { name: "openai-agents", convert: fromFunctionTool<Context> }, options);
  const { codeTool, ask } = createAsker<Context>(binding.spellings);

  // The tools' guardrails want the agent, which the SDK tells only to a guardrail.
  const agents = new WeakMap<object, Agent>();
  const noteAgent = defineToolInputGuardrail<Context>({
    name: "toolshape",
    async run({ toolCall, agent }) {
      agents.set(toolCall, agent);
      return ToolGuardrailFunctionOutputFactory.allow();
    },
  });

  const invoke: FunctionTool<Context>["invoke"] = async (runContext: RunContext<Context>, input, details = {}) => {
    const { toolCall, resumeState, signal } = details;
    const tripwire = new AbortController();
    const call: OuterCall<Context> = {
      context: runContext.context,
      signal: signal ? AbortSignal.any([signal, tripwire.signal]) : tripwire.signal,
      canPause: toolCall !== undefined,
      runContext,
      agent: (toolCall && agents.get(toolCall)) as Agent,
      trip: (error) => tripwire.abort(error),
    };
    let step: Step | undefined = resumeState ? undefined : await binding.start(codeOf(input), call);
    while (!step?.answer) {
      const answered = await ask(step?.pause, runContext, details);
      // The run is interrupted, and the SDK discards this output.
      if (!answered) return "";
      const { pause, decisions } = answered;
      step = await binding.resume(pause, step ? { ...decisions, ...refusalsFor(pause) } : decisions, call);
    }
    tripwire.signal.throwIfAborted();
    return toOutput(step.answer);
  };

  const { description } = binding;
  const fields = { name: TOOL_NAME, description, parameters: PARAMETERS, inputGuardrails: [noteAgent], invoke };
  return [Object.assign(codeTool, fields)];
}

/** After `alwaysApprove` the SDK answers at once, so a call that waits for a rule's approvers would be asked without end. */
function refusalsFor({ calls }: Pause): Decisions {
  return Object.fromEntries(calls.flatMap(({ id, why }) => (why?.approvers ? [[id, false]] : [])));
}

/** The sandbox tells the model if this is no string. */
function codeOf(input: string): string {
  return Object(tryParseJson(input)).code;
}
