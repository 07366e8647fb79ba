import type { ToolAuth } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import type { KeptValues } from "../kept-values.ts";
import { type Call, KEEP, RECALL } from "../runtime/wire/protocol.ts";
import type { Replies } from "./replies.ts";

export function isStoreCall(call: Call): boolean {
  return call[1] === KEEP || call[1] === RECALL;
}

/** Answers a script's `keepValue` or `recallValue`. It never rejects. */
export async function answerStoreCall(
  [id, operation, value, marks]: Call,
  kept: KeptValues,
  auth: ToolAuth | undefined,
  replies: Replies,
): Promise<void> {
  try {
    if (operation === RECALL) return replies.resolve(id, await kept.recall(value, auth));
    const handle = await kept.keep({ json: JSON.stringify(value), marks }, { auth });
    replies.resolve(id, { json: JSON.stringify(handle) });
  } catch (error) {
    replies.reject(id, "runtime_error", { message: messageOf(error) });
  }
}
