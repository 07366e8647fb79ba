import type { Tool } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { MCP_SERVER_OPTIONS, type McpServerOptions, type ToolServerOptions } from "../options.ts";
import type { ServiceOptions } from "../server/served-tool.ts";
import type { Controller } from "./controller.ts";
import { controllerTools } from "./controller-tools.ts";

/** What a server of controllers serves, and under which name. */
export function toolsAndOptions(
  controllers: readonly Controller[],
  options: McpServerOptions,
): [Tool[], ToolServerOptions & ServiceOptions] {
  assertKnownOptions("createMcpServer", options, MCP_SERVER_OPTIONS);
  if (controllers.length === 0) throw new Error("A server needs at least one controller.");
  const own = {
    name: options.name ?? controllers.map(({ name }) => name).join("+"),
    version: options.version ?? controllers.map(versionOf).find(Boolean),
    instructions: options.instructions ?? controllers.map(instructionsOf).filter(Boolean).join("\n\n"),
  };
  const tools = controllerTools(controllers, { tools: options.tools, onDiagnostic: options.onDiagnostic });
  return [tools.map(quotingStrings), { ...options, ...own, trustsResults: true }];
}

function versionOf(controller: Controller): string | undefined {
  if (controller.protocol === "class") return undefined;
  const { version } = controller.protocol === "http" ? controller.application : controller;
  // YAML reads `version: 2` as a number, which a client refuses.
  return version && String(version);
}

function instructionsOf(controller: Controller): string | undefined {
  return controller.protocol === "class" ? controller.application.description?.trim() : undefined;
}

/** As in @typia/mcp, a result without an output schema is JSON text even when it is a string. */
function quotingStrings(tool: Tool): Tool {
  if (tool.outputSchema) return tool;
  return {
    ...tool,
    async execute(args, context): Promise<unknown> {
      const value = await tool.execute(args, context);
      return typeof value === "string" ? JSON.stringify(value) : value;
    },
  };
}
