// Who may send to /mcp: which pages of a browser, and with which token.
import { originValidationResponse } from "@modelcontextprotocol/server";
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

export const LOCAL_NAMES: string[] = ["localhost", "127.0.0.1", "[::1]"];

/** Refuses a request whose Origin is another host's. */
export function onlyFrom(hostnames: string[]): MiddlewareHandler {
  return async ({ req }, next) => originValidationResponse(req.raw, hostnames) ?? next();
}

/**
 * Lets the pages that `onlyFrom` has let through call the gateway. Use it only where they need a token: anything on
 * this machine may serve a page. Without it, a browser sends no JSON for a page, and the SDK takes nothing else.
 */
export const openToPages: MiddlewareHandler = cors({
  origin: (origin) => origin,
  allowMethods: ["GET", "POST", "DELETE"],
  exposeHeaders: ["mcp-session-id", "www-authenticate", "retry-after"],
  maxAge: 600,
});

export function bearerOf({ headers }: Request): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}
