// toolshape as a client of an authorization server.
import { createPrivateKey } from "node:crypto";
import {
  type AddClientAuthentication,
  createPrivateKeyJwtAuth,
  type FetchLike,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
} from "@modelcontextprotocol/client";
import { messageOf, rootCause } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import type { OAuthConfig, RemoteServerConfig } from "../config/server-config.ts";
import type { Grant, Tokens } from "./credentials.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const MAX_RENEWAL_MARGIN_MS = 30_000;
const MAX_REASON_LENGTH = 300;
const ALGORITHM_BY_CURVE: Record<string, string> = { prime256v1: "ES256", secp384r1: "ES384", secp521r1: "ES512" };

export function configuredClient({
  clientId,
  clientSecret,
}: OAuthConfig = {}): OAuthClientInformationMixed | undefined {
  return clientId === undefined ? undefined : { client_id: clientId, client_secret: clientSecret };
}

export function clientOf(grant: Grant, { oauth }: RemoteServerConfig): OAuthClientInformationMixed {
  return (configuredClient(oauth) ?? grant.registeredClient) as OAuthClientInformationMixed;
}

/** `private_key_jwt`, for a client that has a key in place of a secret. */
export function keyAuthentication({ clientId, privateKey }: OAuthConfig = {}): AddClientAuthentication | undefined {
  if (clientId === undefined || privateKey === undefined) return undefined;
  const key = createPrivateKey(privateKey);
  return createPrivateKeyJwtAuth({
    issuer: clientId,
    subject: clientId,
    privateKey: key.export({ type: "pkcs8", format: "pem" }),
    alg: ALGORITHM_BY_CURVE[key.asymmetricKeyDetails?.namedCurve ?? ""] ?? "RS256",
  });
}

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

/** An answer without `scope` grants what was asked for. */
export function toTokens(answer: OAuthTokens, requestedScope: string | undefined): Tokens {
  const lifetimeMs = (answer.expires_in ?? 0) * 1000;
  return {
    access: answer.access_token,
    refresh: answer.refresh_token,
    scope: answer.scope ?? requestedScope,
    renewAt: lifetimeMs > 0 ? Date.now() + lifetimeMs - Math.min(lifetimeMs / 10, MAX_RENEWAL_MARGIN_MS) : undefined,
  };
}

/** One short line without the secrets, which an authorization server may quote. */
export function describeOAuthError(error: unknown, secrets: (string | undefined)[]): string {
  return secrets
    .reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, "***") : rest), reasonOf(rootCause(error)))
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
