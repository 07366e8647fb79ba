// Arguments whose check may be slow are checked here, where the run's timeout can end it.
import type { Diagnostic, JSONSchema } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import type { createArgumentChecker } from "@toolshape/validator/arguments";
import { pack, unpack } from "../wire/encode.ts";
import type { CheckRequest, CheckResponse } from "../wire/protocol.ts";
import { loadValidator } from "./libraries.ts";
import { charged } from "./watchdog.ts";

const MAX_CHECKERS = 500;

const checkers = new Map<string, { check: ReturnType<typeof createArgumentChecker>; diagnostics: Diagnostic[] }>();

/** Takes a packed `CheckRequest`, and gives a packed `CheckResponse`. */
export function checkArguments(request: string): string {
  const { schema, args } = unpack<CheckRequest>(request);
  const validator = loadValidator();
  let checker = checkers.get(schema);
  if (!checker) {
    const diagnostics: Diagnostic[] = [];
    const check = validator.createArgumentChecker(parseJson(schema) as JSONSchema, {
      onDiagnostic: (found) => diagnostics.push(found),
    });
    checker = { check, diagnostics };
    if (checkers.size === MAX_CHECKERS) checkers.clear();
    checkers.set(schema, checker);
  }
  const { check, diagnostics } = checker;
  const result = charged(() => check(args));
  const isUnchanged = result.success && result.data === args;
  return pack({ result: isUnchanged ? undefined : result, diagnostic: diagnostics[0] } satisfies CheckResponse);
}
