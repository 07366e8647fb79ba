// biome-ignore-all lint/suspicious/noExplicitAny: langchain's own types must fit, and that package is not needed here
// LangChain keeps approvals and guardrails in an agent's middleware, which sees only the code tool. So they are given here too.
import { type ToolCall, ToolMessage } from "@langchain/core/messages";
import { stringifyJson, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { qualifiedName, withFields } from "@toolshape/schema-ast/internal";
import { asGiven } from "../parsed-arguments.ts";
import { type Send, wrappedCall } from "../wrapped-call.ts";
import { fromMessage } from "./contents.ts";
import { explain, type OuterCall, toolCallOf } from "./structured-tool.ts";

export interface Safeguards {
  /** Which tools need approval inside a script, as `humanInTheLoopMiddleware` takes it. */
  interruptOn?: Record<string, boolean | { allowedDecisions?: string[]; when?(request: any): unknown }>;
  /** The `wrapToolCall` of each runs around every call that a script makes. */
  middleware?: readonly { name: string; wrapToolCall?(request: any, handler: any): any }[];
}

type Request = { toolCall: ToolCall; state: unknown; runtime: object };
type Handler = (request: Request) => Promise<unknown>;

/** Throws for a safeguard that would silently guard nothing. */
export function assertSafeguards({ interruptOn = {}, middleware = [] }: Safeguards, tools: readonly object[]): void {
  const names = Object.values(tools).map((tool) => qualifiedName(Object(tool)));
  const unknown = Object.keys(interruptOn).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`interruptOn names ${unknown}, which is none of these tools.`);
  for (const { name, wrapToolCall } of middleware) {
    if (name === "HumanInTheLoopMiddleware") throw new TypeError(`Instead of ${name}, pass its interruptOn.`);
    if (!wrapToolCall) throw new TypeError(`${name} has no wrapToolCall, so it cannot see the calls of a script.`);
  }
}

export function withSafeguards(
  tool: Tool,
  { interruptOn = {}, middleware = [] }: Safeguards,
  outer: () => OuterCall<unknown>,
): Tool {
  const name = qualifiedName(tool);
  const approval = Object.hasOwn(interruptOn, name) && interruptOn[name];
  const { when, allowedDecisions = ["approve"] } = typeof approval === "object" ? approval : {};

  function requestOf(args: unknown): Request {
    const { config } = outer();
    return { toolCall: toolCallOf(name, args), state: config.state, runtime: config };
  }

  async function needsApproval(args: unknown): Promise<boolean> {
    const byItself = typeof tool.needsApproval === "function" ? await tool.needsApproval(args) : tool.needsApproval;
    if (when && !(await when(requestOf(args)))) return Boolean(byItself);
    if (!allowedDecisions.includes("approve")) throw new ToolError("its interruptOn does not let a user approve it.");
    return true;
  }

  async function throughMiddleware(args: object, execute: Send, attach: ToolContext["attach"]): Promise<unknown> {
    let wasSent = false;
    let sent: { value: unknown; content: string } | undefined;
    const send: Handler = async ({ toolCall }) => {
      wasSent = true;
      const value = await execute(toolCall.args);
      sent = { value, content: typeof value === "string" ? value : stringifyJson(value ?? null) };
      return new ToolMessage({ content: sent.content, name, tool_call_id: toolCall.id ?? "" });
    };
    const handle = middleware.reduceRight<Handler>(
      (next, each) => async (request) => each.wrapToolCall?.(request, next),
      send,
    );
    // The arguments are as the model gave them, since middleware may change them before the tool parses them.
    const message = await handle(requestOf(asGiven(args))).catch(explain);
    const isUnchanged =
      ToolMessage.isInstance(message) && message.status !== "error" && message.content === sent?.content;
    // Middleware that catches an error often words it as a message that has no status.
    return isUnchanged ? sent?.value : fromMessage(message, attach, wasSent && !sent);
  }

  const execute = (args: object, context?: ToolContext): Promise<unknown> =>
    wrappedCall(tool, context, (send) => throughMiddleware(args, send, context?.attach));

  const isFixed = !when && allowedDecisions.includes("approve") && typeof tool.needsApproval !== "function";
  return withFields(tool, {
    ...(approval && { needsApproval: isFixed || needsApproval }),
    ...(middleware.length > 0 && { execute }),
  });
}
