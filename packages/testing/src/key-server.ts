import { randomUUID } from "node:crypto";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { listenOnLoopback } from "./loopback.ts";

export interface KeyServer {
  url: string;
  /** Every different Authorization header that it was sent. */
  authorizations: string[];
  sessionsOf(account: string): number;
  close(): Promise<void>;
}

/** An MCP server with sessions, at which `key-of-NAME` is the account NAME. It has `whoami`, and `extraTools` more. */
export async function startKeyServer(extraTools = 0): Promise<KeyServer> {
  const authorizations: string[] = [];
  const sessions = new Map<unknown, { account: string; transport: StreamableHTTPServerTransport }>();
  const listening = await listenOnLoopback(async (request, response) => {
    const { authorization = "", "mcp-session-id": id } = request.headers;
    if (request.url !== "/mcp") return response.writeHead(404).end();
    if (!authorizations.includes(authorization)) authorizations.push(authorization);
    const account = /^Bearer key-of-(.+)/.exec(authorization)?.[1];
    if (!account) return response.writeHead(401).end();
    if (id) return sessions.get(id)?.transport.handleRequest(request, response) ?? response.writeHead(404).end();

    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (opened) => void sessions.set(opened, { account, transport }),
      onsessionclosed: (closed) => void sessions.delete(closed),
    });
    const mcp = new McpServer({ name: "keyed", version: "1.0.0" });
    const answer = () => ({ content: [{ type: "text" as const, text: account }] });
    mcp.registerTool("whoami", { annotations: { readOnlyHint: true } }, answer);
    for (let n = 0; n < extraTools; n++)
      mcp.registerTool(`tool_${n}`, { description: `Does task ${n}. `.repeat(50) }, answer);
    await mcp.connect(transport);
    return transport.handleRequest(request, response);
  });
  return {
    url: `${listening.url}/mcp`,
    authorizations,
    sessionsOf: (name) => [...sessions.values()].filter(({ account }) => account === name).length,
    close: listening.close,
  };
}
