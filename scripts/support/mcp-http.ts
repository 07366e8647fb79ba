// Streamable HTTP on loopback for a server of either SDK. A bearer token stands for a verified caller of that name.
import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { localhostHostValidation, localhostOriginValidation, toNodeHandler } from "@modelcontextprotocol/node";
import type { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, type McpServer } from "@modelcontextprotocol/server";
import { type Listening, listenOnLoopback } from "./loopback.ts";

/** A server for each session. */
export function serveHttpV1(createServer: () => McpServerV1): Promise<Listening> {
  const sessions = new Map<unknown, StreamableHTTPServerTransport>();
  return listen(async (request, response) => {
    const known = sessions.get(request.headers["mcp-session-id"]);
    if (known) return known.handleRequest(request, response);
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await createServer().connect(transport);
    return transport.handleRequest(request, response);
  });
}

/** A server for each request. */
export function serveHttpV2(createServer: () => McpServer): Promise<Listening> {
  return listen(toNodeHandler(createMcpHandler(createServer)));
}

function listen(handle: RequestListener): Promise<Listening> {
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  return listenOnLoopback((request: IncomingMessage, response: ServerResponse) => {
    if (!guards.every((guard) => guard(request, response))) return;
    const token = request.headers.authorization?.replace("Bearer ", "");
    handle(Object.assign(request, token && { auth: { token, clientId: token, scopes: [] } }), response);
  });
}
