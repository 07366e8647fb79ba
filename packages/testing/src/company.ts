// A company's real oidc-provider on loopback, which gives JWTs to whatever client registers, and its users.
import { generateKeyPairSync, randomUUID, type webcrypto } from "node:crypto";
import Provider, { type Adapter, type AdapterPayload, type ClientMetadata } from "oidc-provider";
import { listenOnLoopback } from "./loopback.ts";
import { LIFETIMES, withoutWarnings } from "./oauth-server.ts";

export interface Company {
  issuer: string;
  /** For access tokens given from now on. */
  tokenSeconds: number;
  /** By user. Both kinds of token carry them. */
  groups: Record<string, string[]>;
  /** These users get no more tokens. */
  disabled: Set<string>;
  /** When a client gets a refresh token. OpenID's own rule is "on consent". */
  refreshes: "always" | "on consent" | "never";
  /** The key that signs, for a test to make tokens that the issuer would not. */
  readonly key: webcrypto.JsonWebKey & { kid: string };
  /** Signs with a new key, and no longer publishes the old one. */
  rotateKey(): void;
  close(): Promise<void>;
}

export async function startCompany(clients: ClientMetadata[] = []): Promise<Company> {
  const listening = await listenOnLoopback((...exchange) => serve(...exchange));
  const company = {
    issuer: listening.url,
    tokenSeconds: 3600,
    groups: {} as Company["groups"],
    disabled: new Set<string>(),
    refreshes: "always" as Company["refreshes"],
    key: newKey(),
    rotateKey(): void {
      company.key = newKey();
      serve = createProvider();
    },
    close: listening.close,
  };
  const stored = new Map<string, AdapterPayload>();
  let serve = createProvider();

  function createProvider(): ReturnType<Provider["callback"]> {
    const claimsOf = (sub: string) => ({ sub, email: `${sub}@example.com`, groups: company.groups[sub] ?? [] });
    const provider = withoutWarnings(
      () =>
        new Provider(company.issuer, {
          clients,
          adapter: (kind) => adapterOver(stored, kind),
          jwks: { keys: [company.key] },
          // A browser sends a host's cookies to all of its ports, and so to the other issuer.
          cookies: { names: { session: "company", interaction: "company_step", resume: "company_resume" } },
          claims: { openid: ["sub", "email", "groups"] },
          findAccount: (_, accountId) =>
            company.disabled.has(accountId) ? undefined : { accountId, claims: () => claimsOf(accountId) },
          extraTokenClaims: (_, token) => ("accountId" in token ? claimsOf(token.accountId) : undefined),
          scopes: ["openid", "offline_access", "tools"],
          issueRefreshToken: (_, client, { scopes }) =>
            client.grantTypeAllowed("refresh_token") &&
            { always: true, "on consent": scopes.has("offline_access"), never: false }[company.refreshes],
          rotateRefreshToken: true,
          expiresWithSession: () => false,
          ttl: { ...LIFETIMES, IdToken: 3600, AccessToken: () => company.tokenSeconds },
          features: {
            registration: { enabled: true },
            resourceIndicators: {
              enabled: true,
              getResourceServerInfo: () => ({ scope: "tools", accessTokenFormat: "jwt" }),
            },
          },
        }),
    );
    return provider.callback();
  }

  return company;
}

function newKey(): Company["key"] {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return { ...privateKey.export({ format: "jwk" }), kid: randomUUID() };
}

/** oidc-provider's own storage forgets its oldest entries, and everything when the keys change. */
function adapterOver(stored: Map<string, AdapterPayload>, kind: string): Adapter {
  const keyOf = (id: string): string => `${kind} ${id}`;
  return {
    upsert: async (id, payload) => void stored.set(keyOf(id), payload),
    find: async (id) => stored.get(keyOf(id)),
    findByUid: async (uid) =>
      [...stored].find(([key, payload]) => key.startsWith(keyOf("")) && payload.uid === uid)?.[1],
    findByUserCode: async () => undefined,
    consume: async (id) => void Object.assign(stored.get(keyOf(id)) ?? {}, { consumed: Date.now() / 1000 }),
    destroy: async (id) => void stored.delete(keyOf(id)),
    async revokeByGrantId(grantId) {
      for (const [key, payload] of stored) if (payload.grantId === grantId) stored.delete(key);
    },
  };
}
