import type { Learner } from "@toolshape/catalog";
import { newId } from "@toolshape/store";
import { type Limits, resolveLimits } from "../limits.ts";
import type { Journal } from "../record/journal.ts";
import type { Job } from "../runtime/wire/protocol.ts";
import type { Decisions, RunOptions } from "../types.ts";
import { CallLog } from "./call-log.ts";
import type { Toolbox } from "./toolbox.ts";

/** What is settled about a run before it starts. */
export interface RunPlan {
  toolbox: Toolbox;
  id: string;
  code: string;
  /** The run's options, with the sandbox's as defaults. */
  options: RunOptions;
  limits: Limits;
  /** Only such a run pays for a journal. */
  isPausable: boolean;
  resumed: { journal: Journal; decisions: Decisions } | undefined;
  log: CallLog;
  learner: Learner | undefined;
}

/** @throws RangeError if a limit is out of range. */
export function limitsOfRun({ limits }: Toolbox, { timeout, waitTimeout }: RunOptions): Limits {
  if (timeout === undefined && waitTimeout === undefined) return limits;
  return resolveLimits({
    ...limits,
    timeout: timeout ?? limits.timeout,
    waitTimeout: waitTimeout ?? limits.waitTimeout,
  });
}

export function planRun(toolbox: Toolbox, code: string, own: RunOptions, resumed?: RunPlan["resumed"]): RunPlan {
  const shared = toolbox.options;
  const onApproval = own.onApproval ?? shared.onApproval;
  const pause = own.pause ?? shared.pause ?? resumed !== undefined;
  const mayPause = pause && !onApproval;
  return {
    toolbox,
    id: resumed?.journal.runId ?? newId(),
    code,
    options: { ...own, onApproval, pause },
    limits: limitsOfRun(toolbox, own),
    isPausable: resumed !== undefined || (mayPause && toolbox.catalog.tools.some((tool) => tool.needsApproval)),
    resumed,
    log: new CallLog([shared.onToolCall, own.onToolCall], resumed?.journal.log),
    learner: toolbox.learning?.(own.auth),
  };
}

export function jobFor(plan: RunPlan): Job {
  const { toolbox, code, limits, isPausable, resumed } = plan;
  const job = { code, scope: scopeOf(plan), limits, isPausable };
  if (!resumed) return { ...job, typeCheck: Boolean(toolbox.options.typeCheck), timeZone: process.env.TZ };
  const { timeZone, trace, replies, pausedAt } = resumed.journal;
  // A worker needs a new isolate to change its zone, so the host's own zone keeps the name that other runs give it.
  const zone = timeZone === hostTimeZone() ? process.env.TZ : timeZone;
  return { ...job, typeCheck: false, timeZone: zone, replay: { trace, replies, pausedAt } };
}

export function scopeOf({ toolbox, code, isPausable, resumed }: RunPlan): string {
  if (resumed) return resumed.journal.scope;
  const scope = toolbox.catalog.scopeFor(code);
  return isPausable ? JSON.stringify(toolbox.refs.byOwnNames(JSON.parse(scope))) : scope;
}

export function hostTimeZone(): string {
  return process.env.TZ ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}
