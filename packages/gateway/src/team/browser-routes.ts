// The addresses under /console that a browser is sent to: by a link, or back from an issuer.
import { noticePage } from "@toolshape/console/internal";
import type { ToolAuth } from "@toolshape/schema-ast";
import { maskFailure } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { type Context, Hono } from "hono";
import type { TeamParts } from "./account-desk.ts";
import { authOf } from "./issuer.ts";
import type { Site } from "./options.ts";

/** It has to fit into a cookie. */
const MAX_RETURN_LENGTH = 1000;

/** It holds no secret: only its user's own session makes it work. */
export function connectLink(site: Site, name: string, auth: ToolAuth): string {
  return `${site.console}connect/${encodeURIComponent(name)}?for=${callerOf(auth)}`;
}

export function browserRoutes({ site, sessions, accounts, onAccountChanged }: TeamParts): Hono {
  const toAccount = (context: Context, name: string): Response =>
    context.redirect(`${site.console}#${new URLSearchParams({ view: "accounts", account: name })}`);

  /** `returnTo` comes from the browser, and so can lead nowhere but into the console. */
  async function signIn(context: Context, returnTo: string): Promise<Response> {
    const href = URL.parse(returnTo, site.console)?.href ?? "";
    const isOwn = href.startsWith(site.console) && href.length <= MAX_RETURN_LENGTH;
    return context.redirect(await sessions.begin(context, isOwn ? href.slice(site.console.length) : ""));
  }

  return new Hono()
    .get("/sign-in", (context) => signIn(context, context.req.query("to") ?? ""))
    .get("/signed-in", async (context) => context.redirect(await sessions.finish(context)))
    .get("/connect/:name", async (context) => {
      const person = await sessions.personOf(context.req.raw);
      const { pathname, search } = new URL(context.req.url);
      if (!person) return signIn(context, pathname + search);
      if (context.req.query("for") === callerOf(authOf(person))) return toAccount(context, context.req.param("name"));
      return noticePage(
        403,
        "This link is for another user",
        "It connects nothing for you, or for them.",
        site.console,
      );
    })
    .get("/connected", async (context) => {
      const person = await sessions.personOf(context.req.raw);
      if (!person || !accounts) throw new Error("You are not signed in here, so nothing was connected.");
      const name = await accounts.finish(authOf(person), new URL(context.req.url).searchParams);
      onAccountChanged();
      return toAccount(context, name);
    })
    .onError(({ message }) => noticePage(400, "That did not work", maskFailure(message), site.console));
}
