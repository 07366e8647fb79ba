// Arguments whose check may be slow are checked here, where the run's timeout can end it.
import type { Diagnostic } from "@toolshape/schema-ast";
import type { createArgumentChecker } from "@toolshape/validator/arguments";
import type { CheckRequest, CheckResponse } from "../wire/protocol.ts";
import { loadValidator } from "./libraries.ts";
import { charged } from "./watchdog.ts";

const MAX_CHECKERS = 500;

const checkers = new Map<string, { check: ReturnType<typeof createArgumentChecker>; diagnostics: Diagnostic[] }>();

export async function checkArguments({ schema, args }: CheckRequest): Promise<CheckResponse> {
  const validator = await loadValidator();
  let checker = checkers.get(schema);
  if (!checker) {
    const diagnostics: Diagnostic[] = [];
    const check = validator.createArgumentChecker(JSON.parse(schema), {
      onDiagnostic: (found) => diagnostics.push(found),
    });
    checker = { check, diagnostics };
    if (checkers.size === MAX_CHECKERS) checkers.clear();
    checkers.set(schema, checker);
  }
  const { check, diagnostics } = checker;
  const result = charged(() => check(args));
  return { result: result.success && result.data === args ? undefined : result, diagnostic: diagnostics[0] };
}
