// The ways to a new grant. None of them writes to the store, so one that fails leaves the stored grant as it was.
import {
  assertSecureTokenEndpoint,
  checkResourceAllowed,
  computeScopeUnion,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthServerInfo,
  RegistrationRejectedError,
  registerClient,
  resolveClientMetadata,
  startAuthorization,
  validateAuthorizationResponseIssuer,
  validateClientMetadataUrl,
} from "@modelcontextprotocol/client";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { oauthFetch } from "./client.ts";
import type { Grant } from "./credentials.ts";
import { addressOf, trustedIssuer } from "./discovery.ts";
import { isKnownPair, providerOf } from "./providers.ts";
import { clientOf, requestTokens } from "./token-request.ts";

/** These tie the redirect to this sign-in, or have keys of their own. */
const OWN_PARAMETER = /^(client_id|response_type|redirect_uri|state|code_challenge(_method)?|scope|resource)$/;

export interface GrantRequest {
  found: OAuthServerInfo;
  earlier: Grant | undefined;
  scope: string | undefined;
  signal?: AbortSignal;
}

/** A sign-in that waits for the user. It is JSON, so that another process can finish it, and must be kept secret. */
export interface PendingSignIn {
  /** Where to send the user. */
  url: string;
  redirectUri: string;
  codeVerifier: string;
  grant: Grant;
}

/** An issuer that will not register a client. */
export class NoClientError extends Error {}

export async function grantForMachine(server: RemoteServerConfig, request: GrantRequest): Promise<Grant> {
  const grant = await draftGrant(server, request);
  const parameters = { ...configuredParameters(server), grant_type: "client_credentials", scope: grant.askedScope };
  return { ...grant, tokens: await requestTokens(server, grant, parameters, request.signal) };
}

export async function beginSignIn(
  server: RemoteServerConfig,
  request: GrantRequest,
  { redirectUri, state }: { redirectUri: string; state: string },
): Promise<PendingSignIn> {
  const grant = await draftGrant(server, request);
  const { issuer, metadata, resource, askedScope } = grant;
  const parameters = { ...providerOf(metadata).authorizationParams, ...configuredParameters(server) };
  const offersOffline = askedScope && canRefresh(grant) && metadata?.scopes_supported?.includes("offline_access");
  if (offersOffline) grant.askedScope = computeScopeUnion(askedScope, "offline_access");
  if (server.oauth?.clientId === undefined) {
    grant.registeredClient = await newClient(server, grant, redirectUri, request.signal);
  }
  const { authorizationUrl: url, codeVerifier } = await startAuthorization(issuer, {
    metadata,
    clientInformation: clientOf(server, grant),
    redirectUrl: redirectUri,
    scope: grant.askedScope,
    resource,
    state,
  });
  if (!isSafeToOpen(url)) throw new Error("its sign-in page is not at an https:// address");
  for (const [name, value] of Object.entries(parameters)) {
    if (value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return { url: url.href, redirectUri, codeVerifier, grant };
}

/** @param redirect What the browser came back with. The caller has checked its `state`. */
export async function finishSignIn(
  server: RemoteServerConfig,
  { grant, redirectUri, codeVerifier }: PendingSignIn,
  redirect: URLSearchParams,
  signal?: AbortSignal,
): Promise<Grant> {
  const { metadata } = grant;
  const iss = redirect.get("iss") ?? undefined;
  // Even an error's text is believed only if it comes from the right issuer (RFC 9207).
  if (!iss || !isKnownPair(grant.issuer, iss)) {
    const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
    validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
  }
  const error = redirect.get("error");
  if (error !== null) throw new OAuthError(error, redirect.get("error_description") ?? error);
  const parameters = {
    grant_type: "authorization_code",
    code: redirect.get("code") ?? "",
    code_verifier: codeVerifier,
    redirect_uri: redirectUri,
  };
  return { ...grant, tokens: await requestTokens(server, grant, parameters, signal) };
}

/** Whom to ask, and for what. */
async function draftGrant(server: RemoteServerConfig, { found, earlier, scope, signal }: GrantRequest): Promise<Grant> {
  const issuer = await trustedIssuer(found, server, earlier, signal);
  const resource = server.oauth?.resource ?? providerOf(issuer.metadata).resource ?? namedResource(server, found);
  const askedScope = scope ?? found.resourceMetadata?.scopes_supported?.join(" ");
  return { ...issuer, resource: resource || undefined, askedScope };
}

/** A server that named another's resource would be handed a token for that one. */
function namedResource(server: RemoteServerConfig, { resourceMetadata }: OAuthServerInfo): string | undefined {
  const resource = resourceMetadata?.resource;
  if (!resource || checkResourceAllowed({ requestedResource: addressOf(server), configuredResource: resource })) {
    return resource;
  }
  throw new Error(
    `it asks for a token for ${resource}, which is not its address. If that is right, say so in "oauth.resource"`,
  );
}

function configuredParameters({ oauth }: RemoteServerConfig): Record<string, string> {
  const parameters = oauth?.authorizationParams ?? {};
  const own = Object.keys(parameters).find((name) => OWN_PARAMETER.test(name));
  if (own) throw new Error(`"oauth.authorizationParams" cannot set "${own}"`);
  return parameters;
}

/** A client is registered anew each time, because a registration fixes its scopes and the callback's port. */
async function newClient(
  server: RemoteServerConfig,
  grant: Grant,
  redirectUrl: string,
  signal: AbortSignal | undefined,
): Promise<OAuthClientInformationMixed> {
  const { issuer, metadata, askedScope: scope } = grant;
  const documentUrl = server.oauth?.clientMetadataUrl;
  validateClientMetadataUrl(documentUrl);
  if (documentUrl && metadata?.client_id_metadata_document_supported) return { client_id: documentUrl };
  if (metadata && !metadata.registration_endpoint) throw new NoClientError("its issuer lets no client register itself");
  const clientMetadata = resolveClientMetadata({
    redirectUrl,
    clientMetadata: {
      client_name: "toolshape",
      redirect_uris: [redirectUrl],
      // The SDK takes any loopback address for a native app's, and those may not use https.
      ...(redirectUrl.startsWith("https:") && { application_type: "web" }),
      response_types: ["code"],
      grant_types: ["authorization_code", ...(canRefresh(grant) ? ["refresh_token"] : [])],
      token_endpoint_auth_method: ["none", "client_secret_basic", "client_secret_post"].find(
        (method) => metadata?.token_endpoint_auth_methods_supported?.includes(method) ?? true,
      ),
    },
  });
  return registerClient(issuer, { metadata, clientMetadata, scope, fetchFn: oauthFetch(server, signal) }).catch(
    (error) => {
      throw error instanceof RegistrationRejectedError ? new NoClientError(error.message) : error;
    },
  );
}

function canRefresh({ metadata }: Grant): boolean {
  return metadata?.grant_types_supported?.includes("refresh_token") ?? true;
}

/** The server chooses this address, and the system would hand another scheme to any program. */
function isSafeToOpen(url: URL): boolean {
  try {
    return /^https?:$/.test(assertSecureTokenEndpoint(url).protocol);
  } catch {
    return false;
  }
}
