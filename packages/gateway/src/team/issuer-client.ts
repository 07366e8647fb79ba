// The console as a client of the company's issuer.
import { DAY_MS, messageOf } from "@toolshape/schema-ast/internal";
import { type Records, records } from "@toolshape/store";
import { EVERYONE } from "@toolshape/store/internal";
import * as oidc from "openid-client";
import { InvalidCredential, ISSUER_TIMEOUT_S, type Issuer, insecureOnLoopback, type Person } from "./issuer.ts";
import type { SignInOptions, Site } from "./options.ts";

/** An issuer may forget a client that registered itself. */
const REGISTRATION_MS = DAY_MS;
const USUAL_TOKEN_S = 3600;
const WANTED_SCOPES = ["profile", "email", "offline_access"];
/** OpenID wants consent for offline access, and Google has a parameter of its own. */
const WITH_CONSENT = { prompt: "consent", access_type: "offline" };

interface Registration {
  client_id: string;
  client_secret?: string;
}

/** What the issuer has last said of someone. */
export interface Grant {
  person: Person;
  /** When its access token ends, as `Date.now()` gives it. */
  expiresAt: number;
  refreshToken?: string;
  /** The client that the token was given to, if that registered itself. */
  registration?: Registration;
}

/** What the browser keeps while it is at the issuer. */
export interface Attempt {
  state: string;
  verifier: string;
}

type Tokens = oidc.TokenEndpointResponse & oidc.TokenEndpointResponseHelpers;

export class IssuerClient {
  private readonly registrations: Records<Registration>;
  private readonly options: SignInOptions;
  private readonly issuer: Issuer;
  private readonly redirectUri: string;
  /** An issuer that names its own audiences chooses one by the scopes, and may refuse this parameter. */
  private readonly resource: Record<string, string>;

  constructor(options: SignInOptions, issuer: Issuer, site: Site) {
    this.registrations = records(options.store, { kind: "auth-client", version: 1, ttlMs: REGISTRATION_MS });
    this.options = options;
    this.issuer = issuer;
    this.redirectUri = `${site.console}signed-in`;
    this.resource = (options.audience ?? site.mcp) === site.mcp ? { resource: site.mcp } : {};
  }

  async signInPage({ state, verifier }: Attempt, asksConsent: boolean): Promise<URL> {
    const { scopes = [] } = this.options;
    const offered = WANTED_SCOPES.filter((scope) => this.issuer.metadata.scopes_supported?.includes(scope));
    return oidc.buildAuthorizationUrl(this.clientOf(await this.registration()), {
      redirect_uri: this.redirectUri,
      scope: [...new Set(["openid", ...offered, ...scopes])].join(" "),
      state,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      ...this.resource,
      ...(asksConsent && WITH_CONSENT),
    });
  }

  /** @param query is what the issuer has sent the browser back with. */
  async finish(query: string, { state, verifier }: Attempt): Promise<Grant> {
    const registration = await this.registration();
    // Behind a proxy, the request's own address is not the one that the issuer knows.
    const redirect = new URL(query, this.redirectUri);
    const checks = { pkceCodeVerifier: verifier, expectedState: state, idTokenExpected: true };
    const tokens = await oidc
      .authorizationCodeGrant(this.clientOf(registration), redirect, checks, this.resource)
      .catch((error: unknown) => {
        throw new Error(`The sign-in failed: ${reasonOf(error)}`, { cause: error });
      });
    return this.grantOf(tokens, { person: tokens.claims() as Person, registration });
  }

  /** `undefined` if the issuer no longer vouches for them. @throws if it cannot be asked. */
  async renew(grant: Grant): Promise<Grant | undefined> {
    const { registration, refreshToken } = grant;
    if (!refreshToken || !(registration ?? this.options.clientId)) return undefined;
    try {
      return await this.grantOf(
        await oidc.refreshTokenGrant(this.clientOf(registration), refreshToken, this.resource),
        grant,
      );
    } catch (error) {
      const isAnswer = error instanceof oidc.ResponseBodyError || error instanceof oidc.WWWAuthenticateChallengeError;
      if (isAnswer && error.status !== 429) return undefined;
      throw error;
    }
  }

  private async grantOf(tokens: Tokens, earlier: Omit<Grant, "expiresAt">): Promise<Grant> {
    // Okta and Entra put another `sub` in an ID token. The access token's is the one that MCP clients come with.
    const asClientsCome = await this.issuer.verify(tokens.access_token).catch((error: unknown) => {
      if (!(error instanceof InvalidCredential)) throw error;
    });
    const claims = { ...tokens.claims(), ...asClientsCome };
    // A renewal need not bring an ID token, nor an access token that can be read.
    const person = claims.sub ? (claims as Person) : earlier.person;
    const expiresAt = Date.now() + (tokens.expires_in ?? USUAL_TOKEN_S) * 1000;
    return { ...earlier, person, expiresAt, refreshToken: tokens.refresh_token ?? earlier.refreshToken };
  }

  private clientOf(registration: Registration | undefined): oidc.Configuration {
    const { metadata } = this.issuer;
    const { clientId = "", clientSecret } = this.options;
    const { client_id: id, client_secret: secret } = registration ?? {
      client_id: clientId,
      client_secret: clientSecret,
    };
    // Basic is the protocol's default.
    const takesBasic = metadata.token_endpoint_auth_methods_supported?.includes("client_secret_basic") ?? true;
    const withSecret = takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost;
    const client = new oidc.Configuration(metadata, id, undefined, secret ? withSecret(secret) : oidc.None());
    client.timeout = ISSUER_TIMEOUT_S;
    for (const allow of insecureOnLoopback(metadata.issuer)) allow(client);
    return client;
  }

  /** None, if the operator has named a client. All replicas use the one that was stored first. */
  private async registration(): Promise<Registration | undefined> {
    if (this.options.clientId) return undefined;
    const { issuer, grant_types_supported: offered = [] } = this.issuer.metadata;
    const id = JSON.stringify([issuer, this.redirectUri]);
    const stored = await this.registrations.get(EVERYONE, id);
    if (stored) return stored;
    const wanted = {
      client_name: "toolshape console",
      redirect_uris: [this.redirectUri],
      grant_types: ["authorization_code", ...offered.filter((type) => type === "refresh_token")],
    };
    const made = await oidc
      .dynamicClientRegistration(new URL(issuer), wanted, undefined, { execute: insecureOnLoopback(issuer) })
      .catch((cause: unknown) => {
        const remedy = `Register one with the redirect address ${this.redirectUri}, and give it as --client-id`;
        throw new Error(`The console could not register a client at ${issuer}. ${remedy}.`, { cause });
      });
    const { client_id, client_secret } = made.clientMetadata();
    await this.registrations.add(EVERYONE, id, { client_id, client_secret });
    return this.registration();
  }
}

function reasonOf(error: unknown): string {
  const isIssuers = error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError;
  return isIssuers ? [error.error, error.error_description].filter(Boolean).join(": ") : messageOf(error);
}
