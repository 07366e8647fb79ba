import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { createSdkServer, seen } from "./sdk.ts";

/** Serves on loopback until the test ends. `restart` drops every connection and all that the handler knew. */
export async function listen(createHandler) {
  Object.assign(seen, { waits: 0, cancellations: 0, hasGrown: false });
  let handler = createHandler();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handler(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const forget = () => {
    handler = createHandler();
  };
  const restart = () => {
    forget();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, requests, forget, restart, stop };
}

/** Streamable HTTP of 2025, with sessions. */
export function sessionful() {
  const sessions = new Map();
  return async (request, response) => {
    const id = request.headers["mcp-session-id"];
    if (id && !sessions.has(id)) return response.writeHead(404).end();
    if (id) return sessions.get(id).handleRequest(request, response);
    const onsessioninitialized = (id) => sessions.set(id, transport);
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
    await createSdkServer(1).connect(transport);
    await transport.handleRequest(request, response);
  };
}

/** The SSE transport of 2024. */
export function sse() {
  let transport: SSEServerTransport;
  return (request, response) => {
    if (request.url.startsWith("/messages")) return transport.handlePostMessage(request, response);
    if (request.method !== "GET") return response.writeHead(405).end();
    transport = new SSEServerTransport("/messages", response);
    return createSdkServer(1).connect(transport);
  };
}

/** Streamable HTTP of 2026 alone. */
export function modern(create = (announceChange) => createSdkServer(2, announceChange)) {
  const handler = createMcpHandler(() => create(() => handler.notify.toolsChanged()), { legacy: "reject" });
  return toNodeHandler(handler);
}
