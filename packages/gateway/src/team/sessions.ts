// A browser signs in with the company's issuer, and then has a cookie. The store has only its hash.
import { messageOf } from "@toolshape/schema-ast/internal";
import { newId, type Records, records } from "@toolshape/store";
import { EVERYONE, hashOf } from "@toolshape/store/internal";
import type { Context } from "hono";
import { deleteCookie, setCookie } from "hono/cookie";
import { type CookieOptions, parse as parseCookies } from "hono/utils/cookie";
import * as oidc from "openid-client";
import { InvalidCredential, type Issuer, insecureOnLoopback, type Person } from "./issuer.ts";
import type { SignInOptions, Site } from "./options.ts";

const SESSION_S = 8 * 3600;
const SIGN_IN_S = 10 * 60;
/** An issuer may forget a client that registered itself. */
const REGISTRATION_MS = 24 * 3_600_000;

export class Sessions {
  private readonly sessions: Records<Person>;
  private readonly registrations: Records<{ client_id: string; client_secret?: string }>;
  private readonly options: SignInOptions;
  private readonly issuer: Issuer;
  private readonly site: Site;
  private readonly redirectUri: string;
  private readonly cookie: CookieOptions;
  /** With this prefix, no other host of the domain can set our cookies. */
  private readonly cookieName: string;

  constructor(options: SignInOptions, issuer: Issuer, site: Site) {
    const { store } = options;
    const secure = site.origin.startsWith("https:");
    this.sessions = records(store, { kind: "auth-session", version: 1, ttlMs: SESSION_S * 1000 });
    this.registrations = records(store, { kind: "auth-client", version: 1, ttlMs: REGISTRATION_MS });
    this.options = options;
    this.issuer = issuer;
    this.site = site;
    this.redirectUri = `${site.console}signed-in`;
    this.cookie = { path: "/", httpOnly: true, sameSite: "Lax", secure };
    this.cookieName = secure ? "__Host-toolshape" : "toolshape";
  }

  async personOf(request: Request): Promise<Person | undefined> {
    const secret = cookieOf(request, this.cookieName);
    const person = secret ? await this.sessions.get(this.site.origin, hashOf(secret)) : undefined;
    return person?.iss === this.issuer.metadata.issuer ? person : undefined;
  }

  async end(request: Request): Promise<void> {
    await this.sessions.delete(this.site.origin, hashOf(cookieOf(request, this.cookieName) ?? ""));
  }

  /** Gives the issuer's page. The browser keeps what finishes the sign-in, so a stranger can make us store nothing. */
  async begin(context: Context, returnTo: string): Promise<URL> {
    const { scopes = [] } = this.options;
    const [state, verifier] = [newId(), oidc.randomPKCECodeVerifier()];
    const offered = ["profile", "email"].filter((scope) => this.issuer.metadata.scopes_supported?.includes(scope));
    const page = oidc.buildAuthorizationUrl(await this.client(), {
      redirect_uri: this.redirectUri,
      scope: [...new Set(["openid", ...offered, ...scopes])].join(" "),
      state,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      ...this.resource(),
    });
    setCookie(context, `${this.cookieName}-${state}`, `${verifier} ${returnTo}`, { ...this.cookie, maxAge: SIGN_IN_S });
    return page;
  }

  /** Starts the session. `returnTo` is what `begin` was given. */
  async finish(context: Context): Promise<{ person: Person; returnTo: string }> {
    const state = /^[\da-f]{32}$/.exec(context.req.query("state") ?? "")?.[0];
    const pendingName = `${this.cookieName}-${state}`;
    const [verifier, returnTo = ""] = cookieOf(context.req.raw, pendingName)?.split(" ") ?? [];
    if (!verifier) throw new Error("This sign-in was begun in another browser, or more than ten minutes ago.");
    deleteCookie(context, pendingName, this.cookie);

    // Behind a proxy, the request's own address is not the one that the issuer knows.
    const redirect = new URL(new URL(context.req.url).search, this.redirectUri);
    const checks = { pkceCodeVerifier: verifier, expectedState: state, idTokenExpected: true };
    const tokens = await oidc
      .authorizationCodeGrant(await this.client(), redirect, checks, this.resource())
      .catch((error: unknown) => {
        throw new Error(`The sign-in failed: ${reasonOf(error)}`, { cause: error });
      });
    // Okta and Entra put another `sub` in an ID token. The access token's is the one that MCP clients come with.
    const asClientsCome = await this.issuer.verify(tokens.access_token).catch((error: unknown) => {
      if (!(error instanceof InvalidCredential)) throw error;
    });
    const person = { ...tokens.claims(), ...asClientsCome } as Person;
    const secret = newId();
    await this.sessions.set(this.site.origin, hashOf(secret), person);
    setCookie(context, this.cookieName, secret, { ...this.cookie, maxAge: SESSION_S });
    return { person, returnTo };
  }

  /** An issuer that names its own audiences chooses one by the scopes, and may refuse this parameter. */
  private resource(): Record<string, string> {
    return (this.options.audience ?? this.site.mcp) === this.site.mcp ? { resource: this.site.mcp } : {};
  }

  private async client(): Promise<oidc.Configuration> {
    const { metadata } = this.issuer;
    const { clientId, clientSecret } = this.options;
    const { client_id: id, client_secret: secret } = clientId
      ? { client_id: clientId, client_secret: clientSecret }
      : await this.registered();
    // Basic is the protocol's default.
    const takesBasic = metadata.token_endpoint_auth_methods_supported?.includes("client_secret_basic") ?? true;
    const withSecret = takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost;
    const client = new oidc.Configuration(metadata, id, undefined, secret ? withSecret(secret) : oidc.None());
    for (const allow of insecureOnLoopback(metadata.issuer)) allow(client);
    return client;
  }

  /** All replicas use the client that was stored first. */
  private async registered(): Promise<{ client_id: string; client_secret?: string }> {
    const { issuer } = this.issuer.metadata;
    const id = JSON.stringify([issuer, this.redirectUri]);
    const stored = await this.registrations.get(EVERYONE, id);
    if (stored) return stored;
    const wanted = { client_name: "toolshape console", redirect_uris: [this.redirectUri] };
    const made = await oidc
      .dynamicClientRegistration(new URL(issuer), wanted, undefined, { execute: insecureOnLoopback(issuer) })
      .catch((cause: unknown) => {
        const remedy = `Register one with the redirect address ${this.redirectUri}, and give it as --client-id`;
        throw new Error(`The console could not register a client at ${issuer}. ${remedy}.`, { cause });
      });
    const { client_id, client_secret } = made.clientMetadata();
    await this.registrations.add(EVERYONE, id, { client_id, client_secret });
    return this.registered();
  }
}

function cookieOf({ headers }: Request, name: string): string | undefined {
  return parseCookies(headers.get("cookie") ?? "", name)[name];
}

function reasonOf(error: unknown): string {
  const isIssuers = error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError;
  return isIssuers ? [error.error, error.error_description].filter(Boolean).join(": ") : messageOf(error);
}
