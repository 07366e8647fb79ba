import type { Tool, ToolContext } from "@toolshape/schema-ast";
import { getToolContext, withToolContext } from "../context.ts";
import type { ClassController } from "./controller.ts";
import { declaresMedia, toContentBlocks } from "./media.ts";
import { checkArguments, exactValidator, strictModeValidator, validOutput } from "./typia-checks.ts";

export function classTools({ name: controllerName, application, execute: instance }: ClassController): Tool[] {
  const outputValidator = application.config?.strict ? strictModeValidator : exactValidator;
  return application.functions.map((method): Tool => {
    const { name, description = "", parameters, output } = method;
    if (typeof Reflect.get(instance, name) !== "function") {
      throw new Error(`The controller "${controllerName}" has no method "${name}".`);
    }
    const isMedia = output !== undefined && declaresMedia(output);
    return {
      name,
      description,
      parameters,
      ...(output && !isMedia && { outputSchema: output }),
      validate: (args) => checkArguments(args, parameters, (coerced) => method.validate(coerced)),
      async execute(args: unknown, context: ToolContext = getToolContext()): Promise<unknown> {
        const returned = await withToolContext(context, () => Reflect.get(instance, name).call(instance, args));
        if (!output) return returned;
        const value = validOutput(name, outputValidator(output)(returned));
        return isMedia ? toContentBlocks(value as object) : value;
      },
    };
  });
}
