import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import type { Tool } from "@toolshape/sandbox";
import type { ModelAnswer } from "@toolshape/sandbox/internal";
import {
  bind,
  type Decisions,
  forAll,
  PARAMETERS,
  type Pause,
  type CodeToolsOptions as SharedOptions,
  type Step,
  TOOL_NAME,
} from "../binding.ts";
import { toContent } from "./contents.ts";
import { asTask, inTurn, keyInNode } from "./node.ts";
import { assertSafeguards, type Safeguards, withSafeguards } from "./safeguards.ts";
import { fromStructuredTool, type OuterCall } from "./structured-tool.ts";

export interface CodeToolsOptions<Context> extends SharedOptions<Context>, Safeguards {}

/** Tools for `createAgent` or a `ToolNode`, with which a model runs scripts against all of these. */
export function createCodeTools<Context = unknown>(
  tools: readonly (Tool | StructuredToolInterface)[],
  { interruptOn, middleware, ...options }: CodeToolsOptions<Context> = {},
): StructuredToolInterface[] {
  const safeguards = { interruptOn, middleware };
  const guard = (each: Tool, outer: () => OuterCall<Context>): Tool => withSafeguards(each, safeguards, outer);
  const binding = bind(tools, { name: "langchain", convert: fromStructuredTool<Context>, guard }, options);
  assertSafeguards(safeguards, tools);

  // A node runs again from its start for each answer, and answers are matched to questions by their order. So each
  // stretch of a script is a task, which LangGraph remembers and does not repeat.
  async function converse(code: string, call: OuterCall<Context>): Promise<Step> {
    let step = await asTask(call, (inTask) => binding.start(code, inTask));
    while (step.pause) {
      const { pause } = step;
      const decisions = decisionsOf(pause, interrupt(requestOf(pause)));
      step = await asTask(call, (inTask) => binding.resume(pause, decisions, inTask));
    }
    return step;
  }

  async function execute({ code }: { code: string }, config: OuterCall<Context>["config"]): Promise<unknown> {
    const canPause = Boolean(config.configurable?.__pregel_checkpointer);
    const retryKey = keyInNode(config, config.toolCall?.id, code);
    const call = { context: config.context as Context, signal: config.signal, canPause, retryKey, config };
    const { answer } = await (canPause ? inTurn(config, () => converse(code, call)) : binding.start(code, call));
    return toContent(answer as ModelAnswer);
  }

  return [tool(execute as never, { name: TOOL_NAME, description: binding.description, schema: PARAMETERS as never })];
}

/** As `humanInTheLoopMiddleware` asks, so that whatever answers that can answer this. */
function requestOf({ code, calls }: Pause): object {
  const names = new Set(calls.map(({ spelling }) => spelling));
  return {
    actionRequests: calls.map(({ spelling: name, args, why }) => ({
      name,
      args,
      description: why?.reason ?? `A script wants to call ${name}.`,
    })),
    reviewConfigs: [...names].map((actionName) => ({ actionName, allowedDecisions: ["approve", "reject"] })),
    code,
  };
}

/** An answer in any other form is refused, and approves nothing. */
function decisionsOf(pause: Pause, answer: unknown): Decisions {
  const { calls } = pause;
  const { decisions } = Object(answer);
  if (!Array.isArray(decisions) || decisions.length !== calls.length) {
    return forAll(pause, `the answer must be { decisions }, with one for each of the ${calls.length} calls.`);
  }
  return Object.fromEntries(
    calls.map(({ id }, index) => [
      id,
      decisions[index]?.type === "approve" || String(decisions[index]?.message ?? "") || false,
    ]),
  );
}
