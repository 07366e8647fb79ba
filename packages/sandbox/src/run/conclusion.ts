// How a script's ending becomes the run's result, and its record or journal.
import type { Reads } from "@toolshape/policy";
import { maskFailure, maskSecrets, messageOf } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import type { Journal } from "../record/journal.ts";
import { toolCallOf, writesHandleOf } from "../record/run-record.ts";
import type { RunError, RunResult } from "../types.ts";
import { firstResults } from "./first-results.ts";
import { hostTimeZone, type RunPlan, scopeOf } from "./plan.ts";
import type { Ending } from "./run.ts";

/** The history holds a failed run's writes, so a handle to them needs it to last. */
const LEAST_HANDLE_MS = 60_000;

export const READS_NOT_NOTED = "The rules must know what was read, and the store cannot note it.";

export function notPaused(cause: unknown): RunError {
  const message = `The run could not be paused for approval, so its waiting calls were not made. ${messageOf(cause)}`;
  return { code: "unavailable", message: maskFailure(message) };
}

/** Stores what must outlive the run, and gives its result. */
export async function conclude(plan: RunPlan, ending: Ending): Promise<RunResult> {
  const { toolbox, log, learner, recording } = plan;
  if (learner) toolbox.history.live.holdOpen(learner.save());
  if (toolbox.reads) await handOverReads(plan, toolbox.reads);
  let { error } = ending;
  try {
    if (ending.pause) return await storePause(plan, ending.pause, ending.logs);
  } catch (cause) {
    error = notPaused(cause);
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

export function resultAt(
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
  try {
    await recording.pause(result);
  } catch (error) {
    // Others may have seen the pause all the same. If one has resumed it, it stands, and the record is theirs.
    if (await toolbox.paused.withdraw(caller, pausedId, runId)) throw error;
    await toolbox.history.live.delete(recording);
  }
  return result;
}

export function waitingIn({ waiting, log }: Journal, pausedId: string): Pick<RunResult, "paused" | "error"> {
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
