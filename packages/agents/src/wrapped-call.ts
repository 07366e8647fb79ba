import { isDeepStrictEqual } from "node:util";
import { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";

export type Send = (args: unknown) => Promise<unknown>;

/**
 * A call within an application's hooks or middleware, which may catch, retry, give up or throw. Whatever they do, a
 * failure has the effect of what was really sent, and a write that may have taken effect is not sent again.
 */
export async function wrappedCall(
  tool: Tool,
  context: ToolContext | undefined,
  wrapper: (send: Send) => Promise<unknown>,
): Promise<unknown> {
  const isRepeatable = tool.annotations?.readOnlyHint || tool.annotations?.idempotentHint;
  /** What a failure of the whole would mean for each attempt. One that succeeded stays `"unknown"`. */
  const effects: ToolError["effect"][] = [];
  /** The writes that are under way or whose answer was lost, with their arguments. */
  const unanswered = new Map<Promise<unknown>, unknown>();
  let isOver = false;

  const execute: Send = async (args) => tool.execute(args, context);
  const send: Send = async (args) => {
    if (isOver || context?.signal?.aborted) {
      throw new ToolError("The script is no longer waiting for this call.", { effect: "none" });
    }
    for (const [earlier, sent] of unanswered) if (isDeepStrictEqual(sent, args)) return earlier;
    const index = effects.push("unknown") - 1;
    const answer = execute(args);
    if (!isRepeatable) unanswered.set(answer, args);
    try {
      await answer;
    } catch (error) {
      effects[index] = effectOf(error);
      if (effects[index] === "unknown") throw error;
    }
    unanswered.delete(answer);
    return answer;
  };

  try {
    return await wrapper(send);
  } catch (cause) {
    const effect = effects.includes("unknown") ? "unknown" : effects.includes(undefined) ? undefined : "none";
    throw effect === effectOf(cause) ? cause : new ToolError(messageOf(cause), { effect, cause });
  } finally {
    isOver = true;
  }
}

function effectOf(error: unknown): ToolError["effect"] {
  return ToolError.isInstance(error) ? error.effect : undefined;
}
