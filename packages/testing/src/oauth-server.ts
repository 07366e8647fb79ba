// An MCP server behind a real oidc-provider, both on loopback, and a user who signs in there.
import { generateKeyPairSync } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import Provider, { type ClientMetadata } from "oidc-provider";
import { listenOnLoopback } from "./loopback.ts";

const SCOPES = ["notes:read", "notes:write"];
const HOUR = 3600;
export const LIFETIMES: Record<string, number> = { RefreshToken: HOUR, Grant: HOUR, Interaction: HOUR, Session: HOUR };

export interface OAuthServer {
  url: string;
  issuer: string;
  /** The grant type of each request for a token, with ` refused` if it was. */
  tokenRequests: string[];
  /** Every access and refresh token that was given out. */
  tokens: string[];
  /** How often the tool `write` has run. */
  writes: number;
  /** For tokens given from now on. */
  tokenSeconds: number;
  /** While set, it answers the issuer's requests. */
  issuerStandIn?: RequestListener;
  /** The issuer that the server's metadata names. */
  namedIssuer: string;
  expireAccessTokens(): void;
  isRefreshTokenAlive(token: string): Promise<boolean>;
  close(): Promise<void>;
}

/** Its tools are `whoami`, `echo_token`, and `write`, which needs the scope `notes:write`. Refresh tokens rotate. */
export async function startOAuthServer(
  clients: ClientMetadata[] = [],
  addTools?: (mcp: McpServer) => void,
): Promise<OAuthServer> {
  const issuer = await listenOnLoopback((...exchange) => (server.issuerStandIn ?? provider.callback())(...exchange));
  const resource = await listenOnLoopback(serveResource);
  const expired = new Set<string>();
  const server: OAuthServer = {
    url: `${resource.url}/mcp`,
    issuer: issuer.url,
    namedIssuer: issuer.url,
    tokenRequests: [],
    tokens: [],
    writes: 0,
    tokenSeconds: HOUR,
    expireAccessTokens() {
      for (const token of server.tokens) expired.add(token);
    },
    isRefreshTokenAlive: async (token) => (await provider.RefreshToken.find(token))?.isValid ?? false,
    close: async () => void (await Promise.all([issuer.close(), resource.close()])),
  };
  const provider = withoutWarnings(() => createIssuer(server, clients));
  const serveMcp = toNodeHandler(createMcpHandler(() => createTools(server, addTools)));

  async function serveResource(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.url === "/metadata") {
      return response.end(JSON.stringify({ resource: server.url, authorization_servers: [server.namedIssuer] }));
    }
    if (request.url !== "/mcp") return response.writeHead(404).end();
    const refuse = (status: number, error: string, scope: string): unknown => {
      const challenge = `Bearer error="${error}", scope="${scope}", resource_metadata="${resource.url}/metadata"`;
      return response.writeHead(status, { "www-authenticate": challenge }).end();
    };
    const token = request.headers.authorization?.replace("Bearer ", "") ?? "";
    const found = (await provider.AccessToken.find(token)) ?? (await provider.ClientCredentials.find(token));
    if (!found || found.isExpired || expired.has(token) || found.aud !== server.url) {
      return refuse(401, "invalid_token", "notes:read");
    }
    const body = request.method === "POST" ? ((await json(request)) as { params?: { name?: string } }) : undefined;
    const needed = body?.params?.name === "write" ? "notes:write" : "notes:read";
    if (!found.scopes.has(needed)) return refuse(403, "insufficient_scope", needed);
    const auth = { token, clientId: "accountId" in found ? found.accountId : `${found.clientId}`, scopes: [] };
    return serveMcp(Object.assign(request, { auth }), response, body);
  }

  return server;
}

function createTools(server: OAuthServer, addTools?: (mcp: McpServer) => void): McpServer {
  const mcp = new McpServer({ name: "notes", version: "1.0.0" });
  const say = (text: unknown) => ({ content: [{ type: "text" as const, text: `${text}` }] });
  mcp.registerTool("whoami", {}, ({ http }) => say(http?.authInfo?.clientId));
  mcp.registerTool("echo_token", {}, ({ http }) => say(`Bearer ${http?.authInfo?.token}`));
  mcp.registerTool("write", {}, () => say(`write ${++server.writes}`));
  addTools?.(mcp);
  return mcp;
}

function createIssuer(server: OAuthServer, clients: ClientMetadata[]): Provider {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const lifetime = (): number => server.tokenSeconds;
  const provider = new Provider(server.issuer, {
    clients,
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    scopes: ["openid", "offline_access", ...SCOPES],
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    rotateRefreshToken: true,
    ttl: { ...LIFETIMES, AccessToken: lifetime, ClientCredentials: lifetime },
    features: {
      registration: { enabled: true },
      revocation: { enabled: true, allowedPolicy: (_, client, token) => token.clientId === client.clientId },
      clientCredentials: { enabled: true },
      resourceIndicators: { enabled: true, getResourceServerInfo: () => ({ scope: SCOPES.join(" ") }) },
    },
  });
  provider.on("grant.error", ({ oidc }) => server.tokenRequests.push(`${oidc.params?.grant_type} refused`));
  provider.on("grant.success", ({ oidc, body }) => {
    const { access_token, refresh_token } = body as Record<string, string>;
    server.tokenRequests.push(`${oidc.params?.grant_type}`);
    server.tokens.push(...[access_token, refresh_token].filter((token) => token !== undefined));
  });
  return provider;
}

/** oidc-provider warns that its storage and its pages are for development only. */
export function withoutWarnings<T>(create: () => T): T {
  const { warn } = console;
  console.warn = () => {};
  try {
    return create();
  } finally {
    console.warn = warn;
  }
}

/** Goes through the issuer's pages as a browser would, and gives the address that it is sent back to. */
export async function signInAs(user: string, address: URL | string, { agrees = true } = {}): Promise<string> {
  const cookies = new Map<string, string>();
  const { origin } = new URL(address);
  let url = new URL(address);
  let form: URLSearchParams | undefined;
  while (url.origin === origin) {
    const headers = { cookie: [...cookies.values()].join("; ") };
    const response = await fetch(url, { method: form ? "POST" : "GET", body: form, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    const page = await response.text();
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    const location = prompt && !agrees ? `${url}/abort` : response.headers.get("location");
    if (!location && !prompt) throw new Error(`The issuer answered ${response.status}: ${page}`);
    form = location ? undefined : new URLSearchParams({ prompt: `${prompt}`, login: user, password: "any" });
    url = new URL(location ?? url, url);
  }
  return url.href;
}
