import { assertKnownOptions, maskError, messageOf } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { type AccountDesk, createAccountsApi } from "./accounts-api.ts";
import { createApi, json, type WithViewer } from "./api.ts";
import { MAX_REQUEST_BYTES } from "./limits.ts";
import { HEADERS, PAGE } from "./page.ts";
import { Pairing } from "./pairing.ts";
import { hostFault, originFault } from "./same-site.ts";
import type { Viewer } from "./viewer.ts";

export interface ConsoleOptions {
  /** The store of the gateway or sandbox whose runs it shows. */
  store: Store;
  /** The host names that it is served under, beside loopback's. */
  hosts?: readonly string[];
  /** Says who has sent a request, in place of pairing. Without a viewer, the page shows nothing. */
  viewerOf?(request: Request): Viewer | undefined | Promise<Viewer | undefined>;
  /** Where the page sends someone whom `viewerOf` does not know. Its `to` parameter says where they were. */
  signInUrl?: string;
  /** Adds the Accounts section. `createTeamGateway` gives this. */
  accounts?: AccountDesk;
}

export interface ConsolePage {
  /** Give it every request for its path and those below. The path is yours to choose. */
  fetch(request: Request): Promise<Response>;
  /** Given the page's address, a link that pairs one browser within 15 minutes. No model may see it. */
  pairingLink(url: string | URL): Promise<string>;
  /** Ends the pairing of every browser on this store, and voids the links that have not been used. */
  unpair(): Promise<void>;
  /** When this object last served a page that was in someone's view, as `Date.now()` gives it. */
  readonly seenAt: number;
}

/** The page's own requests go below this segment, so that the console need not know where it is mounted. */
const OWN_SEGMENT = "/-/";
/** It has been let in by someone who can open the store. */
const PAIRED: Viewer = { ownsAll: true, name: "a paired browser" };

/** @throws TypeError for an unknown option, or without a store. */
export function createConsole(options: ConsoleOptions): ConsolePage {
  assertKnownOptions("The console", options, {
    store: true,
    hosts: true,
    viewerOf: true,
    signInUrl: true,
    accounts: true,
  });
  if (!options?.store) throw new TypeError("The console needs the store that holds the runs.");
  const { store, signInUrl, accounts } = options;
  const hosts = (options.hosts ?? []).map((host) => host.toLowerCase());
  const pairing = new Pairing(store);
  const { viewerOf = async (request) => ((await pairing.isPaired(request)) ? PAIRED : undefined) } = options;
  let seenAt = 0;

  const app = new Hono<WithViewer>({ getPath: ownPathOf })
    .use(async (context, next) => {
      refuseWith(hostFault(context.req.raw, hosts));
      await next();
    })
    .get("/", (context) => context.html(PAGE))
    .use(bodyLimit({ maxSize: MAX_REQUEST_BYTES }), async ({ req }, next) => {
      refuseWith(originFault(req.raw, hosts));
      // No other site can send this type without a preflight, and none is answered.
      if (req.method !== "GET" && req.header("content-type") !== "application/json") refuseWith("Send JSON.");
      await next();
    })
    .post("/pair", async ({ req }) => {
      const key = await pairing.redeem(String(await req.json().catch(() => "")));
      return key ? json({ key }) : json({ message: "This link has been used, or is older than 15 minutes." }, 403);
    })
    .use(async (context, next) => {
      const viewer = await viewerOf(context.req.raw);
      if (!viewer) return json({ message: "The console does not know you.", pairs: !options.viewerOf, signInUrl }, 401);
      if (context.req.query("visible") === "true") seenAt = Date.now();
      context.set("viewer", viewer);
      return next();
    })
    .post("/unpair", async (context) => {
      if (options.viewerOf) return context.notFound();
      await pairing.endAll();
      return json({});
    })
    .route("/", createApi(store, { hasAccounts: accounts !== undefined, isPaired: !options.viewerOf }))
    .route("/accounts", accounts ? createAccountsApi(accounts) : new Hono<WithViewer>())
    .notFound(() => json({ message: "The console has no such address." }, 404))
    .onError((error) =>
      json({ message: maskError(messageOf(error)) }, error instanceof HTTPException ? error.status : 503),
    );

  return {
    async fetch(request) {
      const response = await app.fetch(request);
      for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
      return response;
    },
    // A browser sends the fragment to nobody, so the code is in no server's log.
    pairingLink: async (url) => new URL(`#pair=${await pairing.newCode()}`, url).href,
    unpair: () => pairing.endAll(),
    get seenAt() {
      return seenAt;
    },
  };
}

function ownPathOf({ url }: Request): string {
  const { pathname } = new URL(url);
  const at = pathname.lastIndexOf(OWN_SEGMENT);
  return at === -1 ? "/" : `/${pathname.slice(at + OWN_SEGMENT.length)}`;
}

function refuseWith(message: string | undefined): void {
  if (message) throw new HTTPException(403, { message });
}
