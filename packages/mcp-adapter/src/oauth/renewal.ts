import { computeScopeUnion } from "@modelcontextprotocol/client";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { describeOAuthError } from "./client.ts";
import type { Challenge, Grant, StoredCredentials, Tokens } from "./credentials.ts";
import { discover } from "./discovery.ts";
import { grantForMachine } from "./new-grant.ts";
import { providerOf } from "./providers.ts";
import { requestTokens, TokenRefusal } from "./token-request.ts";

/** After these, only a new sign-in helps, whatever the status. The second half is how GitHub and Slack say so, with 200. */
const FINAL_ERROR =
  /invalid_(grant|client|token)|unauthorized_client|access_denied|refresh_token|token_(revoked|expired)|client_(credentials|secret)/;
const PASSING_ERROR = /server|internal|unavailable|temporar|timeout|slow_down|rate.?limit|too_many/i;

export function isDue({ renewAt = Infinity }: Tokens): boolean {
  return renewAt <= Date.now();
}

/**
 * Replaces an access token that is due or was refused, unless another call, process or replica has done so. A refresh
 * token may work only once, so no caller's signal aborts this. It gives nothing if the user has to sign in.
 */
export function renew(
  server: RemoteServerConfig,
  credentials: StoredCredentials,
  staleToken: string | undefined,
  challenge: Challenge,
): Promise<Tokens | undefined> {
  return credentials.exclusively(async () => {
    const grant = await credentials.grant.get();
    const { tokens } = grant ?? {};
    if (tokens && tokens.access !== staleToken && !isDue(tokens)) return tokens;

    const renewal = isMachine(server) ? machineGrant(server, grant, challenge) : refreshedGrant(server, grant);
    const renewed = await renewal.catch((error) => {
      throw new Error(describeOAuthError(error));
    });
    if (renewed) await credentials.grant.set(renewed);
    return renewed?.tokens;
  });
}

export function isMachine({ oauth }: RemoteServerConfig): boolean {
  return oauth?.grant === "client_credentials";
}

async function machineGrant(
  server: RemoteServerConfig,
  earlier: Grant | undefined,
  challenge: Challenge,
): Promise<Grant> {
  const usualScope = earlier?.tokens?.scope ?? server.oauth?.scopes?.join(" ") ?? challenge.scope;
  const scope = computeScopeUnion(usualScope, challenge.isStepUp ? challenge.scope : undefined);
  return grantForMachine(server, { found: await discover(server, challenge), earlier, scope });
}

/** Asks the issuer that gave the tokens, whichever one the server names by now. */
async function refreshedGrant(server: RemoteServerConfig, grant: Grant | undefined): Promise<Grant | undefined> {
  if (!grant?.tokens?.refresh) return undefined;
  const { refresh: refresh_token } = grant.tokens;
  const refresh = (scope?: string): Promise<Tokens> =>
    requestTokens(server, grant, { grant_type: "refresh_token", refresh_token, scope });
  const scope = scopeToRepeat(grant);
  try {
    // Without a scope, some issuers give a token for another API. Others, such as Salesforce, refuse one.
    const tokens = await refresh(scope).catch((error) =>
      scope && isRefusal(error) && !isFinal(error) ? refresh() : Promise.reject(error),
    );
    return { ...grant, tokens };
  } catch (error) {
    if (isRefusal(error)) return { ...grant, tokens: undefined };
    throw error;
  }
}

/** What was granted, since more would be refused and less would narrow the token. Answers leave out `offline_access`. */
function scopeToRepeat({ metadata, askedScope, tokens }: Grant): string | undefined {
  if (askedScope && providerOf(metadata).refreshesAsAsked) return askedScope;
  const offline = askedScope?.split(" ").find((scope) => scope === "offline_access");
  return tokens?.scope && computeScopeUnion(tokens.scope, offline);
}

/** Whether the same request would fail again, as RFC 6749 5.2 means by 400 and 401. Any other failure may pass. */
function isRefusal(error: unknown): error is TokenRefusal {
  if (!(error instanceof TokenRefusal)) return false;
  return isFinal(error) || ([400, 401].includes(error.status) && !PASSING_ERROR.test(error.code));
}

function isFinal({ code }: TokenRefusal): boolean {
  return FINAL_ERROR.test(code) && !PASSING_ERROR.test(code);
}
