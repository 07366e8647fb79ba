// What the error of a request tells about its fate.
import { ProtocolError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { isObject, neverConnected, rootCause, tryParseJson } from "@toolshape/schema-ast/internal";

/** A message that the server cannot have acted on, because its process or its session was gone. */
export class UndeliveredError extends Error {}

/** The `data` of the error response that a transport makes up for a request that will get no usable answer. */
export const NO_ANSWER = Symbol("no answer");

/** The SDK's own error for a status leaves out the headers. */
export class HttpError extends SdkHttpError {
  readonly headers: Headers;
  /** Where a redirect leads. */
  readonly location: URL | null;

  constructor({ status, statusText, headers, url }: Response, text: string) {
    super(SdkErrorCode.ClientHttpNotImplemented, `HTTP ${status}`, { status, statusText, text });
    this.headers = headers;
    this.location = headers.has("location") ? URL.parse(`${headers.get("location")}`, url) : null;
  }
}

interface RpcError {
  code: unknown;
  message: string;
  data?: unknown;
}

/** The JSON-RPC error that the server sent: as either SDK throws it, or in the body of an HTTP error. */
export function rpcErrorOf(error: unknown): RpcError | undefined {
  if (error instanceof SdkHttpError) return rpcErrorIn(String(error.data.text));
  if (!(error instanceof ProtocolError || (error instanceof Error && error.name === "McpError"))) return undefined;
  const { code, message, data } = error as ProtocolError;
  return data === NO_ANSWER ? undefined : { code, message: message.replace(/^(MCP error -?\d+: )+/, ""), data };
}

function rpcErrorIn(body: string): RpcError | undefined {
  const { error } = Object(tryParseJson(body));
  return isObject(error) && typeof error.message === "string" ? (error as unknown as RpcError) : undefined;
}

export function httpStatusOf(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  // The errors of SSE, and of the 1.x SDK's Streamable HTTP.
  const isOfHttp = error instanceof Error && /^(SSE|Streamable HTTP) error/.test(error.message) && "code" in error;
  return isOfHttp && typeof error.code === "number" ? error.code : undefined;
}

/** Whether it is certain that the server did not act on a request, so that it may be sent again. */
export function wasNotProcessed(error: unknown): boolean {
  return error instanceof UndeliveredError || neverConnected(error);
}

/** How long the server asked to be left alone, in milliseconds. */
export function retryAfterOf(error: unknown): number | undefined {
  const value = (rootCause(error) as Partial<HttpError> | undefined)?.headers?.get("retry-after");
  if (!value) return undefined;
  const delay = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return delay >= 0 ? delay : undefined;
}
