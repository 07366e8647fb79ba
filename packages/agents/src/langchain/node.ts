// A node of a graph runs again for each retry and each answer. This keeps its scripts from repeats, and its answers in order.
import { getConfig, type LangGraphRunnableConfig, task } from "@langchain/langgraph";
import { type Step, TOOL_NAME } from "../binding.ts";

/** LangGraph's notes on the running node or task, with the answers that `interrupt()` hands out. */
function scratchpadOf({ configurable }: LangGraphRunnableConfig): { nullResume?: unknown } {
  return configurable?.__pregel_scratchpad;
}

/** For each node: its attempt, and how often that has run each script. */
const attempts = new WeakMap<object, { number: number | undefined; counts: Map<string, number> }>();

/** The same in each attempt at a node. A call without an id is known by how many equal ones came before it. */
export function keyInNode(
  config: LangGraphRunnableConfig,
  callId: string | undefined,
  code: string,
): string | undefined {
  const { configurable, executionInfo } = config;
  const node = scratchpadOf(config);
  if (!node) return undefined;
  const last = attempts.get(node);
  const number = executionInfo?.nodeAttempt;
  const counts = last && last.number === number ? last.counts : new Map<string, number>();
  attempts.set(node, { number, counts });
  if (!callId) counts.set(code, (counts.get(code) ?? 0) + 1);
  return `${configurable?.checkpoint_ns} ${callId || counts.get(code)} ${code}`;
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
