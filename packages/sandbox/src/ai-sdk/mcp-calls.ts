// What `@ai-sdk/mcp` leaves to its caller.
import { ToolError } from "@toolshape/schema-ast";
import {
  effectOf,
  isObject,
  mayHaveLostDigits,
  messageOf,
  withExactIntegers,
  withRawIntegers,
} from "@toolshape/schema-ast/internal";

/** The client writes arguments with `JSON.stringify`, which takes a long integer only as raw JSON. */
export function toClientInput(input: unknown): unknown {
  return withRawIntegers(input, (integer) => {
    throw new ToolError(`@ai-sdk/mcp needs Node 22 or later to send the integer ${integer}.`, { effect: "none" });
  });
}

/** A result or a value of the client's, with the digits that it has rounded. Throws if they cannot be restored. */
export function withExactDigits(value: unknown): unknown {
  const advice = "Connect with connectMcpServers of @toolshape/mcp-adapter, which keeps integers of any size.";
  if (isMcpResult(value) && "structuredContent" in value) return withExactIntegers(value, advice);
  return withExactIntegers({ structuredContent: value }, advice).structuredContent;
}

export function isMcpResult(value: unknown): value is Record<string, unknown> {
  return isObject(value) && Array.isArray(value.content);
}

/** Only an error that the server sent shows that the call was refused. After any other, a call that left may have taken effect. */
export function withEffect(error: unknown): ToolError {
  const { code, statusCode, status = statusCode, data } = Object(error);
  const isRpcError = typeof code === "number" && !(error instanceof DOMException);
  const rpcError = isRpcError ? { code, message: messageOf(error) } : undefined;
  const effect = effectOf(error, { status, rpcError });
  return new ToolError(messageOf(error), { effect, data: mayHaveLostDigits(data) ? undefined : data, cause: error });
}
