import type { CheckResult } from "@toolshape/schema-ast";
import { toJsonValue } from "@toolshape/schema-ast/internal";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import { LlmJson } from "@typia/utils";
import { perSchema } from "../memoize.ts";
import type { Validation } from "./controller.ts";
import { reviveDates } from "./dates.ts";

const checkerOf = perSchema((parameters: object) => createArgumentChecker(parameters));

/**
 * Repairs a method's arguments as any tool's are repaired, and leaves the verdict to typia's compiled `validate`, which
 * knows the TypeScript type. What typia lets pass against the listed schema, such as an unknown key, is refused too.
 */
export function checkClassArguments(
  args: unknown,
  method: { parameters: object; validate(args: unknown): Validation },
): CheckResult {
  const bySchema = checkerOf(method.parameters)(args);
  let byType = method.validate(bySchema.success ? bySchema.data : bySchema.repaired);
  if (!byType.success) byType = reviveDates(byType, (revived) => method.validate(revived));
  if (byType.success) return bySchema.success ? { ...bySchema, data: byType.data } : bySchema;
  return { success: false, errors: byType.errors, feedback: feedbackOn(byType) };
}

/** typia cannot print a BigInt, and would not say why a `number` is none. */
function feedbackOn({ data, errors }: Validation & { success: false }): string {
  const description = "A number of JavaScript cannot hold this integer without rounding it.";
  return LlmJson.stringify({
    success: false,
    data: toJsonValue(data),
    errors: errors.map((error) => ({
      ...error,
      value: toJsonValue(error.value),
      ...(typeof error.value === "bigint" && { description }),
    })),
  });
}
