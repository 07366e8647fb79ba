import { McpServer } from "@modelcontextprotocol/server";
import { withRawIntegers } from "@toolshape/schema-ast/internal";
import { converse } from "../dialogue/call.ts";
import { assertFits } from "./message-size.ts";
import type { GatewayParts, ServerParts } from "./parts.ts";
import { servePrompts } from "./prompts.ts";
import { serveResources } from "./resources.ts";
import { followRoots, type RootsRound } from "./roots.ts";
import { serveTools } from "./tools.ts";

/** A server for one HTTP request, or for a whole connection, over which it can hear of the client's roots. */
export function createServer(
  gateway: GatewayParts,
  serves: "request" | "connection",
  instructions: string | undefined,
): McpServer {
  const { settings } = gateway;
  const { name = "toolshape", version = "1.0.0", upstream, onRoots } = settings;
  const mcp = new McpServer({ name, version }, { instructions, openTelemetry: true });
  const { server } = mcp;
  const askForRoots: RootsRound | undefined =
    serves === "connection" && onRoots ? followRoots(server, onRoots) : undefined;

  const parts: ServerParts = {
    ...gateway,
    server,
    limitsSize: serves === "connection",
    async converse(request, nameAndArguments, serve) {
      const subject = [request.mcpReq.method, ...nameAndArguments];
      const rootsRequest = await askForRoots?.(request, subject);
      const result = rootsRequest ?? (await converse(gateway, { server, request, subject }, serve));
      if (parts.limitsSize) assertFits(result);
      return withRawIntegers(result, String);
    },
  };
  serveTools(parts);
  serveResources(parts);
  if (upstream) servePrompts(parts, upstream);
  return mcp;
}
