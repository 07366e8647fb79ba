export const LOCAL_NAMES: string[] = ["localhost", "127.0.0.1", "[::1]"];

/** Lets a browser's page use the gateway. Only for a request whose origin has been checked. */
export async function withCors(request: Request, respond: () => Response | Promise<Response>): Promise<Response> {
  const origin = request.headers.get("origin");
  if (!origin) return respond();
  // A browser sends no token with its preflight.
  const response = request.method === "OPTIONS" ? answerPreflight(request) : await respond();
  response.headers.set("access-control-allow-origin", origin);
  response.headers.set("access-control-expose-headers", "mcp-session-id, www-authenticate, retry-after");
  response.headers.append("vary", "origin");
  return response;
}

function answerPreflight(request: Request): Response {
  const headers = {
    "access-control-allow-methods": "GET, POST, DELETE",
    // The names of `Mcp-Param-*` headers are the tools' own.
    "access-control-allow-headers": request.headers.get("access-control-request-headers") ?? "",
    "access-control-max-age": "600",
  };
  return new Response(null, { status: 204, headers });
}
