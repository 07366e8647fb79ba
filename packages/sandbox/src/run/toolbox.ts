import type { Catalog, createLearning } from "@toolshape/catalog";
import type { Tool } from "@toolshape/schema-ast";
import type { KeptValues } from "../kept-values.ts";
import type { Limits } from "../limits.ts";
import type { PausedRuns } from "../record/paused-runs.ts";
import type { RunError, Sandbox, SandboxOptions } from "../types.ts";
import type { ArgumentChecks } from "./argument-checks.ts";
import type { ToolRefs } from "./tool-refs.ts";

/** What the runs of one sandbox share. */
export interface Toolbox {
  options: SandboxOptions;
  limits: Limits;
  catalog: Catalog<Tool>;
  refs: ToolRefs;
  kept: KeptValues;
  paused: PausedRuns;
  learning: ReturnType<typeof createLearning> | undefined;
  checks: ArgumentChecks;
  search: Sandbox["search"];
  /** Gives a script's first type error. */
  checkTypes(source: string, signal: AbortSignal): Promise<Omit<RunError, "code"> | undefined>;
}
