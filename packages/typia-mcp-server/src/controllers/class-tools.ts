import type { Tool, ToolContext } from "@toolshape/schema-ast";
import { maskError } from "@toolshape/schema-ast/internal";
import { getToolContext, withToolContext } from "../context.ts";
import { checkClassArguments } from "./class-arguments.ts";
import { classResult } from "./class-results.ts";
import type { ClassController } from "./controller.ts";
import { declaresMedia, toContentBlocks } from "./media.ts";

export function classTools({ name: controllerName, application, execute: instance }: ClassController): Tool[] {
  const isStrict = application.config?.strict === true;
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
      validate: (args) => checkClassArguments(args, method),
      async execute(args: unknown, context: ToolContext = getToolContext()): Promise<unknown> {
        let returned: unknown;
        try {
          returned = await withToolContext(context, () => Reflect.get(instance, name).call(instance, args));
        } catch (thrown) {
          throw maskError(thrown);
        }
        // A method that implements a `void` one may still return a record, and its type names none of the keys.
        if (!output) return typeof returned === "object" ? undefined : returned;
        const value = classResult(name, returned, output, isStrict);
        return isMedia ? toContentBlocks(value as object) : value;
      },
    };
  });
}
