import { isDeepStrictEqual } from "node:util";
import { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { getToolContext, withToolContext } from "../context.ts";
import { blankCredentials, blankCredentialsIn } from "../credentials.ts";
import { asJson } from "../plain-json.ts";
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
          throw withoutCredentials(thrown);
        }
        // A method that implements a `void` one may still return a record, and its type names none of the keys.
        if (!output) return typeof returned === "object" ? undefined : returned;
        const value = classResult(name, returned, output, isStrict);
        return isMedia ? toContentBlocks(value as object) : value;
      },
    };
  });
}

/** Here and not only in the server, since a script in the sandbox reads the error too. */
function withoutCredentials(thrown: unknown): unknown {
  const message = blankCredentials(messageOf(thrown));
  const isMessageClean = message === messageOf(thrown);
  if (ToolError.isInstance(thrown)) {
    const data = blankedData(thrown.data);
    return isMessageClean && data === thrown.data ? thrown : new ToolError(message, { effect: thrown.effect, data });
  }
  if (isMessageClean) return thrown;
  return thrown instanceof Error ? Object.assign(new Error(message), { name: thrown.name }) : message;
}

/** The data itself if it holds no secret. Data that JSON cannot hold, such as a cycle, cannot be searched and is dropped. */
function blankedData(data: unknown): unknown {
  try {
    const json = asJson(data);
    const blanked = blankCredentialsIn(json);
    return isDeepStrictEqual(blanked, json) ? data : blanked;
  } catch {
    return undefined;
  }
}
