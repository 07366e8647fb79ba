import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { type Auth, callerOf, type Store } from "@toolshape/store";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { credentialsIn, type Grant } from "./credentials.ts";
import { revocationEndpointOf } from "./discovery.ts";
import { postAsClient } from "./token-request.ts";

export interface LogoutResult {
  wasSignedIn: boolean;
  /** The issuer confirmed that it has revoked the sign-in. The tokens leave the store either way. */
  isRevoked: boolean;
}

/** Deletes what is stored for a server, and asks its issuer to revoke the tokens. */
export async function logout(
  server: RemoteServerConfig,
  options: { store: Store; auth?: Auth },
): Promise<LogoutResult> {
  assertKnownOptions("logout", options, { store: true, auth: true });
  const { store, auth } = options;
  const credentials = credentialsIn(store, server, callerOf(auth));
  await credentials.challenge.delete();
  if (!(await credentials.grant.get())) return { wasSignedIn: false, isRevoked: false };
  // Under the lock, or a refresh in flight would store its tokens afterwards.
  const grant = await credentials.exclusively(async () => {
    const latest = await credentials.grant.get();
    await credentials.grant.delete();
    return latest;
  });
  if (!grant?.tokens) return { wasSignedIn: false, isRevoked: false };

  const { access, refresh } = grant.tokens;
  const tryToRevoke = (token: string, kind: string): Promise<boolean> =>
    revoke(server, grant, token, kind).catch(() => false);
  // Many issuers cannot revoke an access token, which soon expires. The refresh token is the sign-in.
  const [isAccessRevoked, isRefreshRevoked] = await Promise.all([
    tryToRevoke(access, "access_token"),
    refresh === undefined ? undefined : tryToRevoke(refresh, "refresh_token"),
  ]);
  return { wasSignedIn: true, isRevoked: isRefreshRevoked ?? isAccessRevoked };
}

/** RFC 7009, which the SDK does not have. */
async function revoke(server: RemoteServerConfig, grant: Grant, token: string, kind: string): Promise<boolean> {
  const endpoint = revocationEndpointOf(grant.metadata);
  if (!endpoint) return false;
  return (await postAsClient(server, grant, endpoint, { token, token_type_hint: kind })).status < 300;
}
