import { AsyncLocalStorage } from "node:async_hooks";
import type { ToolContext } from "@toolshape/schema-ast";

const current = new AsyncLocalStorage<ToolContext>();

/**
 * The signal, progress reporter and auth info of the call in hand, for a method that typia allows one parameter only.
 * Outside a call it is empty, so the class still works when it is called directly.
 */
export function getToolContext(): ToolContext {
  return current.getStore() ?? {};
}

export function withToolContext<Result>(context: ToolContext, run: () => Result): Result {
  return current.getStore() === context ? run() : current.run(context, run);
}
