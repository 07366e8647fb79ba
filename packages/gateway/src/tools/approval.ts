import { canShow, MAX_ROUNDS, UnfitAnswer } from "@toolshape/mcp/internal";
import type { Decision } from "@toolshape/sandbox";
import {
  type Answer,
  type ApprovalRequest,
  type Question,
  stringifyJson,
  ToolError,
  type ToolName,
} from "@toolshape/schema-ast";
import { messageOf, qualifiedName, spellOutHidden } from "@toolshape/schema-ast/internal";
import { report } from "../diagnostics.ts";
import type { Call } from "../dialogue/call.ts";
import { canRefer, type Settings } from "../settings.ts";

const MAX_QUESTION_CHARACTERS = 32_000;

// Why a call was not made, for the model.
const NOBODY_ANSWERED = "the user must confirm it, and gave no answer.";
const NOT_TICKED =
  "the user must confirm it, and their client accepted the question without ticking its box. The user may not have " +
  "seen it: a client that is set to always allow this server answers by itself. Tell the user.";
const ONLY_IN_A_RUN =
  "it needs approval, and this client cannot be asked for it. If you have execute_code, make the call there, where " +
  "it can wait for an answer in the console. Otherwise tell the user.";
export const TOO_LARGE: string =
  `the user must confirm it, and the question would have more than ${MAX_QUESTION_CHARACTERS} characters, too large ` +
  "to show. Make fewer such calls at once, or pass less.";
export const TOO_MANY_ROUNDS: string =
  `the user must confirm it, and this client takes at most ${MAX_ROUNDS} questions for one script. Make the ` +
  "remaining calls in a new script. Calls under one Promise.all share a question.";

/** Tells the operator of a tool that this client cannot use, and gives the reason for the model. */
export function cannotAsk(tool: ToolName, settings: Settings): string {
  const message = `Refused ${qualifiedName(tool)}: it needs the user's approval, and this client cannot be asked.`;
  report(settings, "warning", "cannot_ask", message);
  return (
    "the user must confirm it, and this client cannot be asked, since it does not support MCP's elicitation. " +
    "Trying again will not help. Tell the user."
  );
}

/** The calls that the requester decides on. The others are for a rule's approvers. */
export function requestersOf<Request extends ApprovalRequest>(calls: readonly Request[]): Request[] {
  return calls.filter(({ why }) => !why?.approvers);
}

/** One question for the requester's calls that wait together, with all arguments. Nothing, if there is none or it is too large. */
export function approvalQuestion(waiting: readonly ApprovalRequest[], { isInRun = false } = {}): Question | undefined {
  const calls = requestersOf(waiting);
  const nameOf = (call: ToolName): string => spellOutHidden(JSON.stringify(qualifiedName(call)).slice(1, -1));
  const shown = calls.map((call) => `${nameOf(call)} ${spellOutHidden(stringifyJson(call.args, 2) ?? "")}`);
  const reasons = new Set(
    calls.flatMap(({ why, ...call }) => (why ? `${nameOf(call)}: ${spellOutHidden(why.reason)}` : [])),
  );
  const opening = calls.length === 1 ? "Allow this call?" : `Allow these ${calls.length} calls?`;
  const message = [opening, ...reasons, ...shown].join("\n\n");
  if (calls.length === 0 || message.length > MAX_QUESTION_CHARACTERS) return undefined;
  // Codex accepts a form without a required field, and never shows it to its user.
  const approve = { type: "boolean", title: calls.length === 1 ? "Run this call" : "Run all of these calls" };
  const names = [...new Set(calls.map(nameOf))].join(", ");
  const forRun = { type: "boolean", title: `Also allow ${names} for the rest of this run`, default: false };
  const properties = isInRun ? { approve, forRun } : { approve };
  return { message, requestedSchema: { type: "object", properties, required: ["approve"] } };
}

/** Asks about a single call, outside a script. @throws with the reason if the question cannot be put, or gets no answer. */
export async function confirm(
  request: ApprovalRequest,
  { elicitation, ask, signal }: Call,
  settings: Settings,
): Promise<boolean> {
  const isAskable = canShow(elicitation) && ask !== undefined;
  const question = isAskable ? approvalQuestion([request]) : undefined;
  if (!question && canRefer(settings)) throw new Error(ONLY_IN_A_RUN);
  if (!isAskable) throw new Error(cannotAsk(request, settings));
  if (!question) throw new Error(TOO_LARGE);
  const { approved, reason } = decisionOf(await ask(question).catch(asAccepted));
  if (reason === undefined) return approved;
  throw new ToolError(signal.aborted ? messageOf(signal.reason) : reason, { effect: "none" });
}

/** An answer that lacks the box is an "accept" all the same. @throws any other error. */
export function asAccepted(error: unknown): Answer {
  if (error instanceof UnfitAnswer) return { action: "accept" };
  throw error;
}

/** It has a reason only if the user has not decided: neither a dismissed question nor a bare "accept" is their "no". */
export function decisionOf({ action, content }: Answer): Decision {
  if (action === "decline") return { approved: false };
  if (action === "cancel") return { approved: false, reason: NOBODY_ANSWERED };
  if (typeof content?.approve !== "boolean") return { approved: false, reason: NOT_TICKED };
  return { approved: content.approve, forRun: content.forRun === true };
}
