import type { Tool } from "@toolshape/schema-ast";
import { canonicalJson } from "@toolshape/schema-ast/internal";
import type { ToolCall } from "../types.ts";

type Identity = Pick<ToolCall, "name" | "namespace" | "args">;

/** The calls of a run whose effect is unknown. To send one of them again could make its write twice. */
export class UnknownCalls {
  private readonly keys = new Set<string>();

  note(call: ToolCall): void {
    if (call.status === "unknown") this.keys.add(keyOf(call));
  }

  /** Gives an error if the call repeats one of them, and that may do harm. */
  refusalOfRepeat({ annotations }: Tool, call: Identity): Error | undefined {
    if (this.keys.size === 0 || annotations?.readOnlyHint || annotations?.idempotentHint) return undefined;
    if (!this.keys.has(keyOf(call))) return undefined;
    return new Error(
      "This call was not sent again. The same call was sent earlier in this run and may have taken effect. " +
        "Read the current state to find out.",
    );
  }
}

function keyOf({ name, namespace, args }: Identity): string {
  return canonicalJson([namespace, name, args]);
}
