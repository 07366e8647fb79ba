// biome-ignore-all lint/suspicious/noExplicitAny: langchain's own types must fit, and that package is not needed here
// LangChain keeps approvals and guardrails in an agent's middleware, which sees only the code tool. So they are given here too.
import type { StructuredToolInterface } from "@langchain/core/tools";
import type { Tool } from "@toolshape/sandbox";

export interface Safeguards {
  /** Which tools need approval inside a script, as `humanInTheLoopMiddleware` takes it. */
  interruptOn?: Record<string, boolean | { allowedDecisions?: string[]; when?(request: any): unknown }>;
  /** The `wrapToolCall` of each runs around every call that a script makes of a LangChain tool. */
  middleware?: readonly { name: string; wrapToolCall?(request: any, handler: any): any }[];
}

/** Throws for a safeguard that would silently guard nothing. */
export function assertSafeguards(
  { interruptOn = {}, middleware = [] }: Safeguards,
  tools: readonly (Tool | StructuredToolInterface)[],
): void {
  for (const name of Object.keys(interruptOn)) {
    if (Object.values(tools).some((tool) => tool.name === name && "invoke" in tool)) continue;
    throw new TypeError(`interruptOn names ${name}, which is none of these LangChain tools. For others, use rules.`);
  }
  for (const { name, wrapToolCall } of middleware) {
    if (name === "HumanInTheLoopMiddleware") throw new TypeError(`Instead of ${name}, pass its interruptOn.`);
    if (!wrapToolCall) throw new TypeError(`${name} has no wrapToolCall, so it cannot see the calls of a script.`);
  }
}
