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
  return listen(withSessions(createServer));
}

/** The handler of `serveHttpV1`. A session that it does not know gets 404. */
export function withSessions(createServer: () => McpServerV1): RequestListener {
  const sessions = new Map<unknown, StreamableHTTPServerTransport>();
  return async (request, response) => {
    const id = request.headers["mcp-session-id"];
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? response.writeHead(404).end();
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await createServer().connect(transport);
    return transport.handleRequest(request, response);
  };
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
