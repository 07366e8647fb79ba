import { onAbort } from "@toolshape/mcp/internal";

export function untilAborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => onAbort(signal, () => resolve(undefined)));
}

/** A reason to abort with where nobody reads it. Without one, Node makes an error with a stack trace. */
export const OVER = "over";
