import { Catalog, createGuide, createLearning } from "@toolshape/catalog";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { assertKnownOptions, type OptionNames } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { KeptValues } from "./kept-values.ts";
import { RANGES, resolveLimits } from "./limits.ts";
import { PausedRuns } from "./record/paused-runs.ts";
import { ArgumentChecks } from "./run/argument-checks.ts";
import { notify } from "./run/notify.ts";
import { resumeScript, runScript } from "./run/run-script.ts";
import { ToolRefs } from "./run/tool-refs.ts";
import type { Toolbox } from "./run/toolbox.ts";
import { encode } from "./runtime/wire/encode.ts";
import { createTypeChecker } from "./type-check/index.ts";
import type { RunOptions, Sandbox, SandboxOptions } from "./types.ts";

const OPTIONS = {
  ...RANGES,
  typeCheck: true,
  store: true,
  pause: true,
  learn: true,
  onApproval: true,
  onToolCall: true,
  onDiagnostic: true,
};
const RUN_OPTIONS: OptionNames<RunOptions> = {
  timeout: true,
  waitTimeout: true,
  pause: true,
  onApproval: true,
  onToolCall: true,
  signal: true,
  auth: true,
  onProgress: true,
  ask: true,
};

/**
 * A place to run scripts against these tools. It is cheap to make, and there is nothing to close.
 * @throws TypeError for an unknown option, RangeError for a limit out of range, Error if `typeCheck` finds no compiler.
 */
export function createSandbox(toolList: readonly Tool[], options: SandboxOptions = {}): Sandbox {
  if (!Array.isArray(toolList)) throw new TypeError("createSandbox takes an array of tools.");
  assertKnownOptions("The sandbox", options, OPTIONS);

  const tools: readonly Tool[] = [...toolList];
  const store = options.store ?? memoryStore();
  const onDiagnostic = (diagnostic: Diagnostic): void => notify(options.onDiagnostic, diagnostic);
  const catalog = new Catalog(tools);
  const learning = options.learn === false ? undefined : createLearning(store, onDiagnostic);
  const guide = createGuide(catalog, onDiagnostic, learning);
  const toolbox: Toolbox = {
    options,
    limits: resolveLimits(options),
    catalog,
    refs: new ToolRefs(catalog),
    kept: new KeptValues(store),
    paused: new PausedRuns(store),
    learning,
    checks: new ArgumentChecks(tools, onDiagnostic),
    search: guide.search,
    checkTypes: options.typeCheck ? createTypeChecker(catalog, options.typeCheck) : async () => undefined,
  };
  if (options.store) void guide.loadLearned();

  const runner: Pick<Sandbox, "run" | "resume" | "keep"> = {
    async run(code, runOptions = {}) {
      assertKnownOptions("A run", runOptions, RUN_OPTIONS);
      return runScript(toolbox, code, runOptions);
    },
    async resume(id, decisions, runOptions = {}) {
      assertKnownOptions("A run", runOptions, RUN_OPTIONS);
      return resumeScript(toolbox, id, decisions, runOptions);
    },
    keep: async (value, keepOptions = {}) => toolbox.kept.keep(encode(value), keepOptions),
  };
  // Not a spread, which would make the declarations before anyone asks for them.
  return Object.assign(guide, runner);
}
