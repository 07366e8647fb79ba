// A run from its options to its result: claim, execute, conclude.
import { maskSecrets, messageOf, notify, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { userOf } from "@toolshape/store/internal";
import { decisionOn, type Journal } from "../record/journal.ts";
import { failed } from "../record/paused-runs.ts";
import { remark, resultOf } from "../record/run-record.ts";
import type { Decisions, RunError, RunOptions, RunResult } from "../types.ts";
import { counts } from "./approvals.ts";
import { conclude, notPaused, READS_NOT_NOTED, resultAt, waitingIn } from "./conclusion.ts";
import { limitsOfRun, planRun, type RunPlan, type Toolbox } from "./plan.ts";
import { type Ending, Run } from "./run.ts";
import { gistOf } from "./script-gist.ts";

/** A script starts after this long without the store's answer. Only its writes wait further. */
const STORE_PATIENCE_MS = 500;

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
  let ending: Ending = error ? { error, logs: [] } : await execute(plan);
  try {
    // A resume takes the key to be this run's.
    if (ending.pause) await recording.claimKey();
  } catch (cause) {
    ending = { error: notPaused(cause), logs: ending.logs };
  }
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
  const decide = (journal: Journal): Promise<Decisions> => withNoted(toolbox, pausedId, journal, decisions, options);
  const claimed = await toolbox.paused.claim(caller, pausedId, decide, options.signal);
  if ("success" in claimed)
    return toolbox.files.complete(caller, await repeated(toolbox, caller, maskSecrets(claimed)));

  const { journal } = claimed;
  const plan = planRun(toolbox, journal.code, options, claimed);
  notify(options.onStart, plan.id, "onStart", toolbox.onDiagnostic);
  void plan.recording.tick();
  const ending = await execute(plan);
  const hasBegun = Boolean(ending.hasReplayed || ending.error?.code === "diverged" || plan.recording.stopReason);
  const result = hasBegun ? await conclude(plan, ending) : resultAt(plan, ending);
  if (!hasBegun) await plan.recording.giveBack(resultAt(plan, { logs: ending.logs, ...waitingIn(journal, pausedId) }));
  await toolbox.paused.release(caller, pausedId, plan.id, hasBegun);
  return toolbox.files.complete(caller, result, plan.files.data);
}

/** The decisions, where those that the history has came first, and stand. */
async function withNoted(
  { history }: Toolbox,
  pausedId: string,
  { waiting }: Journal,
  given: Decisions,
  { auth }: RunOptions,
): Promise<Decisions> {
  const decisions = waiting.map(async ({ id, why }) => {
    const noted = await history.archive.decisions.get(callerOf(auth), `${pausedId} ${id}`);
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
