// What a failure tells about its request, for every adapter.
import { isObject } from "../json.ts";

/** A lookup, a connection or a TLS handshake that failed. Node, undici and Bun each have their own codes. */
const CONNECT_FAILURE =
  /^(ECONNREFUSED|ConnectionRefused|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_SSL_WRONG_VERSION_NUMBER)$|CERT|^UNABLE_TO_/;

/** How a proxy, or a client in place of its server, says in JSON-RPC that no answer came. */
const LOST_ANSWER_CODES = [-32_000, -32_001, -32_603, 408];
const LOST_ANSWER = /timed out|timeout( exceeded)?\W*$|connection closed|stream ended/i;

interface Answer {
  status?: number;
  rpcError?: { code: unknown; message: string };
}

/** The `effect` of a request that failed with this error, after this much of an answer. It is absent for a refusal. */
export function effectOf(error: unknown, { status, rpcError }: Answer = {}): "none" | "unknown" | undefined {
  if (status === undefined && !rpcError) return neverConnected(error) ? "none" : "unknown";
  const isLost = rpcError && LOST_ANSWER_CODES.includes(rpcError.code as number) && LOST_ANSWER.test(rpcError.message);
  return isLost || (status !== undefined && !isRefusalStatus(status)) ? "unknown" : undefined;
}

/** Whether the error of a `fetch`, or one that wraps it, proves that no byte of the request was sent. */
export function neverConnected(error: unknown): boolean {
  // One error for each address of a host.
  if (error instanceof AggregateError && error.errors.length > 0) return error.errors.every(neverConnected);
  if (!isObject(error)) return false;
  if (error.syscall === "connect" || error.syscall === "getaddrinfo") return true;
  // fetch has no code for a port that it refuses to use. A server's own error may have the same words.
  if (error instanceof TypeError && Object(error.cause).message === "bad port") return true;
  return CONNECT_FAILURE.test(String(error.code)) || neverConnected(error.cause);
}

/**
 * Whether an HTTP status shows that a request was not carried out. A 500 can follow half a write. 408, 502, 503 and 504
 * may come from a proxy while the server behind it goes on. 302 and 303 may follow a request that was carried out.
 */
function isRefusalStatus(status: number): boolean {
  return status >= 300 && status < 500 && ![302, 303, 408].includes(status);
}

/** `fetch` says only "fetch failed", and keeps the reason some levels down. */
export function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}
