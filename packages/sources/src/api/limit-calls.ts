import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { LONGEST_TIMER, TurnQueue } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";

/** Gives an API's calls the `concurrency` and the `callTimeout` of its entry. */
export class CallLimits {
  private readonly queue = new TurnQueue();

  /** @param toolInTurn throws if the call may no longer be made. */
  async run(
    { concurrency, callTimeout }: OpenApiConfig,
    toolInTurn: () => Promise<Tool>,
    args: unknown,
    context: ToolContext,
  ): Promise<unknown> {
    if (concurrency === undefined) return executeWithin(callTimeout, await toolInTurn(), args, context);
    const { signal, auth } = context;
    const caller = callerOf(auth);
    const cancelled = (): Error =>
      new ToolError("The call was given up before its turn.", { effect: "none", cause: signal?.reason });
    this.queue.limit = concurrency;
    return this.queue.run({ isExclusive: false, owner: caller, caller, signal, cancelled }, async () =>
      executeWithin(callTimeout, await toolInTurn(), args, context),
    );
  }
}

async function executeWithin(
  timeout: number | undefined,
  tool: Tool,
  args: unknown,
  context: ToolContext,
): Promise<unknown> {
  if (timeout === undefined) return tool.execute(args, context);
  const deadline = AbortSignal.timeout(Math.min(Math.ceil(timeout), LONGEST_TIMER));
  try {
    return await tool.execute(args, { ...context, signal: AbortSignal.any([deadline, context.signal ?? deadline]) });
  } catch (error) {
    const wasNeverSent = ToolError.isInstance(error) && error.effect === "none";
    if (!deadline.aborted || wasNeverSent) throw error;
    throw new ToolError(`The API did not answer within ${timeout} ms.`, { effect: "unknown", cause: error });
  }
}
