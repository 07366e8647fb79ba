import { toNodeHandler } from "@modelcontextprotocol/node";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { cleanUp } from "@toolshape/testing/clean-up";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { withSessions } from "@toolshape/testing/mcp-http";
import { createSdkServer, seen } from "./sdk.ts";

/** Serves on loopback until the test ends. `restart` drops every connection and all that the handler knew. */
export async function listen(createHandler) {
  Object.assign(seen, { waits: 0, cancellations: 0, hasGrown: false });
  let handler = createHandler();
  const requests = [];
  const {
    url,
    dropConnections,
    close: stop,
  } = await listenOnLoopback((request, response) => {
    requests.push(request);
    handler(request, response);
  });
  cleanUp(stop);
  const forget = () => {
    handler = createHandler();
  };
  const restart = () => {
    forget();
    dropConnections();
  };
  return { url: `${url}/mcp`, requests, forget, restart, stop };
}

/** Streamable HTTP of 2025, with sessions. */
export function sessionful() {
  return withSessions(() => createSdkServer(1));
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
