import { ProtocolError } from "@modelcontextprotocol/server";
import { ToolError } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

/** Passes on a server's refusal under its own code, by which a client tells a missing resource from a failure. */
export function rethrowWithCode(error: unknown): never {
  if (!ToolError.isInstance(error) || !isObject(error.cause) || typeof error.cause.code !== "number") throw error;
  throw new ProtocolError(error.cause.code, error.message, error.data);
}
