import {
  type CallToolRequestParams,
  type ListToolsResult,
  McpServer,
  type ServerContext,
  type StandardSchemaV1,
} from "@modelcontextprotocol/server";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import type { Tool } from "@toolshape/schema-ast";
import type { Controller } from "./controllers/controller.ts";
import { controllerService } from "./controllers/controller-service.ts";
import type { McpServerOptions, ToolServerOptions } from "./options.ts";
import { schemaChecks } from "./server/schema-checks.ts";
import type { ResultRoots } from "./server/served-tool.ts";
import { ToolService } from "./server/tool-service.ts";

export * from "./common.ts";

const compileCheck = schemaChecks(AjvJsonSchemaValidator, "declared");
// The SDK checks a call against its own schema in any case. Without this one, it would parse each call twice.
const CALL_PARAMS: StandardSchemaV1<CallToolRequestParams> = {
  "~standard": { version: 1, vendor: "toolshape", validate: (value) => ({ value: value as CallToolRequestParams }) },
};

/** An unconnected server of @modelcontextprotocol/server, with a tool for each method or operation. */
export function createMcpServer(
  controllers: Controller | readonly Controller[],
  options: McpServerOptions = {},
): McpServer {
  return bind(controllerService([controllers].flat(), options));
}

/** An unconnected server of @modelcontextprotocol/server for any list of tools. */
export function createToolServer(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  return bind(new ToolService(tools, { ...options, compileCheck }));
}

function bind(service: ToolService): McpServer {
  const mcp = new McpServer(service.info, { instructions: service.instructions });
  // Given to the constructor, the capability would let a later `registerTool` succeed unlisted. This way it throws.
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler("tools/list", (_, context) => service.list(rootsOf(context)) as ListToolsResult);
  mcp.server.setRequestHandler("tools/call", { params: CALL_PARAMS }, (params, context) => {
    const { signal, notify } = context.mcpReq;
    return service.call(params, { signal, auth: context.http?.authInfo, notify }, rootsOf(context));
  });
  return mcp;
}

/** Only a request of MCP 2026-07-28 or later comes in an envelope. */
function rootsOf(context: ServerContext): ResultRoots {
  return context.mcpReq.envelope ? "any" : "object";
}
