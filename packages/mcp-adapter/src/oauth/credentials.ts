import { createHash } from "node:crypto";
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from "@modelcontextprotocol/client";
import { DAY_MS, rememberSecrets } from "@toolshape/schema-ast/internal";
import { callerOf, type Records, records, type Store } from "@toolshape/store";
import { leases } from "@toolshape/store/internal";
import { rememberSecretsOf } from "../config/secrets.ts";
import type { RemoteServerConfig } from "../config/server-config.ts";

export const RECORD = { version: 1, ttlMs: 365 * DAY_MS, maxLength: 2 ** 20 };
/** A process that dies with the lock holds up the others for this long. */
const LOCK_LEASE_MS = 10_000;

/** What an authorization server gave for one resource, and where to renew it. */
export interface Grant {
  issuer: string;
  metadata?: AuthorizationServerMetadata;
  resource?: string;
  askedScope?: string;
  /** Absent where the configuration names the client. */
  registeredClient?: OAuthClientInformationMixed;
  /** Absent once the authorization server has ended the grant. */
  tokens?: Tokens;
}

export interface Tokens {
  access: string;
  refresh?: string;
  scope?: string;
  /** Shortly before the access token expires, in milliseconds since 1970. */
  renewAt?: number;
}

/** What a server asked for in `WWW-Authenticate`. */
export interface Challenge {
  scope?: string;
  resourceMetadataUrl?: string;
  /** The token was good, but lacks `scope`. */
  isStepUp?: boolean;
}

interface Slot<T> {
  get(): Promise<T | undefined>;
  set(value: T): Promise<void>;
  delete(): Promise<void>;
}

/** What the store holds for one server. */
export interface StoredCredentials {
  grant: Slot<Grant>;
  /** A challenge that only some request provokes, kept for the next sign-in. */
  challenge: Slot<Challenge>;
  /** Runs `work` while nobody else who shares the store does. Every change of the grant is made in here. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

/** @param caller Without one, they belong to whoever runs this process, whichever caller a gateway is serving. */
export function credentialsIn(
  store: Store,
  server: RemoteServerConfig,
  caller: string = callerOf(),
): StoredCredentials {
  rememberSecretsOf(server);
  const id = idOf(server);
  const slot = <T>(all: Records<T>): Slot<T> => ({
    get: () => all.get(caller, id),
    set: (value) => all.set(caller, id, value),
    delete: () => all.delete(caller, id),
  });
  // An encrypted store takes over plain records from before its key, but none whose kind begins with "auth-".
  const kind = caller === callerOf() ? "oauth-grant" : "auth-grant";
  const grants = slot(records<Grant>(store, { kind, ...RECORD }));
  const locks = leases(store, { kind: "oauth-lock", ttlMs: LOCK_LEASE_MS });

  return {
    grant: { ...grants, get: () => grants.get().then(remembered), set: (grant) => grants.set(remembered(grant)) },
    challenge: slot(records<Challenge>(store, { kind: "oauth-challenge", ...RECORD })),
    exclusively: (work) => locks.during(caller, id, work),
  };
}

/** Every token passes here before it is used, whichever process obtained it. */
function remembered<Stored extends Grant | undefined>(grant: Stored): Stored {
  const { tokens, registeredClient }: Partial<Grant> = grant ?? {};
  rememberSecrets({
    access_token: tokens?.access,
    refresh_token: tokens?.refresh,
    client_secret: registeredClient?.client_secret,
  });
  return grant;
}

/** A token goes only to the address that it was given for. The id is a hash, since an address may hold a key. */
export function idOf({ url, oauth = {} }: RemoteServerConfig): string {
  const { origin, pathname, search } = new URL(url);
  const machine = oauth.grant === "client_credentials" ? [oauth.clientSecret, oauth.privateKey, oauth.scopes] : [];
  const identity = [origin + pathname.replace(/\/$/, "") + search, oauth.clientId, ...machine];
  return createHash("sha256").update(JSON.stringify(identity)).digest("hex");
}
