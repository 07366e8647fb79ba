// A browser signs in with the company's issuer, and then has a cookie. The store has only its hash.
import { newId, type Records, records, type Store } from "@toolshape/store";
import { hashOf } from "@toolshape/store/internal";
import type { Context } from "hono";
import { deleteCookie, setCookie } from "hono/cookie";
import { type CookieOptions, parse as parseCookies } from "hono/utils/cookie";
import { randomPKCECodeVerifier } from "openid-client";
import type { Issuer, Person } from "./issuer.ts";
import type { IssuerClient } from "./issuer-client.ts";
import type { Members } from "./members.ts";
import type { Site } from "./options.ts";

const SESSION_S = 8 * 3600;
const SIGN_IN_S = 10 * 60;
const CONSENTING = "consenting";

interface Parts {
  store: Store;
  site: Site;
  issuer: Issuer;
  client: IssuerClient;
  members: Members;
}

export class Sessions {
  private readonly sessions: Records<Person>;
  private readonly parts: Parts;
  private readonly cookie: CookieOptions;
  /** With this prefix, no other host of the domain can set our cookies. */
  private readonly cookieName: string;

  constructor(parts: Parts) {
    const secure = parts.site.origin.startsWith("https:");
    this.sessions = records(parts.store, { kind: "auth-session", version: 1, ttlMs: SESSION_S * 1000 });
    this.parts = parts;
    this.cookie = { path: "/", httpOnly: true, sameSite: "Lax", secure };
    this.cookieName = secure ? "__Host-toolshape" : "toolshape";
  }

  async personOf(request: Request): Promise<Person | undefined> {
    const { site, issuer, members } = this.parts;
    const secret = cookieOf(request, this.cookieName);
    const person = secret ? await this.sessions.get(site.origin, hashOf(secret)) : undefined;
    return person?.iss === issuer.metadata.issuer ? members.current(person) : undefined;
  }

  async end(request: Request): Promise<void> {
    await this.sessions.delete(this.parts.site.origin, hashOf(cookieOf(request, this.cookieName) ?? ""));
  }

  /**
   * Gives the issuer's page. The browser keeps what finishes the sign-in, so a stranger can make us store nothing.
   * @param returnTo is relative to the console.
   */
  async begin(context: Context, returnTo: string, asksConsent = false): Promise<URL> {
    const [state, verifier] = [newId(), randomPKCECodeVerifier()];
    const page = await this.parts.client.signInPage({ state, verifier }, asksConsent);
    const pending = [verifier, returnTo, asksConsent ? CONSENTING : ""].join(" ");
    setCookie(context, `${this.cookieName}-${state}`, pending, { ...this.cookie, maxAge: SIGN_IN_S });
    return page;
  }

  /** Starts the session, and gives where the browser goes next. */
  async finish(context: Context): Promise<URL | string> {
    const { site, client, members } = this.parts;
    const state = /^[\da-f]{32}$/.exec(context.req.query("state") ?? "")?.[0] ?? "";
    const pendingName = `${this.cookieName}-${state}`;
    const [verifier, returnTo = "", stage] = cookieOf(context.req.raw, pendingName)?.split(" ") ?? [];
    if (!verifier) throw new Error("This sign-in was begun in another browser, or more than ten minutes ago.");
    deleteCookie(context, pendingName, this.cookie);

    const grant = await client.finish(new URL(context.req.url).search, { state, verifier });
    // Consent is asked for only where a refresh token takes it. In Entra, asking may stop all but administrators.
    if (!grant.refreshToken && stage !== CONSENTING) return this.begin(context, returnTo, true);
    await members.admit(grant);
    const secret = newId();
    await this.sessions.set(site.origin, hashOf(secret), grant.person);
    setCookie(context, this.cookieName, secret, { ...this.cookie, maxAge: SESSION_S });
    return site.console + returnTo;
  }
}

function cookieOf({ headers }: Request, name: string): string | undefined {
  return parseCookies(headers.get("cookie") ?? "", name)[name];
}
