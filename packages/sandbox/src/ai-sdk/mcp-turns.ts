// An MCP call that is not read-only runs alone. A tool set does not say which server a tool belongs to, so all of its
// MCP tools share one queue.
import { type ToolContext, ToolError } from "@toolshape/schema-ast";
import { type TurnQueue, unlessAborted } from "@toolshape/schema-ast/internal";
import type { AiTool } from "./sdk-types.ts";

type Call = { isReadOnly: boolean } & Pick<ToolContext, "signal">;
type InTurn = (call: Call, send: () => Promise<unknown>) => Promise<unknown>;

/** A chat server builds a new set for each request, often from the same tools. Each also stays in its first set's queue. */
const firstQueues = new WeakMap<AiTool, TurnQueue>();

/** Adds a tool to its set's queue, and gives the function through which its calls are sent. */
export function joinQueue(tool: AiTool, ofSet: TurnQueue): InTurn {
  const first = firstQueues.get(tool) ?? ofSet;
  firstQueues.set(tool, first);
  return ({ isReadOnly, signal }, send) => {
    const turn = { isExclusive: !isReadOnly, signal, cancelled };
    // An abort also frees the turn of a call that hangs.
    const work = (): Promise<unknown> => unlessAborted(send(), signal);
    // The newer queue is always entered first, so two sets never wait for each other.
    return ofSet.run(turn, first === ofSet ? work : () => first.run(turn, work));
  };
}

function cancelled(): ToolError {
  return new ToolError("The call was cancelled before it was sent.", { effect: "none" });
}
