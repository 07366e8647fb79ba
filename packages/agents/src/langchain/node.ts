// What keeps an answer with its own question, in a node of a graph that has a checkpointer.
import { getConfig, type LangGraphRunnableConfig, task } from "@langchain/langgraph";
import { type Step, TOOL_NAME } from "../binding.ts";

/** LangGraph's notes on the running node or task, with the answers that `interrupt()` hands out. */
function scratchpadOf({ configurable }: LangGraphRunnableConfig): { nullResume?: unknown } {
  return configurable?.__pregel_scratchpad;
}

const latestScripts = new WeakMap<object, Promise<Step>>();

/** The scripts of one node take turns, so that their questions always come in one order. One that asks stops the rest. */
export function inTurn(config: LangGraphRunnableConfig, converse: () => Promise<Step>): Promise<Step> {
  const node = scratchpadOf(config);
  const script = Promise.resolve(latestScripts.get(node)).then(converse);
  latestScripts.set(node, script);
  return script.finally(() => latestScripts.get(node) === script && latestScripts.delete(node));
}

export async function asTask<Call extends { config: LangGraphRunnableConfig }>(
  call: Call,
  work: (call: Call) => Promise<Step>,
): Promise<Step> {
  return task(TOOL_NAME, () => {
    const own = getConfig();
    // A tool that calls `interrupt()` must not be handed the answer to another question.
    scratchpadOf(own).nullResume = undefined;
    return work({ ...call, config: { ...call.config, configurable: own.configurable } });
  })();
}
