import {
  type AuthorizationServerMetadata,
  discoverAuthorizationServerMetadata,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type OAuthServerInfo,
} from "@modelcontextprotocol/client";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { oauthFetch } from "./client.ts";
import type { Challenge, Grant } from "./credentials.ts";
import { isKnownPair } from "./providers.ts";

export function challengeOf(response: Response): Challenge {
  const { scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
  return { scope, resourceMetadataUrl: resourceMetadataUrl?.href, isStepUp: response.status === 403 };
}

/** What a server says of its issuer. `trustedIssuer` decides whether to believe it. */
export function discover(
  server: RemoteServerConfig,
  { resourceMetadataUrl }: Challenge,
  signal?: AbortSignal,
): Promise<OAuthServerInfo> {
  return discoverOAuthServerInfo(addressOf(server), {
    resourceMetadataUrl: resourceMetadataUrl === undefined ? undefined : new URL(resourceMetadataUrl),
    fetchFn: oauthFetch(server, signal),
    skipIssuerMetadataValidation: true,
  });
}

export function publishesMetadata({ resourceMetadata, authorizationServerMetadata }: OAuthServerInfo): boolean {
  return Boolean(resourceMetadata ?? authorizationServerMetadata);
}

/**
 * The server names its issuer, so it could send a configured secret anywhere. The secret therefore goes only to
 * `oauth.issuer`, or else to the issuer that first accepted it.
 */
export async function trustedIssuer(
  found: OAuthServerInfo,
  server: RemoteServerConfig,
  earlier: Grant | undefined,
  signal?: AbortSignal,
): Promise<Pick<Grant, "issuer" | "metadata">> {
  const { authorizationServerUrl: named, authorizationServerMetadata: metadata } = found;
  const { issuer: pinned, clientSecret, privateKey } = server.oauth ?? {};
  const hasSecret = Boolean(clientSecret ?? privateKey);
  const issuer = metadata?.issuer ?? named;
  // RFC 8414 wants the issuer that was named. A server of March 2025 names none, so any on its own origin will do.
  const isAsNamed =
    isKnownPair(named, issuer) || isSameAddress(named, found.resourceMetadata ? issuer : originOf(issuer));
  const expected = pinned ?? (hasSecret ? earlier?.issuer : undefined);
  const names = isKnownPair(named, issuer) ? [issuer, named] : [issuer];
  const remedy = `If that is right, set "oauth.issuer" to ${JSON.stringify(issuer)}`;
  if (expected !== undefined && !names.some((name) => isSameAddress(name, expected))) {
    throw new Error(`its issuer is ${issuer}, not ${expected}. ${remedy}`);
  }
  if (isAsNamed || !metadata) return { issuer, metadata };
  if (pinned === undefined)
    throw new Error(`Issuer mismatch: the metadata of ${named} names another issuer. ${remedy}`);

  // Anyone's metadata can claim the pinned issuer. So a secret goes only to that issuer's origin, and a code also back
  // to the origin that gave it. For any other endpoints, the issuer has to speak for itself.
  const origins = [issuer, ...(hasSecret ? [] : [metadata.authorization_endpoint])].map(originOf);
  const endpoints = [metadata.token_endpoint, revocationEndpointOf(metadata) ?? issuer];
  if (endpoints.every((endpoint) => origins.includes(originOf(endpoint)))) return { issuer, metadata };
  const own = await discoverAuthorizationServerMetadata(issuer, { fetchFn: oauthFetch(server, signal) });
  if (own) return { issuer, metadata: own };
  throw new Error(`the metadata of ${named} has endpoints outside ${issuer}, which publishes none to confirm them`);
}

export function revocationEndpointOf(metadata: AuthorizationServerMetadata | undefined): string | undefined {
  const endpoint = metadata && "revocation_endpoint" in metadata ? metadata.revocation_endpoint : undefined;
  return typeof endpoint === "string" ? endpoint : undefined;
}

/** Without a user name and password, which `fetch` refuses. */
export function addressOf({ url }: RemoteServerConfig): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

function originOf(address: string): string {
  return URL.parse(address)?.origin ?? address;
}

function isSameAddress(a: string, b: string): boolean {
  return a.replace(/\/$/, "") === b.replace(/\/$/, "");
}
