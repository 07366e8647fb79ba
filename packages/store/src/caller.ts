import { createHash } from "node:crypto";

/** What matters here of MCP's `AuthInfo`: a token that has been verified, and what is known of it. */
export interface Auth {
  token?: string;
  clientId?: string;
  extra?: Record<string, unknown>;
}

/** The caller where nobody signs in. */
export const LOCAL = "local";
/** The caller of what belongs to no one caller. */
export const EVERYONE = "*";

const USER_CLAIMS = ["sub", "subject", "userId", "user_id"];

/**
 * An opaque name for one user of one client, which stays the same when their token is renewed. Where nothing names the
 * user, each token is a caller of its own: the client's id alone would give all of its users one another's records.
 */
export function callerOf(auth?: Auth): string {
  if (!auth) return LOCAL;
  const user = userClaimOf(auth);
  const identity = user === undefined ? { token: auth.token || auth.extra } : { issuer: claimsOf(auth).iss, user };
  return createHash("sha256")
    .update(JSON.stringify({ client: auth.clientId, ...identity }))
    .digest("base64url");
}

/** How a person would know the caller, if anything names them. */
export function userOf(auth?: Auth): string | undefined {
  return auth && userClaimOf(auth)?.toString();
}

/** Many issuers' subjects are random ids. People know each other by this. */
export function userNameOf(auth?: Auth): string | undefined {
  const { email, preferred_username, upn } = auth ? claimsOf(auth) : ({} as Record<string, unknown>);
  return [email, preferred_username, upn].find((name): name is string => typeof name === "string" && name !== "");
}

function userClaimOf(auth: Auth): unknown {
  const claims = claimsOf(auth);
  return USER_CLAIMS.map((name) => claims[name]).find((value) => value != null && value !== "");
}

/** Those of the token, if it is a JWT, and what its verifier has put in `extra`. */
export function claimsOf({ token = "", extra }: Auth): Record<string, unknown> {
  const [, payload] = /^eyJ[\w-]+\.([\w-]+)\.[\w-]+$/.exec(token) ?? [];
  try {
    return { ...(payload && JSON.parse(Buffer.from(payload, "base64url").toString())), ...extra };
  } catch {
    return { ...extra };
  }
}
