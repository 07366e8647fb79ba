// An MCP call that is not read-only runs alone. A tool set does not say which server a tool belongs to, so all of its
// MCP tools share one queue.
import { setTimeout as sleep } from "node:timers/promises";
import { type ToolContext, ToolError } from "@toolshape/schema-ast";
import { CANCELLED_WRITE_MS, type KeepTurn, type TurnQueue, unlessAborted } from "@toolshape/schema-ast/internal";
import type { AiTool } from "./sdk-types.ts";

type Call = { isReadOnly: boolean } & Pick<ToolContext, "signal" | "runId">;
type InTurn = (call: Call, send: () => Promise<unknown>) => Promise<unknown>;

/** A chat server builds a new set for each request, often from the same tools. Each also stays in its first set's queue. */
const firstQueues = new WeakMap<AiTool, TurnQueue>();

/** Adds a tool to its set's queue, and gives the function through which its calls are sent. */
export function joinQueue(tool: AiTool, ofSet: TurnQueue): InTurn {
  const first = firstQueues.get(tool) ?? ofSet;
  firstQueues.set(tool, first);
  return ({ isReadOnly, signal, runId }, send) => {
    const turn = { isExclusive: !isReadOnly, owner: runId, signal, cancelled };
    const work = (...keeps: KeepTurn[]): Promise<unknown> =>
      unlessAborted(send(), signal).finally(() => {
        // The server is not told of an abort, and goes on.
        if (signal?.aborted && !isReadOnly)
          for (const keep of keeps) keep(sleep(CANCELLED_WRITE_MS, undefined, { ref: false }));
      });
    // The newer queue is always entered first, so two sets never wait for each other.
    return ofSet.run(turn, first === ofSet ? work : (keep) => first.run(turn, (keepFirst) => work(keep, keepFirst)));
  };
}

function cancelled(wasHeldUp: boolean): ToolError {
  const why = wasHeldUp
    ? "Its time ran out in the queue, where calls that are not marked read-only go one at a time."
    : "It was cancelled first.";
  return new ToolError(`The call was not sent. ${why}`, { effect: "none" });
}
