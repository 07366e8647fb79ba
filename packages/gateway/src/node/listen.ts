import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { finished } from "node:stream/promises";
import { getRequestListener } from "@hono/node-server";
import { hostHeaderValidationResponse } from "@modelcontextprotocol/server";
import { assertKnownOptions, isLoopback, waitAtMost } from "@toolshape/schema-ast/internal";
import type { MiddlewareHandler } from "hono";
import type { Gateway } from "../create-gateway.ts";
import { bearerOf, LOCAL_NAMES, onlyFrom, openToPages } from "../http/access.ts";
import { quietApp } from "../http/app.ts";
import { departures } from "../runs/departures.ts";
import type { TeamGateway } from "../team/create-team-gateway.ts";

export interface ListenOptions {
  /** 0 takes a free one. */
  port: number;
  /** 127.0.0.1 by default. Any address beyond loopback needs a token. */
  host?: string;
  /** The bearer token that every request to /mcp must carry. Without one, no page of a browser can call it. */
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
  const { port, host = "127.0.0.1", token, console: page } = options;
  const isForTeam = "publicUrl" in gateway;
  if (isForTeam && (token !== undefined || page)) {
    throw new TypeError(
      "A team's gateway checks its callers and serves its console itself. Give only a port and a host.",
    );
  }
  if (token === "" || (token === undefined && !isLoopback(host) && !isForTeam)) {
    throw new TypeError(`Anyone who reaches ${host} could run your tools. Give a token.`);
  }
  const hostname = isIPv6(host) ? `[${host}]` : host;
  const localNames = [...LOCAL_NAMES, hostname];

  const app = quietApp().all("/health", (context) => context.text("ok\n"));
  if (isForTeam) app.all("*", ({ req }) => gateway.fetch(req.raw));
  else {
    if (page) app.all("/console/*", ({ req }) => page.fetch(req.raw));
    app.use(onlyFrom(localNames));
    // Beyond loopback the names that reach us are unknown, and the token stops DNS rebinding instead.
    if (isLoopback(host)) app.use(async ({ req }, next) => hostHeaderValidationResponse(req.raw, localNames) ?? next());
    if (token !== undefined) app.use(openToPages, onlyWith(token));
    for (const path of ["/", "/mcp"]) app.all(path, ({ req }) => gateway.fetch(req.raw));
    app.notFound((context) => context.text("The gateway is at /mcp.\n", 404));
  }

  const handle = getRequestListener(
    (request, { outgoing }) => {
      const hasLeft = finished(outgoing).then(
        () => true,
        () => false,
      );
      departures.set(request, () => hasLeft);
      return app.fetch(request);
    },
    { overrideGlobalObjects: false },
  );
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

function onlyWith(token: string): MiddlewareHandler {
  const digest = (text = ""): Buffer => createHash("sha256").update(text).digest();
  return async (context, next) =>
    timingSafeEqual(digest(bearerOf(context.req.raw)), digest(token))
      ? next()
      : context.text("Send the gateway's token as Authorization: Bearer.\n", 401, { "www-authenticate": "Bearer" });
}
