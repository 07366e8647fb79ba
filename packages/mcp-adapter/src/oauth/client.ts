// toolshape as a client of an authorization server.
import { type FetchLike, OAuthError } from "@modelcontextprotocol/client";
import { maskFailure, messageOf, rootCause } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import type { RemoteServerConfig } from "../config/server-config.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const MAX_REASON_LENGTH = 300;

/** Requests with a time limit. The entry's headers go to its own origin alone, where a proxy may want them. */
export function oauthFetch(server: RemoteServerConfig, signal?: AbortSignal): FetchLike {
  return (url, init) => {
    const headers = new Headers(new URL(url).origin === new URL(server.url).origin ? server.headers : {});
    headers.delete("authorization");
    for (const [name, value] of new Headers(init?.headers)) headers.set(name, value);
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    return fetch(url, { ...init, headers, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
  };
}

/** One short line without the secrets, which an authorization server may quote. */
export function describeOAuthError(error: unknown): string {
  return maskFailure(reasonOf(rootCause(error)))
    .replace(/\s+/g, " ")
    .slice(0, MAX_REASON_LENGTH)
    .replace(/[.: ]+$/, "");
}

function reasonOf(error: unknown): string {
  if (error instanceof OAuthError && error.message !== error.code) return `${error.code}: ${error.message}`;
  // The parser's own message quotes the answer, which may hold a token.
  if (error instanceof SyntaxError) return "its issuer's answer is not JSON";
  if (!(error instanceof z.core.$ZodError)) return messageOf(error);
  return `its issuer's answer lacks a valid ${error.issues.map(({ path }) => path.join(".")).join(", ")}`;
}
