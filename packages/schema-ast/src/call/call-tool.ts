import { maskError, maskFailure, maskRefusal, maskSecrets } from "../secrets/mask.ts";
import type { Attachment, CheckResult, Tool, ToolContext } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { Attachments } from "./attachments.ts";
import { type Ruling, type Why, withReason } from "./guard.ts";
import { toJsonValue } from "./json-value.ts";
import { messageOf } from "./message-of.ts";
import type { CallRecord, CallStatus, ToolName } from "./record.ts";

const WITHHELD = "The call was made, but its answer is withheld: the store could not note that it was read.";

export interface ApprovalRequest extends ToolName {
  /** Already checked: exactly what the tool will run on. */
  args: unknown;
  /** Set if a rule asks. */
  why?: Why;
}

/** What differs between the callers of tools. */
export interface CallSteps {
  /** Must not be shared between calls, since `attach` is set on it. */
  context?: ToolContext;
  /** Checks arguments against the tool's schema, and repairs them. */
  check(args: unknown): CheckResult | Promise<CheckResult>;
  /** Only `true` lets a call that needs approval run. Without this step, such a call is denied. */
  approve?(request: ApprovalRequest): boolean | Promise<boolean>;
  /** `approve` can put a call to the `approvers` of a rule. Otherwise it would ask the requester, so it is not told. */
  reachesApprovers?: boolean;
  /** The last step before the tool runs. It may wait for the call's turn, or throw to have the call skipped. */
  admit?(): void | Promise<void>;
  /** `false` leaves the record's arguments as they were given, for a caller that does not report them. */
  copiesArguments?: boolean;
}

/**
 * The one way that every call takes: check, rules, approve, execute. Nothing is retried, and the promise never rejects.
 * The record is true at every moment, so a caller that cannot wait any longer may report it as it stands.
 * Its error is masked. Its arguments and result are not, since they may go on to another tool.
 */
export async function callTool(tool: Tool, record: CallRecord, steps: CallSteps): Promise<void> {
  const context = steps.context ?? {};
  let attachments: Attachments | undefined;
  const attach = (extra: Attachment): void => {
    attachments ??= new Attachments(tool);
    attachments.add(extra);
  };
  context.attach = attach;
  const given = record.args;
  const { copiesArguments = true } = steps;
  if (copiesArguments) record.args = asJson(given);

  let args: unknown;
  try {
    const masked = maskRefusal(given);
    if (masked) return end(record, "invalid", masked);
    const checked = await (tool.validate ? checkByTool(tool, given, steps) : steps.check(given));
    if (!checked.success) return end(record, "invalid", maskSecrets(checked.feedback));
    args = checked.data;
    if (copiesArguments && (args !== given || tool.validate)) record.args = asJson(args) ?? record.args;
    if (checked.notes?.length) attach({ content: checked.notes.map((text) => ({ type: "text", text })) });
  } catch (thrown) {
    return fail(record, "invalid", thrown);
  }

  let ruling: Ruling | undefined;
  try {
    const decided = tool.guard?.decide(args, context);
    ruling = decided instanceof Promise ? await decided : decided;
  } catch (thrown) {
    return fail(record, "denied", thrown);
  }
  if (ruling?.action === "deny") return end(record, "denied", maskFailure(ruling.why.reason));

  const refusal = (tool.needsApproval || ruling) && (await seekApproval(tool, args, ruling?.why, steps));
  if (refusal) return end(record, "denied", maskFailure(refusal));

  try {
    const turn = steps.admit?.();
    if (turn) await turn;
  } catch (thrown) {
    return fail(record, "skipped", thrown);
  }

  const began = performance.now();
  // Until the tool answers, this is what a caller who stops waiting must report.
  record.status = "aborted";
  let outcome: { result: unknown } | { thrown: unknown };
  try {
    outcome = { result: await tool.execute(args, context) };
  } catch (thrown) {
    outcome = { thrown };
  }
  // An error's text is the tool's too, so it counts as an answer.
  const wasSent = "result" in outcome || statusAfter(outcome.thrown, context) !== "skipped";
  try {
    const noting = wasSent && tool.guard?.noteAnswer(context);
    if (noting) await noting;
  } catch (cause) {
    outcome = { thrown: new ToolError(`${WITHHELD} ${messageOf(cause)}`, { effect: "unknown" }) };
    attachments = undefined;
  }

  if ("result" in outcome) {
    record.result = outcome.result;
    record.status = "completed";
  } else fail(record, statusAfter(outcome.thrown, context), outcome.thrown);
  const failure = "thrown" in outcome ? messageOf(outcome.thrown) : undefined;
  record.durationMs = performance.now() - began;
  const attached = attachments?.mergeFor(failure ?? record.result);
  if (attached) record.attached = failure === undefined ? attached : maskFailure(attached);
}

/** Runs the tool's own check. If that refuses, the arguments are repaired by the schema and checked again. */
export async function checkByTool(tool: Tool, args: unknown, steps: Pick<CallSteps, "check">): Promise<CheckResult> {
  const validate = tool.validate as NonNullable<Tool["validate"]>;
  const asGiven = await validate.call(tool, args);
  if (asGiven.success) return asGiven;
  const repair = await steps.check(args);
  if (!repair.success || repair.data === args) return asGiven;
  const repaired = await validate.call(tool, repair.data);
  return repaired.success ? { ...repaired, notes: repair.notes } : repaired;
}

/** Gives the reason if the call may not run. */
async function seekApproval(
  tool: Tool,
  args: unknown,
  why: Why | undefined,
  steps: CallSteps,
): Promise<string | undefined> {
  const { name, namespace } = tool;
  try {
    // It is called even where a rule asks, since it may throw to deny the call.
    if (typeof tool.needsApproval === "function" && !(await tool.needsApproval(args)) && !why) return undefined;
    if (why?.approvers && !steps.reachesApprovers)
      return `${why.reason} Only a script that can pause can wait for them.`;
    if (!steps.approve) return withReason("it needs approval, and there is nobody to ask.", why);
    const verdict = await steps.approve({ name, ...(namespace && { namespace }), args, ...(why && { why }) });
    return verdict === true ? undefined : withReason("approval was denied.", why);
  } catch (error) {
    return withReason(
      ToolError.isInstance(error) ? error.message : `asking for approval failed: ${messageOf(error)}`,
      why,
    );
  }
}

function statusAfter(thrown: unknown, { signal }: ToolContext): CallStatus {
  const effect = ToolError.isInstance(thrown) ? thrown.effect : undefined;
  if (effect === "none") return "skipped";
  if (signal?.aborted) return "aborted";
  return effect === "unknown" ? "unknown" : "failed";
}

function end(record: CallRecord, status: CallStatus, error: string): void {
  record.status = status;
  record.error = error;
}

function fail(record: CallRecord, status: CallStatus, thrown: unknown): void {
  const masked = maskError(thrown);
  end(record, status, messageOf(masked));
  if (masked !== undefined) record.thrown = masked;
}

/** A copy, so that a tool which changes its arguments does not change the record. */
function asJson(args: unknown): unknown {
  try {
    return toJsonValue(args);
  } catch {
    // A tool's own check may turn JSON into anything, such as an entity with cycles.
    return undefined;
  }
}
