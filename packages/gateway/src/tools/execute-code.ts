import { canShow } from "@toolshape/mcp/internal";
import { prompts, type RunResult } from "@toolshape/sandbox";
import type { Tool } from "@toolshape/schema-ast";
import { EFFECT_META_KEY, LONGEST_TIMER, qualifiedName } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import type { Call } from "../dialogue/call.ts";
import { answerWith, isOver } from "../runs/answer.ts";
import { Attendance, type Terms } from "../runs/attendance.ts";
import type { RunServices } from "../runs/services.ts";
import { canRefer, type Settings } from "../settings.ts";
import { observeRun } from "../telemetry.ts";
import { cannotAsk } from "./approval.ts";
import { describeDown, downServersNamedIn, retryNamed, withLackOfAccount } from "./down-servers.ts";
import type { OwnResult, OwnTool } from "./own-tools.ts";

interface Script {
  code: string;
  waitSeconds?: number;
  readOnly?: boolean;
}

const REPEAT =
  "The script was not run again, since its outcome had not reached you. Sent after this, it would repeat its writes: " +
  "if work is left, send only that.";

const seconds = (ms: number): number => Math.ceil(ms / 1000);

export function executeCode(services: RunServices): OwnTool<Script> {
  const { timeout, waitTimeout, maxWaitTimeout, readOnly = false } = services.settings;
  const limits = `A script has ${seconds(timeout)} s, and ${seconds(waitTimeout)} s more to wait for tools.`;
  const waitSeconds = {
    type: "number",
    description: `A longer wait for slow tools, up to ${seconds(maxWaitTimeout)}.`,
  };
  return {
    name: "execute_code",
    description: `${prompts.script} Get the tools' declarations from search_tools. ${limits}`,
    parameters: { type: "object", properties: { code: { type: "string" }, waitSeconds }, required: ["code"] },
    annotations: { readOnlyHint: readOnly },
    serve: (args, call) => execute({ code: args.code, waitSeconds: args.waitSeconds }, call, services),
  };
}

export function executeReadOnly(services: RunServices): OwnTool<Script> {
  return {
    name: "execute_read_only",
    description:
      "As execute_code, for a script that calls only read-only tools. Prefer it: the user need not confirm it.",
    parameters: { type: "object", properties: { code: { type: "string" } }, required: ["code"] },
    annotations: { readOnlyHint: true },
    serve: ({ code }, call) => execute({ code, readOnly: true }, call, services),
  };
}

async function execute(script: Script, call: Call, services: RunServices): Promise<OwnResult> {
  const { settings, deliveries, missed, catalogueFor } = services;
  const { answerWithin, maxResultCharacters: maxCharacters } = settings;
  const { code, readOnly = false } = script;
  const { auth, resumed } = call;
  const sentAt = Date.now();
  const newsOf = missed.lookFor(auth);
  call.keepClientWaiting();
  await retryNamed(settings, code, call);
  const { sandbox } = await catalogueFor(auth);
  const named = sandbox.toolsNamedIn(code);

  let attendance: Attendance | undefined;
  async function run(): Promise<RunResult> {
    const waitTimeout = waitTimeoutFor(script, named, settings);
    const terms: Terms = { sandbox, waitTimeout, answerWithin: sentAt + answerWithin - Date.now(), ownsRun: true };
    attendance = new Attendance(services, call, terms);
    const result = await (resumed
      ? attendance.resume(resumed)
      : attendance.run(code, { readOnly, awaitsDelivery: !readOnly }));
    if (!result) throw new Error("The run's record is gone.");
    const isNew =
      result.isRepeat && !resumed && (await deliveries.wasJustDelivered(auth, result, sentAt).catch(() => false));
    return isNew ? run() : result;
  }

  const result = withLackOfAccount(await (refusalOf(named, call, settings) ?? run()), settings, auth);
  if (attendance?.isSuspended) return { content: [] };
  const remarks = [
    ...(result.isRepeat && !resumed ? [REPEAT] : []),
    ...(await services.pauses.remarksOn(result)),
    ...call.notes,
    ...adviceOn(result, script, call, settings),
  ];
  const news = await newsOf(sandbox, result.id);
  return {
    ...(await answerWith(result, { sandbox, auth, maxCharacters, remarks, news })),
    ...(isOver(result) && !result.success && { isError: true }),
    ...(result.error?.code === "unknown" && { _meta: { [EFFECT_META_KEY]: "unknown" } }),
  };
}

/** If the user has no way to approve a call, refusing now is better than leaving the work half done. */
function refusalOf(
  named: Tool[],
  { elicitation, resumed, auth }: Call,
  settings: Settings,
): Promise<RunResult> | undefined {
  if (canShow(elicitation) || resumed || canRefer(settings)) return undefined;
  const gated = named.find((tool) => tool.needsApproval === true || tool.guard?.alwaysAsks);
  if (!gated) return undefined;
  const message = `The script was not run. It calls ${qualifiedName(gated)}: ${cannotAsk(gated, settings)}`;
  const nothing = { success: false, output: undefined, logs: [], toolCalls: [] };
  return observeRun(settings, auth, async () => ({
    ...nothing,
    id: newId(),
    error: { code: "approval_denied", message },
  }));
}

/** A server's own limit was set by the operator too, so the ceiling does not lower it. */
function waitTimeoutFor({ waitSeconds = 0 }: Script, named: Tool[], { waitTimeout, maxWaitTimeout }: Settings): number {
  const wanted = Math.min(waitSeconds * 1000, maxWaitTimeout);
  return Math.min(Math.max(waitTimeout, wanted, ...named.map(({ timeout = 0 }) => timeout)), LONGEST_TIMER);
}

function adviceOn(
  { error, paused }: RunResult,
  { code, waitSeconds = 0 }: Script,
  { auth }: Call,
  settings: Settings,
): string[] {
  if (!error || paused) return [];
  const outages = downServersNamedIn(settings, code, auth)
    .map(describeDown)
    .filter((outage) => outage !== error.message);
  const ceiling = seconds(settings.maxWaitTimeout);
  if (error.code !== "timeout") return outages;
  const moreTime =
    waitSeconds < ceiling
      ? `If the script was waiting, give execute_code more waitSeconds, up to ${ceiling}.`
      : `A script can wait for at most ${ceiling} s.`;
  return [...outages, moreTime];
}
