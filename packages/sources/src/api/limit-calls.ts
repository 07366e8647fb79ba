import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { LONGEST_TIMER } from "@toolshape/schema-ast/internal";
import PQueue from "p-queue";

/** Gives an API's calls the `concurrency` and the `callTimeout` of its entry. */
export class CallLimits {
  private readonly queue = new PQueue();

  /** @param toolInTurn throws if the call may no longer be made. */
  async run(
    { concurrency, callTimeout }: OpenApiConfig,
    toolInTurn: () => Tool,
    args: unknown,
    context: ToolContext,
  ): Promise<unknown> {
    if (concurrency === undefined) return executeWithin(callTimeout, toolInTurn(), args, context);
    this.queue.concurrency = concurrency;
    let isInTurn = false;
    const send = (): Promise<unknown> => {
      isInTurn = true;
      return executeWithin(callTimeout, toolInTurn(), args, context);
    };
    return this.queue.add(send, { signal: context.signal }).catch((error: unknown) => {
      throw isInTurn
        ? error
        : new ToolError("The call was given up before its turn.", { effect: "none", cause: error });
    });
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
