import type { Tool } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import type { ControllerToolsOptions } from "../options.ts";
import { classTools } from "./class-tools.ts";
import type { Controller } from "./controller.ts";
import { httpTools } from "./http-tools.ts";

/**
 * A tool for each method or operation, for a server or the sandbox.
 * @throws if a name is taken twice, a method is missing, or `options.tools` names no tool.
 */
export function controllerTools(
  controllers: Controller | readonly Controller[],
  options: ControllerToolsOptions = {},
): Tool[] {
  assertKnownOptions("controllerTools", options, { tools: true, onDiagnostic: true });
  const details = new Map(Object.entries(options.tools ?? {}));
  const owners = new Map<string, string>();
  const tools = [controllers].flat().flatMap((controller) =>
    toolsOf(controller, options).map((tool) => {
      if (owners.has(tool.name)) {
        throw new Error(`Duplicate tool name "${tool.name}", in "${owners.get(tool.name)}" and "${controller.name}".`);
      }
      owners.set(tool.name, controller.name);
      const { title, annotations } = details.get(tool.name) ?? {};
      return {
        ...tool,
        ...(title && { title }),
        ...(annotations && { annotations: { ...tool.annotations, ...annotations } }),
      };
    }),
  );
  for (const name of details.keys()) {
    if (!owners.has(name)) throw new Error(`The option "tools" names "${name}", but there is no such tool.`);
  }
  return tools;
}

function toolsOf(controller: Controller, options: ControllerToolsOptions): Tool[] {
  switch (controller?.protocol) {
    case "class":
      return classTools(controller);
    case "http":
      return httpTools(controller, options);
    case "openapi":
      return controller.tools;
    default:
      throw new TypeError("Expected what typia.llm.controller(), HttpLlm.controller() or openApiController() gives.");
  }
}
