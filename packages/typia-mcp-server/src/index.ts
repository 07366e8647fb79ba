import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  type CallToolRequest,
  CallToolRequestSchema,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv-provider.js";
import type { Tool } from "@toolshape/schema-ast";
import type { Controller } from "./controllers/controller.ts";
import { controllerService } from "./controllers/controller-service.ts";
import type { McpServerOptions, ToolServerOptions } from "./options.ts";
import { schemaChecks } from "./server/schema-checks.ts";
import { ToolService } from "./server/tool-service.ts";

export * from "./common.ts";

const compileCheck = schemaChecks(AjvJsonSchemaValidator, "draft-07");
// The SDK checks a call against the full schema by itself. Given that one here, it would parse each call twice.
const CALL_REQUEST = CallToolRequestSchema.pick({ method: true }).loose();

/** An unconnected server of @modelcontextprotocol/sdk, with a tool for each method or operation. */
export function createMcpServer(
  controllers: Controller | readonly Controller[],
  options: McpServerOptions = {},
): McpServer {
  return bind(controllerService([controllers].flat(), options));
}

/** An unconnected server of @modelcontextprotocol/sdk for any list of tools. */
export function createToolServer(tools: readonly Tool[], options: ToolServerOptions): McpServer {
  return bind(new ToolService(tools, { ...options, compileCheck }));
}

function bind(service: ToolService): McpServer {
  const mcp = new McpServer(service.info, { instructions: service.instructions });
  // Given to the constructor, the capability would let a later `registerTool` succeed unlisted. This way it throws.
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler(ListToolsRequestSchema, () => service.list("object"));
  mcp.server.setRequestHandler(CALL_REQUEST, ({ params }, { signal, authInfo, sendNotification }) =>
    service.call(params as CallToolRequest["params"], { signal, auth: authInfo, notify: sendNotification }, "object"),
  );
  return mcp;
}
