import { type CallToolRequestParams, McpServer, type StandardSchemaV1 } from "@modelcontextprotocol/server";
import type { Tool } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import type { Controller } from "./controllers/controller.ts";
import { toolsAndOptions } from "./controllers/tools-and-options.ts";
import { type McpServerOptions, TOOL_SERVER_OPTIONS, type ToolServerOptions } from "./options.ts";
import { serverArguments } from "./server/server-arguments.ts";
import { serviceOf } from "./server/v2-service.ts";

export * from "./common.ts";
export { type CallOverrides, createToolService, type McpToolService } from "./server/v2-service.ts";

// The SDK checks a call against its own schema in any case. Without this one, it would parse each call twice.
const CALL_PARAMS: StandardSchemaV1<CallToolRequestParams> = {
  "~standard": { version: 1, vendor: "toolshape", validate: (value) => ({ value: value as CallToolRequestParams }) },
};

/** An unconnected server of @modelcontextprotocol/server, with a tool for each method or operation. */
export function createMcpServer(
  controllers: Controller | readonly Controller[],
  options: McpServerOptions = {},
): McpServer {
  return serverOf(...toolsAndOptions([controllers].flat(), options));
}

/** An unconnected server of @modelcontextprotocol/server for any list of tools. */
export function createToolServer(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  assertKnownOptions("createToolServer", options, TOOL_SERVER_OPTIONS);
  return serverOf(tools, options);
}

function serverOf(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  const service = serviceOf(tools, options);
  const mcp = new McpServer(...serverArguments(options));
  const { server } = mcp;
  // Given to the constructor, the capability would let a later `registerTool` succeed unlisted. This way it throws.
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler("tools/list", (_, request) => service.list(request));
  server.setRequestHandler("tools/call", { params: CALL_PARAMS }, (params, request) =>
    service.call(params, request, { server }),
  );
  // The SDK's HTTP handler reads `x-mcp-header` from this schema, and compares those headers with the arguments.
  mcp.toolInputSchemaJson = service.inputSchemaOf;
  return mcp;
}
