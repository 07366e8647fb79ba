import { computeScopeUnion, OAuthError } from "@modelcontextprotocol/client";
import { assertKnownOptions, unlessAborted } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { describeOAuthError, oauthFetch } from "./client.ts";
import { type Challenge, credentialsIn, type Grant, type StoredCredentials } from "./credentials.ts";
import { addressOf, challengeOf, discover, publishesMetadata } from "./discovery.ts";
import { beginSignIn, finishSignIn, type GrantRequest, grantForMachine, NoClientError } from "./new-grant.ts";
import { isMachine } from "./renewal.ts";

/** The key that may get past an issuer's refusal, by its code and text. Entra puts its own codes in the text. */
const ADVICE: [RegExp, string][] = [
  [
    /invalid_target|AADSTS(9010010|901002)\b|resource.? parameter/i,
    'If the issuer takes no `resource`, set "oauth.resource" to false',
  ],
  [
    /consent_required|admin.* (approval|consent)|AADSTS9009[45]/i,
    'To ask for no new consent, set "oauth.authorizationParams" to { "prompt": "" }',
  ],
  [/redirect.?ur[il]/i, 'Give the client\'s registered address as "oauth.redirectUri"'],
  [/invalid_scope/, 'Choose the scopes with "oauth.scopes"'],
];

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
  assertKnownOptions("login", options, { store: true, openUrl: true, signal: true });
  if (server.accounts)
    throw new Error("This server is called with each user's own account, which they connect in the console.");
  const credentials = credentialsIn(options.store, server);
  try {
    const grant = await signIn(server, credentials, options);
    await credentials.exclusively(() => credentials.grant.set(grant));
    return { scopes: grant.tokens?.scope?.match(/\S+/g) ?? [] };
  } catch (error) {
    options.signal?.throwIfAborted();
    // Otherwise a scope that a server once asked for, and its issuer does not give, would spoil every later try.
    if (error instanceof OAuthError && error.code === "invalid_scope") await credentials.challenge.delete();
    throw signInFailure(server, error);
  }
}

export function signInFailure(server: RemoteServerConfig, error: unknown): Error {
  const sentences = [describeOAuthError(error), ...adviceFor(error)];
  return new Error(`The sign-in to ${addressOf(server).origin} failed: ${sentences.join(". ")}.`);
}

function adviceFor(error: unknown): string[] {
  if (error instanceof NoClientError) return ['Register a client there, and give it as "oauth.clientId"'];
  const said = error instanceof OAuthError ? `${error.code} ${error.message}` : "";
  return ADVICE.filter(([sign]) => sign.test(said)).map(([, advice]) => advice);
}

async function signIn(
  server: RemoteServerConfig,
  credentials: StoredCredentials,
  options: LoginOptions,
): Promise<Grant> {
  const request = await grantRequestFor(server, credentials, options.signal);
  return isMachine(server) ? grantForMachine(server, request) : grantFromBrowser(server, request, options);
}

/** Finds out whom to ask for a grant, and for which scopes. */
export async function grantRequestFor(
  server: RemoteServerConfig,
  credentials: StoredCredentials,
  signal?: AbortSignal,
): Promise<GrantRequest> {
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
  return { found, earlier, scope, signal };
}

/** A server that wants a key also answers 401, but names no issuer. */
export async function offersSignIn(server: RemoteServerConfig, signal: AbortSignal): Promise<boolean> {
  return publishesMetadata(await discover(server, (await provokeChallenge(server, signal)) ?? {}, signal));
}

async function grantFromBrowser(
  server: RemoteServerConfig,
  request: GrantRequest,
  { openUrl, signal }: LoginOptions,
): Promise<Grant> {
  const { listenForCallback } = await import("./callback.ts");
  const callback = await listenForCallback(server.oauth);
  try {
    const pending = await beginSignIn(server, request, callback);
    const opening = async (): Promise<URLSearchParams> => {
      await openUrl(new URL(pending.url), callback.paste);
      return callback.redirect;
    };
    const redirect = await unlessAborted(Promise.race([callback.redirect, opening()]), signal);
    return await finishSignIn(server, pending, redirect, signal);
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
