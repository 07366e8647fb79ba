import { createConsole, type Viewer } from "@toolshape/console";
import { matchesClaims } from "@toolshape/policy";
import { type Servers, withLateChecks } from "@toolshape/policy/internal";
import type { Tool, ToolAuth } from "@toolshape/schema-ast";
import { messageOf, rememberSecrets } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { userNameOf } from "@toolshape/store/internal";
import { cors } from "hono/cors";
import { createGateway, type Gateway } from "../create-gateway.ts";
import { report } from "../diagnostics.ts";
import { LOCAL_NAMES, onlyFrom, openToPages } from "../http/access.ts";
import { quietApp } from "../http/app.ts";
import type { GatewayOptions, GatewayTools, Upstream } from "../options.ts";
import { type Accounts, accountDesk } from "./account-desk.ts";
import { browserRoutes, connectLink } from "./browser-routes.ts";
import { openIssuer } from "./issuer.ts";
import { IssuerClient } from "./issuer-client.ts";
import { Members } from "./members.ts";
import { METADATA_PATH, type SignInOptions, siteAt } from "./options.ts";
import { PersonalKeys } from "./personal-keys.ts";
import { resourceServer } from "./resource-server.ts";
import { Sessions } from "./sessions.ts";

/** What `openSources` and `connectMcpServers` give. */
export interface TeamSources extends Upstream, Pick<Servers, "tools" | "usersTools"> {
  toolsFor(auth: ToolAuth | undefined): Promise<readonly Tool[]>;
  readonly accounts: Accounts;
}

export interface TeamOptions extends Omit<GatewayOptions, "store" | "upstream" | "onRoots">, SignInOptions {}

export interface TeamGateway extends Omit<Gateway, "fetch" | "createServer"> {
  /** Give it every request of the public URL. It serves /mcp, its OAuth metadata and /console, and checks each caller. */
  fetch(request: Request): Promise<Response>;
  readonly publicUrl: string;
}

/**
 * A gateway and its console for the users of one OpenID provider, each with their own runs, keys and accounts.
 * @throws if the issuer's metadata cannot be read, or as `createGateway` does.
 */
export async function createTeamGateway(
  source: TeamSources | GatewayTools,
  options: TeamOptions,
): Promise<TeamGateway> {
  const { issuer: address, publicUrl, audience, scopes = [], clientId: _, clientSecret, auditors, ...rest } = options;
  const { store } = options;
  if (!store?.isEncrypted)
    throw new TypeError(
      "A team's gateway keeps its users' tokens, so it needs an encrypted store. Set TOOLSHAPE_STORE_KEY for openStore, or use encryptStore.",
    );
  rememberSecrets({ clientSecret });
  const site = siteAt(publicUrl);
  const { hostname } = new URL(site.origin);
  const issuer = await openIssuer(address, audience ?? site.mcp);
  const client = new IssuerClient(options, issuer, site);
  const members = new Members(store, client);
  const keys = new PersonalKeys(store, members);
  const sessions = new Sessions({ store, site, issuer, client, members });
  const upstream = "toolsFor" in source ? source : undefined;
  // The gateway gets a function, and so cannot check the names of guards.
  const onDenial = (message: string): void => report(options, "error", "unmatched_pattern", message);
  const rules = upstream ? withLateChecks(upstream, options, onDenial) : options.rules;
  const accounts = upstream?.accounts;
  if (accounts) accounts.linkTo = (name, auth) => connectLink(site, name, auth);

  const gateway = createGateway(upstream ? (auth) => upstream.toolsFor(auth) : (source as GatewayTools), {
    ...rest,
    rules,
    upstream,
    // Every user is offered every server.
    showsOutage: options.showsOutage ?? (() => true),
    onWaiting: async (run) =>
      (await options.onWaiting?.(run)) ?? `${site.console}#run=${run.runId}&caller=${callerOf(run.auth)}`,
  });
  const resource = resourceServer({
    site,
    issuer,
    keys,
    scopes,
    onFailure: (error) =>
      report(options, "error", "sign_in_failed", `A caller's credential could not be checked: ${messageOf(error)}`),
  });

  async function viewerOf(request: Request): Promise<Viewer | undefined> {
    const claims = await sessions.personOf(request);
    const wanted = typeof auditors === "function" ? auditors() : auditors;
    return (
      claims && {
        user: claims.sub,
        name: userNameOf({ extra: claims }),
        claims,
        seesAll: wanted !== undefined && matchesClaims(wanted, claims),
      }
    );
  }

  async function serveMcp(request: Request): Promise<Response> {
    const authInfo = await resource.authenticate(request);
    return authInfo instanceof Response ? authInfo : gateway.fetch(request, { authInfo });
  }

  const parts = { site, sessions, keys, accounts, onAccountChanged: gateway.notifyChanged };
  const page = createConsole({
    store,
    hosts: [hostname],
    viewerOf,
    signInUrl: `${site.console}sign-in`,
    accounts: accountDesk(parts),
  });
  const app = quietApp()
    .all("/mcp", onlyFrom([hostname, ...LOCAL_NAMES]), openToPages, ({ req }) => serveMcp(req.raw))
    .on(["GET", "OPTIONS"], [METADATA_PATH, `${METADATA_PATH}/mcp`], cors(), resource.metadata)
    .route("/console", browserRoutes(parts))
    .all("/console/*", ({ req }) => page.fetch(req.raw))
    .get("/", (context) => context.redirect(site.console))
    .notFound((context) => context.text("The gateway is at /mcp, and its console at /console.\n", 404));

  const { notifyChanged, close } = gateway;
  return { fetch: async (request) => app.fetch(request), publicUrl: site.origin, notifyChanged, close };
}
