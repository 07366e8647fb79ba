import type { ToolProgress } from "@toolshape/schema-ast";
import { qualifiedName, type ToolName } from "../tool-calls.ts";

/** Passes on the progress of a script's calls as one series, which MCP requires to grow. */
export function mergeProgress(send: (update: ToolProgress) => void): (update: ToolName & ToolProgress) => void {
  let last = Number.NEGATIVE_INFINITY;
  return ({ progress, total, message, ...tool }) => {
    const grows = progress > last;
    last = grows ? progress : last + 1;
    const step = message ?? (total === undefined ? progress : `${progress} of ${total}`);
    send({ progress: last, total: grows ? total : undefined, message: `${qualifiedName(tool)}: ${step}` });
  };
}
