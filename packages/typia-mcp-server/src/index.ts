import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  CallToolRequestSchema,
  type ElicitRequest,
  ElicitResultSchema,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Tool } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { askOver, type Line, requestFor, SDK_TIMEOUT_MS } from "./asking/ask.ts";
import type { Controller } from "./controllers/controller.ts";
import { toolsAndOptions } from "./controllers/tools-and-options.ts";
import { type McpServerOptions, TOOL_SERVER_OPTIONS, type ToolServerOptions } from "./options.ts";
import { serverArguments } from "./server/server-arguments.ts";
import { type CallParams, progressFor, ToolService } from "./server/tool-service.ts";

export * from "./common.ts";

// The SDK checks a call against the full schema by itself. Given that one here, it would parse each call twice.
const CALL_REQUEST = CallToolRequestSchema.pick({ method: true }).loose();

/** An unconnected server of @modelcontextprotocol/sdk, with a tool for each method or operation. */
export function createMcpServer(
  controllers: Controller | readonly Controller[],
  options: McpServerOptions = {},
): McpServer {
  return serverOf(...toolsAndOptions([controllers].flat(), options));
}

/** An unconnected server of @modelcontextprotocol/sdk for any list of tools. */
export function createToolServer(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  assertKnownOptions("createToolServer", options, TOOL_SERVER_OPTIONS);
  return serverOf(tools, options);
}

function serverOf(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  const service = new ToolService(tools, options);
  const mcp = new McpServer(...serverArguments(options));
  const { server } = mcp;
  const protocolVersion = watchProtocolVersion(mcp);
  // Given to the constructor, the capability would let a later `registerTool` succeed unlisted. This way it throws.
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler(ListToolsRequestSchema, () => service.list("object"));
  server.setRequestHandler(CALL_REQUEST, (request, { signal, authInfo, requestId, sendNotification, sendRequest }) => {
    const params = request.params as CallParams;
    const send: Line["send"] = (question, until) =>
      sendRequest(requestFor(question) as ElicitRequest, ElicitResultSchema, {
        signal: until,
        timeout: SDK_TIMEOUT_MS,
      });
    const ask = askOver({ elicitation: server.getClientCapabilities()?.elicitation, send }, signal);
    return service.call(params, {
      id: String(requestId),
      client: { name: server.getClientVersion()?.name, protocolVersion: protocolVersion(), roots: "object" },
      context: { signal, auth: authInfo, progress: progressFor(params, sendNotification), ask },
    });
  });
  return mcp;
}

/** This SDK does not keep the version that a client asked for, but it lets a transport's earlier listener stay. */
function watchProtocolVersion({ server }: McpServer): () => string | undefined {
  let version: string | undefined;
  const connect = server.connect.bind(server);
  server.connect = (transport) => {
    const { onmessage } = transport;
    transport.onmessage = (message, extra) => {
      if ("method" in message && message.method === "initialize") version = String(message.params?.protocolVersion);
      onmessage?.(message, extra);
    };
    return connect(transport);
  };
  return () => version;
}
