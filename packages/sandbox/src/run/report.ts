import { messageOf } from "@toolshape/schema-ast/internal";
import type { Journal, WaitingEntry } from "../record/journal.ts";
import type { ReplyLog } from "../record/reply-log.ts";
import type { Trace } from "../runtime/wire/protocol.ts";
import type { RunError, RunResult } from "../types.ts";
import { hostTimeZone, type RunPlan, scopeOf } from "./plan.ts";

/** How a script ended: with its output, with an error, or at a pause. */
export interface Ending {
  output?: unknown;
  error?: RunError;
  pause?: { trace: Trace; replies: ReplyLog; waiting: WaitingEntry[] };
  logs: string[];
  /** A resumed script was brought back to where it stood. */
  hasReplayed?: boolean;
}

/** Stores what must outlive the run, and gives its result. */
export async function reportRun(plan: RunPlan, { output, error, pause, logs }: Ending): Promise<RunResult> {
  const { id, log, learner } = plan;
  const result: RunResult = { id, success: !error && !pause, output, logs, toolCalls: log.toolCalls };
  const notes = log.notes.list();
  if (notes.length > 0) result.notes = notes;
  if (error) result.error = error;
  if (pause) Object.assign(result, await storePause(plan, pause));
  if (result.error && !result.paused) Object.assign(result, await salvage(plan, result));
  await learner?.save();
  return result;
}

async function storePause(
  plan: RunPlan,
  { trace, replies, waiting }: NonNullable<Ending["pause"]>,
): Promise<Partial<RunResult>> {
  const { toolbox, id: runId, code, options, log, resumed } = plan;
  try {
    const journal: Journal = {
      runId,
      code,
      scope: scopeOf(plan),
      timeZone: resumed?.journal.timeZone ?? hostTimeZone(),
      pausedAt: Date.now(),
      trace,
      replies: replies.all(),
      waiting,
      log: log.state,
    };
    const id = await toolbox.paused.save(journal, options.auth);
    const ids = new Set(waiting.map((entry) => entry.id));
    const calls = journal.log.toolCalls
      .filter((call) => ids.has(call.id))
      .map(({ id, name, namespace, spelling, args }) => ({
        id,
        name,
        ...(namespace && { namespace }),
        spelling,
        args,
      }));
    const names = [...new Set(calls.map((call) => call.spelling))].join(", ");
    return { paused: { id, calls }, error: { code: "paused", message: `The run waits for approval of: ${names}.` } };
  } catch (error) {
    const message = `The run could not be paused for approval, so its waiting calls were not made. ${messageOf(error)}`;
    return { error: { code: "unavailable", message } };
  }
}

async function salvage(
  { toolbox, options, log }: RunPlan,
  { error, toolCalls }: RunResult,
): Promise<Partial<RunResult>> {
  const writes = log.salvage.writesAmong(toolCalls);
  const keepOptions = { auth: options.auth, isExpendable: true };
  // Without the store the run still has its own failure to report.
  const writesHandle = writes && (await toolbox.kept.keep(writes, keepOptions).catch(() => undefined));
  const mayBeMisread = error?.code === "runtime_error" || error?.code === "invalid_arguments";
  const untypedResults = mayBeMisread ? log.salvage.untypedResults() : [];
  return { ...(writesHandle && { writesHandle }), ...(untypedResults.length > 0 && { untypedResults }) };
}
