import { createHash } from "node:crypto";
import type { Catalog, createLearning, Learner, ToolGuide } from "@toolshape/catalog";
import type { Reads } from "@toolshape/policy";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { HOUR_MS, maskFailure, messageOf } from "@toolshape/schema-ast/internal";
import { callerOf, newId } from "@toolshape/store";
import { userNameOf, userOf } from "@toolshape/store/internal";
import type { AttachedFiles } from "../files/attached-files.ts";
import { RunFiles } from "../files/run-files.ts";
import type { KeptValues } from "../kept-values.ts";
import { type Limits, resolveLimits } from "../limits.ts";
import { KeyPrefix } from "../record/archive.ts";
import type { History } from "../record/history.ts";
import type { Resumption } from "../record/journal.ts";
import type { PausedRuns } from "../record/paused-runs.ts";
import { Recording } from "../record/recording.ts";
import type { WorkerKind } from "../runtime/pool/start-worker.ts";
import type { Job } from "../runtime/wire/protocol.ts";
import type { RunError, RunOptions, SandboxOptions } from "../types.ts";
import type { ArgumentChecks } from "./argument-checks.ts";
import { CallLog } from "./call-log.ts";
import { gistOf } from "./script-gist.ts";
import type { ToolRefs } from "./tool-refs.ts";

/** However short the history, an outcome waits this long to be fetched. */
const LEAST_DELIVERY_MS = HOUR_MS;

/** What the runs of one sandbox share. */
export interface Toolbox {
  options: SandboxOptions;
  limits: Limits;
  workerKind: WorkerKind;
  catalog: Catalog<Tool>;
  refs: ToolRefs;
  kept: KeptValues;
  files: AttachedFiles;
  /** Set if rules follow what was read. */
  reads: Reads | undefined;
  paused: PausedRuns;
  history: History;
  historyMs: number;
  onDiagnostic(diagnostic: Diagnostic): void;
  learning: ReturnType<typeof createLearning> | undefined;
  checks: ArgumentChecks;
  guide: ToolGuide;
  /** Gives a script's first type error. */
  checkTypes(source: string, signal: AbortSignal, caller: string): Promise<Omit<RunError, "code"> | undefined>;
}

/** What is settled about a run before it starts. */
export interface RunPlan {
  toolbox: Toolbox;
  id: string;
  caller: string;
  code: string;
  startedAt: string;
  /** The run's options, with the sandbox's as defaults. */
  options: RunOptions;
  limits: Limits;
  /** Only such a run names its tools in a way that holds in any process. */
  isPausable: boolean;
  resumed: Resumption | undefined;
  /** The tools that are allowed for the rest of the run, each for one rule, and who allowed it. */
  grants: Map<string, string>;
  log: CallLog;
  files: RunFiles;
  recording: Recording;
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

export function planRun(toolbox: Toolbox, code: string, own: RunOptions, resumed?: Resumption): RunPlan {
  const shared = toolbox.options;
  const onApproval = own.onApproval ?? shared.onApproval;
  const pause = own.pause ?? shared.pause ?? resumed !== undefined;
  // A rule may have approvers, for whom `onApproval` cannot speak.
  const mayWait = ({ needsApproval, guard }: Tool): unknown => guard?.mayAsk || (needsApproval && !onApproval);
  const journal = resumed?.journal;
  const key = journal ? journal.key : keyOf(String(code), own);
  const run = {
    id: journal?.runId ?? newId(),
    caller: callerOf(own.auth),
    user: userOf(own.auth),
    userName: userNameOf(own.auth),
    code: typeof code === "string" ? code.slice(0, toolbox.limits.maxCodeLength) : "",
    startedAt: journal?.startedAt ?? new Date(journal?.pausedAt ?? Date.now()).toISOString(),
    keepMs: Math.max(toolbox.historyMs, key?.startsWith(KeyPrefix.delivery) ? LEAST_DELIVERY_MS : 1),
    key,
  };
  const limits = limitsOfRun(toolbox, own);
  const log = new CallLog(journal?.log);
  const onFailure = (error: unknown): void => {
    const message = `The record of run ${run.id} could not be stored: ${maskFailure(messageOf(error))}`;
    toolbox.onDiagnostic({ severity: "warning", code: "record_not_stored", path: "", message });
  };
  const isListed = journal?.startedAt !== undefined;
  return {
    ...run,
    toolbox,
    options: { ...own, onApproval, pause, readOnly: own.readOnly || journal?.readOnly },
    limits,
    isPausable: resumed !== undefined || (pause && toolbox.catalog.tools.some(mayWait)),
    resumed,
    grants: new Map(journal?.grants),
    log,
    files: new RunFiles(toolbox.files, run, journal?.attachments),
    recording: new Recording(toolbox.history, {
      run,
      log,
      isPrivate: !shared.store,
      isResumed: Boolean(resumed),
      isListed,
      onFailure,
    }),
    learner: toolbox.learning?.(own.auth),
  };
}

/** A hash, since a key or a script may be long, or hold a secret. */
function keyOf(code: string, { key, retryKey, awaitsDelivery, readOnly }: RunOptions): string | undefined {
  const hash = (text: string): string => {
    if (typeof text !== "string" || text === "") throw new TypeError("A run's key must be a string, and not empty.");
    return createHash("sha256").update(text).digest("base64url");
  };
  if (key !== undefined) return KeyPrefix.own + hash(key);
  if (retryKey !== undefined) return KeyPrefix.retry + hash(retryKey);
  return awaitsDelivery ? KeyPrefix.delivery + hash(`${Boolean(readOnly)} ${gistOf(code)}`) : undefined;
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
