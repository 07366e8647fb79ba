// A run from its options to its result: claim, execute, store.
import type { Reads } from "@toolshape/policy";
import { maskSecrets, messageOf, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf, newId } from "@toolshape/store";
import { userOf } from "@toolshape/store/internal";
import { decisionOn, type Journal } from "../record/journal.ts";
import { failed } from "../record/paused-runs.ts";
import { remark, resultOf, toolCallOf, writesHandleOf } from "../record/run-record.ts";
import type { Decisions, RunError, RunOptions, RunResult } from "../types.ts";
import { counts } from "./approvals.ts";
import { firstResults } from "./first-results.ts";
import { notify } from "./notify.ts";
import { hostTimeZone, limitsOfRun, planRun, type RunPlan, scopeOf, type Toolbox } from "./plan.ts";
import { type Ending, Run } from "./run.ts";
import { gistOf } from "./script-gist.ts";

/** A script starts after this long without the store's answer. Only its writes wait further. */
const STORE_PATIENCE_MS = 500;
/** The history holds a failed run's writes, so a handle to them needs it to last. */
const LEAST_HANDLE_MS = 60_000;

const READS_NOT_NOTED = "The rules must know what was read, and the store cannot note it.";
const KEY_WITHOUT_RECORD: RunError = {
  code: "not_found",
  message: "This has been run before, and was not repeated. The record of that run is no longer kept.",
};

export async function runScript(toolbox: Toolbox, code: string, options: RunOptions): Promise<RunResult> {
  const plan = planRun(toolbox, code, options);
  const { recording } = plan;
  notify(options.onStart, plan.id, "onStart", toolbox.onDiagnostic);
  const looking = recording.key && recording.lookForRival();
  // If the store fails here, the first write meets the same failure and reports it.
  if (looking) looking.catch(() => {});
  if (looking && options.key !== undefined) {
    const claiming = looking.then(() => (recording.rival ? undefined : recording.claimKey()));
    await waitAtMost(
      STORE_PATIENCE_MS,
      claiming.catch(() => {}),
    );
  }
  const error = faultOf(code, plan.limits.maxCodeLength);
  const ending = error ? { error, logs: [] } : await execute(plan);
  if (ending.pause) await recording.claimKey().catch(() => {});
  const result = await (recording.rival ? join(plan, recording.rival) : conclude(plan, ending));
  return toolbox.files.complete(plan.caller, result, plan.files.data);
}

export async function resumeScript(
  toolbox: Toolbox,
  pausedId: string,
  decisions: Decisions,
  options: RunOptions,
): Promise<RunResult> {
  // A wrong limit must throw before the run is claimed.
  limitsOfRun(toolbox, options);
  const caller = callerOf(options.auth);
  const journal = await toolbox.paused.claim(caller, pausedId, decisions, options.signal);
  if ("success" in journal)
    return toolbox.files.complete(caller, await repeated(toolbox, caller, maskSecrets(journal)));

  const decided = await withNoted(toolbox, pausedId, journal, decisions, options);
  const plan = planRun(toolbox, journal.code, options, { journal, decisions: decided });
  notify(options.onStart, plan.id, "onStart", toolbox.onDiagnostic);
  void plan.recording.tick();
  const ending = await execute(plan);
  const hasBegun = Boolean(ending.hasReplayed || ending.error?.code === "diverged" || plan.recording.stopReason);
  const result = hasBegun ? await conclude(plan, ending) : resultAt(plan, ending);
  if (!hasBegun) await plan.recording.giveBack(resultAt(plan, { logs: ending.logs, ...waitingIn(journal, pausedId) }));
  await toolbox.paused.release(caller, pausedId, plan.id, hasBegun);
  return toolbox.files.complete(caller, result, plan.files.data);
}

/** The decisions, where those that the history has came first, and stand. Without the store, approvers' calls wait on. */
async function withNoted(
  { history }: Toolbox,
  pausedId: string,
  { waiting }: Journal,
  given: Decisions,
  { auth }: RunOptions,
): Promise<Decisions> {
  const decisions = waiting.map(async ({ id, why }) => {
    const noted = await history.archive.decisions.get(callerOf(auth), `${pausedId} ${id}`).catch(() => {});
    return [id, noted && counts(noted, why, userOf(auth)) ? noted : decisionOn(given, id)];
  });
  return Object.fromEntries(await Promise.all(decisions));
}

/** An earlier run's result, which brings along what that run had read. */
async function repeated({ reads }: Toolbox, caller: string, result: RunResult): Promise<RunResult> {
  try {
    await reads?.recall(caller, result.id);
    return result;
  } catch (error) {
    const message = `This has been run before, and was not repeated. ${READS_NOT_NOTED} ${messageOf(error)}`;
    return failed({ id: result.id, toolCalls: [] }, { code: "unavailable", message });
  }
}

async function execute(plan: RunPlan): Promise<Ending> {
  try {
    // The script's own text may hold what its caller had read.
    if (plan.toolbox.reads && !plan.resumed) await plan.toolbox.reads.label(plan.caller, plan.id, {});
  } catch (error) {
    const message = `The script was not run. ${READS_NOT_NOTED} ${messageOf(error)}`;
    return { error: { code: "unavailable", message }, logs: [] };
  }
  if (plan.code.includes("searchTools")) {
    const loading = plan.learner && waitAtMost(STORE_PATIENCE_MS, plan.learner.load());
    await Promise.all([loading, plan.toolbox.guide.prepareSearch()]);
  }
  return new Promise((resolve) => new Run(plan, resolve).start());
}

function faultOf(code: unknown, maxLength: number): RunError | undefined {
  if (typeof code !== "string") return { code: "syntax_error", message: "A script must be a string." };
  if (code.length <= maxLength) return undefined;
  return {
    code: "code_too_large",
    message: `The script has ${code.length} characters, and the limit is ${maxLength}.`,
  };
}

/** Gives the result of the run that had the key first. */
async function join({ toolbox, caller, code, options, recording }: RunPlan, id: string): Promise<RunResult> {
  notify(options.onStart, id, "onStart", toolbox.onDiagnostic);
  try {
    const [record] = await Promise.all([toolbox.history.wait(caller, id, options.signal), recording.discard()]);
    if (!record) {
      // This answer is all that can still be delivered.
      if (options.awaitsDelivery) await toolbox.history.archive.releaseKey(caller, recording.key as string, id);
      return failed({ id, toolCalls: [] }, KEY_WITHOUT_RECORD);
    }
    const result = { ...resultOf(record), isRepeat: true };
    if (record.status === "running")
      result.error = { code: "aborted", message: "The wait was aborted. The run goes on." };
    if (gistOf(record.code) !== gistOf(maskSecrets(String(code)))) {
      result.notes = [remark("This script was not run: its key was first used for another."), ...(result.notes ?? [])];
    }
    return repeated(toolbox, caller, result);
  } catch (error) {
    const message = `This has been run before, and was not repeated. Its record cannot be read. ${messageOf(error)}`;
    return failed({ id, toolCalls: [] }, { code: "unavailable", message });
  }
}

/** Stores what must outlive the run, and gives its result. */
async function conclude(plan: RunPlan, ending: Ending): Promise<RunResult> {
  const { toolbox, log, learner, recording } = plan;
  if (learner) toolbox.history.live.holdOpen(learner.save());
  if (toolbox.reads) await handOverReads(plan, toolbox.reads);
  let { error } = ending;
  try {
    if (ending.pause) return await storePause(plan, ending.pause, ending.logs);
  } catch (cause) {
    const message = `The run could not be paused for approval, so its waiting calls were not made. ${messageOf(cause)}`;
    error = { code: "unavailable", message };
  }
  const result = resultAt(plan, { ...ending, error });
  if (error && log.hasWrites && toolbox.historyMs >= LEAST_HANDLE_MS) result.writesHandle = writesHandleOf(plan.id);
  const mayBeMisread = error?.code === "runtime_error" || error?.code === "invalid_arguments";
  const untypedResults = mayBeMisread ? log.untypedResults : firstResults(plan, ending.output);
  if (untypedResults.length > 0) result.untypedResults = maskSecrets(untypedResults);
  await recording.end(result);
  return result;
}

/** What the run has read reaches its caller only now, and stays in its record. Each read was noted when it was made. */
async function handOverReads({ toolbox, caller, id, startedAt }: RunPlan, reads: Reads): Promise<void> {
  try {
    await reads.recall(caller, id, { since: Date.parse(startedAt) });
    await reads.label(caller, id, { runId: id, keepMs: toolbox.historyMs });
  } catch (error) {
    const message = maskSecrets(`${READS_NOT_NOTED} ${messageOf(error)}`);
    toolbox.onDiagnostic({ severity: "warning", code: "record_not_stored", path: "", message });
  }
}

function resultAt(
  { id, log, files }: RunPlan,
  { output, bigInts, cut, partialResults, logs, error, paused }: Ending & Pick<RunResult, "paused">,
): RunResult {
  const result: RunResult = { id, success: !error, output, logs, toolCalls: log.calls.map(toolCallOf) };
  const notes = log.notes.list();
  if (notes.length > 0) result.notes = notes;
  if (bigInts) result.bigInts = bigInts;
  if (cut) result.cut = cut;
  if (partialResults) result.partialResults = partialResults;
  if (files.attachments.length > 0) result.attachments = [...files.attachments];
  if (error) result.error = error;
  if (paused) result.paused = paused;
  return maskSecrets(result);
}

async function storePause(plan: RunPlan, pause: NonNullable<Ending["pause"]>, logs: string[]): Promise<RunResult> {
  const { toolbox, id: runId, caller, code, startedAt, options, log, recording, resumed } = plan;
  const journal: Journal = {
    runId,
    code,
    startedAt,
    key: recording.key,
    readOnly: options.readOnly,
    ...(plan.grants.size > 0 && { grants: [...plan.grants] }),
    ...(plan.files.attachments.length > 0 && { attachments: plan.files.attachments }),
    scope: scopeOf(plan),
    timeZone: resumed?.journal.timeZone ?? hostTimeZone(),
    pausedAt: Date.now(),
    trace: pause.trace,
    replies: pause.replies.all(),
    waiting: pause.waiting,
    log: log.state,
  };
  const pausedId = newId();
  const result = resultAt(plan, { logs, ...waitingIn(journal, pausedId) });
  await toolbox.paused.save(caller, pausedId, journal);
  await recording.pause(result);
  return result;
}

function waitingIn({ waiting, log }: Journal, pausedId: string): Pick<RunResult, "paused" | "error"> {
  const reasons = new Map(waiting.map(({ id, why }) => [id, why]));
  const calls = log.toolCalls
    .filter(({ id }) => reasons.has(id))
    .map(({ id, name, namespace, spelling, args }) => {
      const why = reasons.get(id);
      return { id, name, ...(namespace && { namespace }), spelling, args, ...(why && { why }) };
    });
  const names = [...new Set(calls.map((call) => call.spelling))].join(", ");
  return {
    paused: { id: pausedId, calls },
    error: { code: "paused", message: `The run waits for approval of: ${names}.` },
  };
}
