import type { CheckResult } from "@toolshape/schema-ast";
import { isObject, messageOf } from "@toolshape/schema-ast/internal";

const given = new WeakMap<object, unknown>();

/**
 * A tool's `validate`, from its framework's parser. Rules and approvals then see what the tool will run on, with its
 * schema's defaults and transforms.
 */
export function validateWith(parse: (args: unknown) => unknown): (args: unknown) => Promise<CheckResult> {
  return async (args) => {
    try {
      const parsed = await parse(args);
      if (!isObject(parsed)) return { success: true, data: args };
      given.set(parsed, args);
      return { success: true, data: parsed };
    } catch (error) {
      return { success: false, errors: [error], feedback: messageOf(error) };
    }
  };
}

/** A framework's tool parses its input itself, and a transform must not be applied twice. */
export function asGiven(args: object): unknown {
  return given.get(args) ?? args;
}
