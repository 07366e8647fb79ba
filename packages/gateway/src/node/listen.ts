import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { hostHeaderValidationResponse, originValidationResponse } from "@modelcontextprotocol/server";
import { assertKnownOptions, isLoopback, waitAtMost } from "@toolshape/schema-ast/internal";
import type { Gateway } from "../create-gateway.ts";
import { LOCAL_NAMES, withCors } from "../http/cors.ts";
import type { TeamGateway } from "../team/create-team-gateway.ts";

export interface ListenOptions {
  /** 0 takes a free one. */
  port: number;
  /** 127.0.0.1 by default. Any address beyond loopback needs a token. */
  host?: string;
  /** The bearer token that every request to /mcp must carry. */
  token?: string;
  /** Served at /console. It checks its own viewers, and the token opens nothing of it. */
  console?: { fetch(request: Request): Promise<Response> };
}

export interface Listener {
  url: string;
  /** Stops listening, closes the gateway, and sends its last answers. */
  close(): Promise<void>;
}

// Longer than a load balancer's own idle time, so that it never reuses a connection that we are closing.
const KEEP_ALIVE_MS = 75_000;
/** A burst of connections waits here, where the usual 511 would be dropped. */
const BACKLOG = 4096;
/** How long the last answers get to leave. */
const FLUSH_MS = 500;

/** Serves a gateway at /mcp, and a health check at /health, with Node's own HTTP server. */
export async function listen(gateway: Gateway | TeamGateway, options: ListenOptions): Promise<Listener> {
  assertKnownOptions("listen", options, { port: true, host: true, token: true, console: true });
  const { port, host = "127.0.0.1", token } = options;
  const isForTeam = "publicUrl" in gateway;
  if (isForTeam && (token !== undefined || options.console)) {
    throw new TypeError(
      "A team's gateway checks its callers and serves its console itself. Give only a port and a host.",
    );
  }
  if (token === "" || (token === undefined && !isLoopback(host) && !isForTeam)) {
    throw new TypeError(`Anyone who reaches ${host} could run your tools. Give a token.`);
  }
  const hostname = isIPv6(host) ? `[${host}]` : host;
  const localNames = [...LOCAL_NAMES, hostname];

  function route(request: Request): Response | Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === "/health") return new Response("ok\n");
    if (isForTeam) return gateway.fetch(request);
    if (options.console && /^\/console(\/|$)/.test(pathname)) return options.console.fetch(request);
    return (
      originValidationResponse(request, localNames) ??
      // Beyond loopback the names that reach us are unknown, and the token stops DNS rebinding instead.
      (isLoopback(host) ? hostHeaderValidationResponse(request, localNames) : undefined) ??
      withCors(request, () => serve(request, pathname))
    );
  }

  function serve(request: Request, pathname: string): Response | Promise<Response> {
    return (
      (token === undefined ? undefined : refuseWithoutToken(request, token)) ??
      (/^\/(mcp\/?)?$/.test(pathname)
        ? gateway.fetch(request)
        : new Response("The gateway is at /mcp.\n", { status: 404 }))
    );
  }

  const handle = getRequestListener(route, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.on("finish", () => server.listening || server.closeIdleConnections());
    void handle(request, response);
  });
  await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await gateway.close();
      await waitAtMost(FLUSH_MS, closed);
      server.closeAllConnections();
    },
  };
}

function refuseWithoutToken(request: Request, token: string): Response | undefined {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const given = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
  if (timingSafeEqual(digest(given), digest(token))) return undefined;
  const headers = { "www-authenticate": "Bearer" };
  return new Response("Send the gateway's token as Authorization: Bearer.\n", { status: 401, headers });
}
