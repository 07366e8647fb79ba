import { withEffect } from "@toolshape/sandbox/internal";
import { ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";

/**
 * What a call fails with, when its framework's MCP tool has thrown. Only the server's refusal shows that it was not made:
 * even a refused connection may be that of a later step, such as the framework's polling for a task.
 * @param reason is the error of the MCP client, if the framework has kept it.
 */
export function mcpFailure(thrown: unknown, reason: unknown): unknown {
  return withEffect(reason).effect ? new ToolError(messageOf(thrown), { effect: "unknown", cause: thrown }) : thrown;
}
