import { ToolError } from "@toolshape/schema-ast";
import { maskFailure, messageOf, rootCause } from "@toolshape/schema-ast/internal";
import { isSafe } from "./endpoint.ts";
import { type Connection, exchange, type HttpRequest } from "./exchange.ts";
import { essenceOf } from "./media-types.ts";
import { interpret, readBytes } from "./response-body.ts";

const MAX_RESPONSE_MIB = 32;

/** A response, read. */
export interface Answer {
  status: number;
  statusText?: string;
  headers: Headers;
  value: unknown;
  /** The JSON text that `value` was parsed from. */
  text?: string;
  /** A write was answered with 303, and what that led to does not show whether it was made. */
  leavesWriteOpen?: boolean;
}

/**
 * Builds a request, sends it and reads the response. `label` names it in errors, since a URL may hold a key.
 * @throws a ToolError that says whether it may have taken effect, if there is no whole response.
 */
export async function send(
  label: string,
  build: () => HttpRequest | Promise<HttpRequest>,
  connection: Connection,
  callSignal: AbortSignal | undefined,
  rowsType?: string,
): Promise<Answer> {
  let request: HttpRequest;
  try {
    request = await build();
  } catch (error) {
    throw new ToolError(`${label} was not sent. ${maskFailure(messageOf(error))}`, { effect: "none" });
  }
  const signal = AbortSignal.any([request.init.signal, callSignal].filter((given) => given instanceof AbortSignal));
  const { response, followsWrite } = await exchange(
    label,
    { ...request, init: { ...request.init, signal } },
    connection,
  );
  const { ok, status, statusText, headers } = response;
  const bytes = await readBytes(response, MAX_RESPONSE_MIB).catch((error) => {
    // A failure's status says enough without its body.
    if (!ok) return Buffer.alloc(0);
    const message = `${label} answered ${status}, but the answer could not be read: ${maskFailure(messageOf(rootCause(error)))}`;
    throw new ToolError(message, { effect: isSafe(request.init.method ?? "GET") ? undefined : "unknown" });
  });
  const contentType = headers.get("content-type") ?? "";
  return {
    status,
    statusText,
    headers,
    ...(ok ? interpret(bytes, contentType, request.url, rowsType) : { value: bytes.toString() }),
    // A web page is as likely a login form as a receipt.
    leavesWriteOpen: followsWrite && (!ok || essenceOf(contentType) === "text/html"),
  };
}
