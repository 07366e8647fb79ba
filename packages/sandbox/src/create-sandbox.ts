import { Catalog, createGuide, createLearning } from "@toolshape/catalog";
import { readsIn } from "@toolshape/policy";
import { applyRules, assertRules } from "@toolshape/policy/internal";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { assertKnownOptions, DAY_MS, notify, type OptionNames } from "@toolshape/schema-ast/internal";
import { callerOf, memoryStore } from "@toolshape/store";
import { AttachedFiles } from "./files/attached-files.ts";
import { KeptValues } from "./kept-values.ts";
import { RANGES, resolveLimits } from "./limits.ts";
import { historyIn } from "./record/history.ts";
import { PausedRuns } from "./record/paused-runs.ts";
import { ArgumentChecks } from "./run/argument-checks.ts";
import type { Toolbox } from "./run/plan.ts";
import { resumeScript, runScript } from "./run/run-script.ts";
import { ToolRefs } from "./run/tool-refs.ts";
import { workerKindFor } from "./runtime/pool/start-worker.ts";
import { encode } from "./runtime/wire/encode.ts";
import { createTypeChecker } from "./type-check/index.ts";
import type { RunOptions, Sandbox, SandboxOptions } from "./types.ts";

const DEFAULT_HISTORY_DAYS = 7;

const OPTIONS = {
  ...RANGES,
  engine: true,
  rules: true,
  jail: true,
  typeCheck: true,
  store: true,
  historyDays: true,
  filesFolder: true,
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
  appContext: true,
  key: true,
  retryKey: true,
  awaitsDelivery: true,
  readOnly: true,
  onStart: true,
  onProgress: true,
  ask: true,
};

/**
 * A place to run scripts against these tools. It is cheap to make, and there is nothing to close.
 * @throws TypeError for an unknown option or a slip in a rule, RangeError for a limit out of range, Error if `typeCheck` finds no compiler.
 */
export function createSandbox(toolList: readonly Tool[], options: SandboxOptions = {}): Sandbox {
  if (!Array.isArray(toolList)) throw new TypeError("createSandbox takes an array of tools.");
  return openSandbox(toolList, options).sandbox;
}

/** The sandbox, and the tools that its rules leave. */
export function openSandbox(
  tools: readonly Tool[],
  options: SandboxOptions,
): { sandbox: Sandbox; catalog: Catalog<Tool> } {
  assertKnownOptions("The sandbox", options, OPTIONS);
  const { historyDays = DEFAULT_HISTORY_DAYS } = options;
  if (typeof historyDays !== "number" || !(historyDays >= 0)) {
    throw new RangeError(`The sandbox's historyDays must be a number of at least 0, but is ${String(historyDays)}.`);
  }

  const store = options.store ?? memoryStore();
  const { rules } = options;
  if (rules !== undefined) assertRules(rules, { tools });
  const catalog = new Catalog(rules ? applyRules(tools, rules, store) : [...tools]);
  const reads = catalog.tools.some(({ guard }) => guard?.followsReads) ? readsIn(store) : undefined;
  const onDiagnostic = (diagnostic: Diagnostic): void => void notify(options.onDiagnostic, diagnostic);
  const history = historyIn(store);
  const learning = options.learn === false ? undefined : createLearning(store, onDiagnostic);
  const guide = createGuide(catalog, { onDiagnostic, learning });
  const toolbox: Toolbox = {
    options,
    limits: resolveLimits(options),
    workerKind: workerKindFor(options),
    catalog,
    refs: new ToolRefs(catalog),
    kept: new KeptValues(history, reads),
    files: new AttachedFiles(history.archive, reads, options.filesFolder),
    reads,
    paused: new PausedRuns(store, history),
    history,
    historyMs: Math.min(historyDays * DAY_MS, Number.MAX_SAFE_INTEGER),
    onDiagnostic,
    learning,
    checks: new ArgumentChecks(catalog.tools, onDiagnostic),
    guide,
    checkTypes: options.typeCheck ? createTypeChecker(catalog, options.typeCheck) : async () => undefined,
  };
  if (options.store) void guide.loadLearned();

  const runner: Pick<Sandbox, "run" | "resume" | "getRun" | "listRuns" | "getFile" | "keep" | "forgetReads"> = {
    async run(code, runOptions = {}) {
      assertKnownOptions("A run", runOptions, RUN_OPTIONS);
      return runScript(toolbox, code, runOptions);
    },
    async resume(id, decisions, runOptions = {}) {
      assertKnownOptions("A run", runOptions, RUN_OPTIONS);
      return resumeScript(toolbox, String(id), decisions, runOptions);
    },
    async getRun(id, query = {}) {
      assertKnownOptions("getRun", query, { auth: true });
      const record = await history.get(callerOf(query.auth), String(id));
      if (record) await reads?.recall(record.caller, record.id);
      return record;
    },
    async listRuns(query = {}) {
      assertKnownOptions("listRuns", query, { auth: true, limit: true });
      return history.list({ caller: callerOf(query.auth), limit: query.limit });
    },
    async getFile(id, query = {}) {
      assertKnownOptions("getFile", query, { auth: true });
      return toolbox.files.get(callerOf(query.auth), String(id));
    },
    keep: async (value, keepOptions = {}) => toolbox.kept.keep(encode(value), keepOptions),
    forgetReads: async ({ auth } = {}) => readsIn(store).clear(callerOf(auth)),
  };
  // Not a spread, which would make the declarations before anyone asks for them.
  return { sandbox: Object.assign(guide, runner), catalog };
}
