import { UnauthorizedError } from "@modelcontextprotocol/client";
import { ToolError } from "@toolshape/schema-ast";
import { effectOf } from "@toolshape/schema-ast/internal";
import { httpStatusOf, rpcErrorOf, wasNotProcessed } from "../failure.ts";
import type { Call } from "./call.ts";

const HELD_UP =
  'whose time ran out in the queue. Calls that are not marked read-only go one at a time, unless the server\'s entry has "readOnlyTools" or "concurrency".';

export interface CallWording {
  /** Such as `The MCP server "db"`. */
  server: string;
  /** Such as `the call of "query"`. */
  call: string;
}

export function callLabel(toolName: string): string {
  return `the call of ${JSON.stringify(toolName)}`;
}

/** What a call that was begun rejects with: it says whether the call was never sent, was refused, or may have taken effect. */
export function callError(
  error: unknown,
  call: Call,
  wording: CallWording,
  describe: (error: unknown) => string,
): unknown {
  if (call.context.signal?.aborted) return call.context.signal.reason;
  if (ToolError.isInstance(error)) return error;
  const { server } = wording;
  if (call.hasTimedOut) {
    return new ToolError(`${server} did not answer ${wording.call} in time, so it was cancelled.`, {
      effect: "unknown",
    });
  }
  if ((wasNotProcessed(error) || error instanceof UnauthorizedError) && !call.hasArrived) {
    return new ToolError(`${server} did not get ${wording.call}: ${describe(error)}`, { effect: "none" });
  }

  const rpcError = rpcErrorOf(error);
  const data = rpcError?.data;
  const status = httpStatusOf(error);
  const isRefusal = effectOf(error, { status, rpcError }) === undefined;
  if (isRefusal && status !== undefined && !call.hasArrived)
    return new ToolError(`${server} refused ${wording.call}: ${describe(error)}`, { data });
  if (isRefusal && status === undefined) return new ToolError(rpcError?.message, { data, cause: error });
  const task = call.taskId === undefined ? "" : ` (task ${JSON.stringify(call.taskId)})`;
  const message = `${server} failed during ${wording.call}${task}, which was not repeated: ${describe(error)}`;
  return new ToolError(message, { effect: "unknown", data });
}

/** For a call that was aborted before its first request. */
export function cancelledError({ server, call }: CallWording, { reason }: AbortSignal, wasHeldUp = false): ToolError {
  const why = wasHeldUp ? HELD_UP : "which was cancelled first.";
  return new ToolError(`${server} was not sent ${call}, ${why}`, { effect: "none", cause: reason });
}
