import {
  computeScopeUnion,
  extractWWWAuthenticateParams,
  type FetchLike,
  isStrictScopeSuperset,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { messageOf, unlessAborted } from "@toolshape/schema-ast/internal";
import { memoryStore, type Store } from "@toolshape/store";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { type Challenge, credentialsIn, type Tokens } from "./credentials.ts";
import { challengeOf, discover, publishesMetadata } from "./discovery.ts";
import { isDue, isMachine, renew } from "./renewal.ts";

/** Enough for a token that has expired, and then for one that lacks a scope. */
const MAX_ATTEMPTS = 3;
const MAX_SHOWN_SCOPE_LENGTH = 200;
const NO_REFRESH =
  '. Its issuer gave no refresh token: some want "offline_access" in "oauth.scopes", or "access_type": "offline" in "oauth.authorizationParams"';

export interface OAuthOptions {
  /** Where `login` has put its tokens. Without it, only client credentials work. */
  store?: Store;
  /** The command with which your users sign in to a server, for the message that asks them to. */
  loginCommand?(serverName: string): string;
}

interface AuthorizerOptions extends OAuthOptions {
  /** The user whose own grant it is, and what they do when it lapses. */
  user?: { caller: string; remedy: string };
}

interface Authorizer {
  /** Rejects with an `UnauthorizedError` only if the server has not acted on the request. */
  fetch: FetchLike;
  /** Waits until any token that is being renewed has been stored. */
  settled(): Promise<void>;
}

/** Sends one server's requests with its stored token, and renews the token when it is due or refused. */
export function createAuthorizer(
  name: string,
  server: RemoteServerConfig,
  { store = memoryStore(), loginCommand, user }: AuthorizerOptions,
  baseFetch: FetchLike = (url, init) => fetch(url, init),
): Authorizer {
  const credentials = credentialsIn(store, server, user?.caller);
  const byOperator = loginCommand
    ? `run \`${loginCommand(name)}\``
    : "call `login` with this connection's `store`, or pass an `authProvider`";
  const remedy = user?.remedy ?? byOperator;
  const renewals = new Map<string | undefined, Promise<Tokens | undefined>>();
  let known: Tokens | "none" | undefined;
  let wasAdmitted = false;

  async function authorizedFetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (headers.has("authorization") && !server.oauth) return baseFetch(url, init);
    const signal = init.signal ?? undefined;
    let tokens = await unlessAborted(currentTokens(), signal);
    // Some servers serve strangers too, and that would pass for the user's own account.
    if (user && !tokens) {
      known = undefined;
      throw new UnauthorizedError(`it needs an OAuth sign-in: ${remedy}`);
    }
    for (let attempt = 1; ; attempt++) {
      if (tokens) headers.set("authorization", `Bearer ${tokens.access}`);
      const response = await baseFetch(url, { ...init, headers });
      wasAdmitted ||= response.ok;
      if (!(await asksForToken(response, tokens, signal))) return response;
      await response.body?.cancel();

      const challenge = challengeOf(response);
      if (attempt === MAX_ATTEMPTS) throw await refusal(challenge, tokens);
      // Only a machine can get more scopes unasked. Otherwise someone else may have stored a better token.
      const mayRenew = challenge.isStepUp ? isMachine(server) : attempt === 1;
      if (known === "none") known = undefined;
      const next = await unlessAborted(mayRenew ? renewed(tokens, challenge) : currentTokens(), signal);
      if (!next || next.access === tokens?.access) throw await refusal(challenge, next);
      tokens = next;
    }
  }

  /** Read for each request, so that a sign-in or sign-out elsewhere counts at once. */
  async function currentTokens(): Promise<Tokens | undefined> {
    // A server that uses no OAuth should not wait for the store.
    if (known === "none") return undefined;
    // While the store or the issuer is away, the token at hand may still work. If not, `renewed` gives the reason.
    known = await credentials.grant.get().then(
      (grant) => grant?.tokens ?? "none",
      () => known ?? "none",
    );
    const tokens = known === "none" ? undefined : known;
    return tokens && isDue(tokens) ? ((await renewed(tokens, {}).catch(() => undefined)) ?? tokens) : tokens;
  }

  /** All calls that hold the same stale token share one renewal. */
  function renewed(stale: Tokens | undefined, challenge: Challenge): Promise<Tokens | undefined> {
    const renewal =
      renewals.get(stale?.access) ?? renewNow(stale, challenge).finally(() => renewals.delete(stale?.access));
    renewals.set(stale?.access, renewal);
    return renewal;
  }

  async function renewNow(stale: Tokens | undefined, challenge: Challenge): Promise<Tokens | undefined> {
    try {
      // Taking the lock is a write, and a store should stay unwritten until there is something to keep.
      if (!isMachine(server) && !(await credentials.grant.get())?.tokens) return undefined;
      known = await renew(server, credentials, stale?.access, challenge);
      return known;
    } catch (error) {
      const reason = `no OAuth token could be had for it: ${messageOf(error).replace(/\.$/, "")}`;
      throw new UnauthorizedError(isMachine(server) ? reason : `${reason}. If that lasts, ${remedy}`);
    }
  }

  /** Whether another token could change the answer. A server that wants an API key also answers 401. */
  async function asksForToken(response: Response, sent: Tokens | undefined, signal?: AbortSignal): Promise<boolean> {
    if (response.status !== 401 && response.status !== 403) return false;
    const { error, scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
    if (response.status === 403) return error === "insufficient_scope" && isStrictScopeSuperset(scope, sent?.scope);
    if (sent || server.oauth || resourceMetadataUrl) return true;
    if (await credentials.grant.get().catch(() => undefined)) return true;
    return discover(server, {}, signal).then(publishesMetadata, () => false);
  }

  async function refusal(challenge: Challenge, tokens: Tokens | undefined): Promise<UnauthorizedError> {
    const shown = JSON.stringify(challenge.scope?.slice(0, MAX_SHOWN_SCOPE_LENGTH));
    const lack = challenge.isStepUp ? ` with the scope ${shown}` : "";
    if (isMachine(server)) {
      return new UnauthorizedError(lack ? `it needs a token${lack}` : "it refuses the token that its issuer gave");
    }
    // `login` can provoke a challenge to the first request by itself. Only later ones must be stored for it.
    if (challenge.isStepUp || wasAdmitted) await remember(challenge, tokens).catch(() => {});
    const last = (await credentials.grant.get().catch(() => undefined))?.tokens;
    const isUnrenewable = !challenge.isStepUp && last && !last.refresh && isDue(last);
    return new UnauthorizedError(`it needs an OAuth sign-in${lack}: ${remedy}${isUnrenewable ? NO_REFRESH : ""}`);
  }

  async function remember(challenge: Challenge, tokens: Tokens | undefined): Promise<void> {
    const earlier = await credentials.challenge.get();
    const scope = computeScopeUnion(earlier?.scope, tokens?.scope, challenge.scope);
    await credentials.challenge.set({ scope, resourceMetadataUrl: challenge.resourceMetadataUrl });
  }

  return { fetch: authorizedFetch, settled: async () => void (await Promise.allSettled(renewals.values())) };
}
