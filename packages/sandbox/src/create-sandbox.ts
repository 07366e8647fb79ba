import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { resolveLimits } from "./limits.ts";
import { ArgumentChecks } from "./run/argument-checks.ts";
import { Catalog } from "./run/catalog.ts";
import { notify } from "./run/notify.ts";
import { Run } from "./run/run.ts";
import type { Toolbox } from "./run/toolbox.ts";
import { createToolSearch } from "./search/index.ts";
import { createTypeChecker } from "./type-check/index.ts";
import type { Sandbox, SandboxOptions } from "./types.ts";

/**
 * A place to run scripts against these tools. It is cheap to make, and there is nothing to close.
 * @throws RangeError if a limit is out of range, or Error if `typeCheck` finds no compiler.
 */
export function createSandbox(toolList: readonly Tool[], options: SandboxOptions = {}): Sandbox {
  if (!Array.isArray(toolList)) throw new TypeError("createSandbox takes an array of tools.");
  const tools: readonly Tool[] = [...toolList];
  const limits = resolveLimits(options);
  const search = createToolSearch(tools);
  const checkTypes = options.typeCheck ? createTypeChecker(tools) : async () => undefined;
  const onDiagnostic = (diagnostic: Diagnostic): void => notify(options.onDiagnostic, diagnostic);
  let declarations: string | undefined;
  let toolbox: Toolbox | undefined;

  return {
    search,
    get declarations() {
      declarations ??= generateToolTypes(tools, { onDiagnostic });
      return declarations;
    },
    run: (code, runOptions = {}) =>
      new Promise((resolve) => {
        toolbox ??= {
          tools,
          options,
          limits,
          search,
          catalog: new Catalog(tools),
          checks: new ArgumentChecks(tools, onDiagnostic),
          checkTypes,
        };
        new Run(toolbox, code, runOptions, resolve).start();
      }),
  };
}
