import { canShow } from "@toolshape/mcp/internal";
import type { RunError, RunOptions, RunResult, Sandbox } from "@toolshape/sandbox";
import type { Tool } from "@toolshape/schema-ast";
import { messageOf, qualifiedName } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import type { Call } from "../dialogue/call.ts";
import { LONGEST_TIMER, type Settings } from "../settings.ts";
import { observeRun } from "../telemetry.ts";
import { approvalQuestion, cannotAsk, decisionOf, TOO_LARGE, TOO_MANY_ROUNDS } from "./approval.ts";

export interface Script {
  code: string;
  waitSeconds?: number;
}

type Pause = NonNullable<RunResult["paused"]>;
type Decisions = Parameters<Sandbox["resume"]>[1];

/** Runs a script, and gets the user's decision each time that it pauses. It ends paused only if the call is suspended. */
export async function runScript(script: Script, sandbox: Sandbox, settings: Settings, call: Call): Promise<RunResult> {
  const named = sandbox.toolsNamedIn(script.code);
  const options = runOptions(waitTimeoutFor(script, named, settings), settings, call);
  const observed = (run: () => Promise<RunResult>): Promise<RunResult> => observeRun(settings, call.auth, run);
  const resume = (id: string, decisions: Decisions) => observed(() => sandbox.resume(id, decisions, options));

  // If this client cannot approve a call, refusing now is better than leaving the work half done.
  const gated =
    canShow(call.elicitation) || call.resumed ? undefined : named.find((tool) => tool.needsApproval === true);
  if (gated)
    return observed(async () =>
      refusal(`The script was not run. It calls ${qualifiedName(gated)}: ${cannotAsk(gated, settings)}`),
    );

  let result = call.resumed
    ? await resume(call.resumed.pausedId, decisionOf(call.resumed.answer))
    : await observed(() => sandbox.run(script.code, options));
  while (result.paused) {
    const decisions = await decide(result.paused, call);
    if (decisions === undefined) break;
    if (call.signal.aborted) return abandoned(result, call.signal);
    result = await resume(result.paused.id, decisions);
  }
  return result;
}

function runOptions(
  waitTimeout: number,
  settings: Settings,
  { auth, signal, progress, ask, elicitation }: Call,
): RunOptions {
  const options: RunOptions = { auth, signal, waitTimeout, ask };
  if (progress) {
    options.onProgress = ({ progress: step, total, message, ...tool }) => {
      const text = message ?? (total === undefined ? step : `${step} of ${total}`);
      progress({ progress: step, total, message: `${qualifiedName(tool)}: ${text}` });
    };
  }
  if (canShow(elicitation)) return { ...options, pause: true };
  return { ...options, onApproval: (tool) => Promise.reject(new Error(cannotAsk(tool, settings))) };
}

/** A server's own limit was set by the operator too, so the ceiling does not lower it. */
function waitTimeoutFor({ waitSeconds = 0 }: Script, named: Tool[], { waitTimeout, maxWaitTimeout }: Settings): number {
  const wanted = Math.min(waitSeconds * 1000, maxWaitTimeout);
  return Math.min(Math.max(waitTimeout, wanted, ...named.map(({ timeout = 0 }) => timeout)), LONGEST_TIMER);
}

/** `undefined` if the question has gone out as the call's response. */
async function decide({ id, calls }: Pause, { suspend, ask }: Call): Promise<Decisions | undefined> {
  const question = approvalQuestion(calls);
  if (!question) return TOO_LARGE;
  if (suspend) return suspend(question, id) ? undefined : TOO_MANY_ROUNDS;
  return decisionOf((await ask?.(question).catch(() => undefined)) ?? { action: "cancel" });
}

function refusal(message: string): RunResult {
  return {
    id: newId(),
    success: false,
    output: undefined,
    logs: [],
    toolCalls: [],
    error: { code: "approval_denied", message },
  };
}

function abandoned({ paused: _, ...result }: RunResult, signal: AbortSignal): RunResult {
  const error: RunError = {
    code: "aborted",
    message: `${messageOf(signal.reason)} The calls that waited for approval were not made.`,
  };
  return { ...result, error };
}
