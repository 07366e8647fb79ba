import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostHeaderValidation, originValidation, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, type McpServerFactory } from "@modelcontextprotocol/server";
import { isLoopback } from "../source/http-options.ts";
import { describeSystemError } from "../system-error.ts";

export interface HttpSettings {
  port: number;
  host: string;
  token?: string;
}

/** Answers a request itself, and returns false, if it must not go further. */
type Guard = (request: IncomingMessage, response: ServerResponse) => boolean;

// Longer than a load balancer's own idle time, so that it never reuses a connection that we are closing.
const KEEP_ALIVE_MS = 75_000;

export function httpSettings(port: number, host = "127.0.0.1", token?: string): HttpSettings {
  if (!isLoopback(host) && !token) {
    throw new Error(`Anyone who reaches ${host} could run your tools. Set TOOLSHAPE_TOKEN to require a bearer token.`);
  }
  return { port, host, token };
}

/** Serves Streamable HTTP at /mcp, to clients of both protocol eras, with a new server for each request. */
export async function listen(
  factory: McpServerFactory,
  { port, host, token }: HttpSettings,
): Promise<{ url: string; close(): Promise<void> }> {
  const hostname = isIPv6(host) ? `[${host}]` : host;
  const localNames = ["localhost", "127.0.0.1", "[::1]", hostname];
  const guards: Guard[] = [originValidation(localNames)];
  // Beyond loopback the names that reach us are unknown, and the token stops DNS rebinding instead.
  if (isLoopback(host)) guards.push(hostHeaderValidation(localNames));
  if (token) guards.push(requireToken(token));
  guards.push(requireMcpPath);

  const handler = createMcpHandler(factory);
  const handle = toNodeHandler(handler);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (guards.every((guard) => guard(request, response))) void handle(request, response);
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new Error(`Cannot listen on ${hostname}:${port}: ${describeSystemError(error)}.`, { cause: error });
  });
  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      server.close();
      await handler.close();
      server.closeAllConnections();
    },
  };
}

function requireToken(token: string): Guard {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = digest(token);
  return (request, response) => {
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), expected)) return true;
    response
      .writeHead(401, { "www-authenticate": "Bearer" })
      .end("Send the gateway's token as Authorization: Bearer.\n");
    return false;
  };
}

const requireMcpPath: Guard = (request, response) => {
  if (/^\/(mcp\/?)?(\?|$)/.test(request.url ?? "")) return true;
  response.writeHead(404).end("The gateway is at /mcp.\n");
  return false;
};
