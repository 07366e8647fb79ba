import {
  type CallToolRequestParams,
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  type InputRequiredResult,
  type ListToolsResult,
  PROTOCOL_VERSION_META_KEY,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Tool, ToolContext } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { Dialogues } from "../asking/dialogues.ts";
import { TOOL_SERVER_OPTIONS } from "../options.ts";
import type { Client } from "./clients.ts";
import { type CallResult, errorResultOf } from "./results.ts";
import type { Call, ServiceOptions } from "./served-tool.ts";
import { progressFor, ToolService } from "./tool-service.ts";

export interface CallOverrides extends Pick<Call, "onApproval" | "onCall"> {
  /** The server that got the request. Before MCP 2026-07-28, only it knows who the client is and what it can do. */
  server?: Server;
  /** Replaces parts of the tool's context. With the key `ask` it is the whole context, and questions are yours to carry. */
  context?: ToolContext;
}

/** The handlers of `tools/list` and `tools/call`, for a server of your own. One service can serve many requests. */
export interface McpToolService {
  list(request: ServerContext): ListToolsResult;
  call(
    params: CallToolRequestParams,
    request: ServerContext,
    overrides?: CallOverrides,
  ): Promise<CallToolResult | InputRequiredResult>;
  inputSchemaOf(name: string): Record<string, unknown> | undefined;
}

/** The SDK's own type names none of the keys. */
interface Envelope {
  [PROTOCOL_VERSION_META_KEY]?: string;
  [CLIENT_INFO_META_KEY]?: { name: string };
}

const dialogues = new Dialogues();

export function createToolService(
  tools: readonly Tool[],
  options: Omit<ServiceOptions, "trustsResults" | "refusesItemsList"> = {},
): McpToolService {
  assertKnownOptions("createToolService", options, { ...TOOL_SERVER_OPTIONS, earlierTools: true });
  return serviceOf(tools, options);
}

export function serviceOf(tools: readonly Tool[], options: ServiceOptions): McpToolService {
  const service = new ToolService(tools, { ...options, refusesItemsList: true });
  return {
    list: (request) => service.list(clientOf(request).roots) as ListToolsResult,
    inputSchemaOf: (name) => service.inputSchemaOf(name),
    async call(params, request, { server, context, ...hooks } = {}) {
      const run = (own?: ToolContext): Promise<CallResult> =>
        service.call(params, {
          ...hooks,
          id: String(request.mcpReq.id),
          client: clientOf(request, server),
          context: { ...own, ...context },
        });
      if (context && "ask" in context) return run();
      const progress = progressFor(params, request.mcpReq.notify);
      return dialogues
        .serve(
          { request, server, progress, subject: [params.name, params.arguments] },
          ({ auth, signal, progress, ask }) => run({ auth, signal, progress, ask }),
        )
        .catch(errorResultOf);
    },
  };
}

/** Only a request of MCP 2026-07-28 or later comes in an envelope. */
function clientOf({ mcpReq: { envelope } }: ServerContext, server?: Server): Client {
  if (envelope) {
    const { [CLIENT_INFO_META_KEY]: info, [PROTOCOL_VERSION_META_KEY]: protocolVersion } = envelope as Envelope;
    return { name: info?.name, protocolVersion, roots: "any" };
  }
  const name = server?.getClientVersion()?.name;
  return { name, protocolVersion: server?.getNegotiatedProtocolVersion(), roots: "object" };
}
