import {
  assertSecureTokenEndpoint,
  computeScopeUnion,
  OAuthError,
  type OAuthServerInfo,
  RegistrationRejectedError,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import { unlessAborted } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import type { RemoteServerConfig } from "../config/server-config.ts";
import type { Callback } from "./callback.ts";
import { describeOAuthError, oauthFetch } from "./client.ts";
import { type Challenge, credentialsIn, type Grant, type StoredCredentials } from "./credentials.ts";
import { addressOf, challengeOf, discover, publishesMetadata } from "./discovery.ts";
import { type Consent, obtainGrant } from "./new-grant.ts";
import { isMachine } from "./renewal.ts";

const OWN_CLIENT = 'Register a client there, and give it as "oauth.clientId"';

export interface LoginOptions {
  /** Give the same store to `connectMcpServers`. */
  store: Store;
  /**
   * Send the user to this address. Their browser comes back to a port on loopback. Where it cannot reach that port,
   * give `paste` the address at which it ended; `paste` throws if that is not this sign-in's.
   */
  openUrl(url: URL, paste: (address: string) => void): void | Promise<void>;
  /** Without it, the user may take any time. */
  signal?: AbortSignal;
}

/** Signs in to a remote server and stores the tokens. A connection that shares the store uses them at once. */
export async function login(server: RemoteServerConfig, options: LoginOptions): Promise<{ scopes: string[] }> {
  const credentials = credentialsIn(options.store, server);
  try {
    const grant = await signIn(server, credentials, options);
    await credentials.exclusively(() => credentials.grant.set(grant));
    return { scopes: grant.tokens?.scope?.match(/\S+/g) ?? [] };
  } catch (error) {
    options.signal?.throwIfAborted();
    // Otherwise a scope that a server once asked for, and its issuer does not give, would spoil every later try.
    if (error instanceof OAuthError && error.code === "invalid_scope") await credentials.challenge.delete();
    const reason = describeOAuthError(error, [server.oauth?.clientSecret]);
    const advice = error instanceof RegistrationRejectedError ? ` ${OWN_CLIENT}.` : "";
    throw new Error(`The sign-in to ${addressOf(server).origin} failed: ${reason}.${advice}`);
  }
}

async function signIn(
  server: RemoteServerConfig,
  credentials: StoredCredentials,
  options: LoginOptions,
): Promise<Grant> {
  const { signal } = options;
  const { oauth } = server;
  if (!oauth && (new Headers(server.headers).has("authorization") || new URL(server.url).username)) {
    throw new Error("it is given an Authorization header or a password, which would be sent in place of the token");
  }
  const [earlier, remembered] = await Promise.all([credentials.grant.get(), credentials.challenge.get()]);
  const challenge = await provokeChallenge(server, signal);
  const resourceMetadataUrl = challenge?.resourceMetadataUrl ?? remembered?.resourceMetadataUrl;
  const found = await discover(server, { resourceMetadataUrl }, signal);
  if (!challenge && !remembered && !publishesMetadata(found)) throw new Error("it asks for no OAuth sign-in");

  const scope = computeScopeUnion(oauth?.scopes?.join(" ") ?? challenge?.scope, remembered?.scope);
  if (isMachine(server)) return obtainGrant(server, { found, earlier, scope, signal });

  checkCanSignIn(server, found);
  const { listenForCallback } = await import("./callback.ts");
  const callback = await listenForCallback(oauth?.callbackPort);
  try {
    return await obtainGrant(server, { found, earlier, scope, signal, consent: consentAt(callback, found, options) });
  } finally {
    callback.close();
  }
}

/** Asks for something harmless without a token. */
async function provokeChallenge(server: RemoteServerConfig, signal?: AbortSignal): Promise<Challenge | undefined> {
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "tools/list" });
  // A server of the older SSE transport takes only GET at its address.
  for (const request of [{ method: "POST", body }, { method: "GET" }]) {
    const response = await oauthFetch(server, signal)(addressOf(server), { ...request, headers, redirect: "manual" });
    await response.body?.cancel();
    if (response.status === 401) return challengeOf(response);
  }
  return undefined;
}

function checkCanSignIn({ oauth }: RemoteServerConfig, { authorizationServerMetadata: issuer }: OAuthServerInfo): void {
  const hasClient = oauth?.clientId ?? (oauth?.clientMetadataUrl && issuer?.client_id_metadata_document_supported);
  if (issuer && !issuer.registration_endpoint && !hasClient) {
    throw new Error(`its issuer lets no client register itself. ${OWN_CLIENT}`);
  }
}

function consentAt(callback: Callback, found: OAuthServerInfo, { openUrl, signal }: LoginOptions): Consent {
  const metadata = found.authorizationServerMetadata;
  return {
    redirectUrl: callback.url,
    state: callback.state,
    async ask(url) {
      if (!isSafeToOpen(url)) throw new Error("its sign-in page is not at an https:// address");
      const opening = async (): Promise<URLSearchParams> => {
        await openUrl(url, callback.paste);
        return callback.redirect;
      };
      const redirect = await unlessAborted(Promise.race([callback.redirect, opening()]), signal);
      const iss = redirect.get("iss") ?? undefined;
      // Even an error's text is believed only if it comes from the right issuer (RFC 9207).
      const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true;
      const error = redirect.get("error");
      if (error === null) return { code: redirect.get("code") ?? "", iss };
      validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported });
      throw new OAuthError(error, redirect.get("error_description") ?? error);
    },
  };
}

/** The server chooses this address, and the system would hand another scheme to any program. */
function isSafeToOpen(url: URL): boolean {
  try {
    return /^https?:$/.test(assertSecureTokenEndpoint(url).protocol);
  } catch {
    return false;
  }
}
