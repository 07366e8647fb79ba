import { canShow, MAX_ROUNDS } from "@toolshape/mcp/internal";
import {
  type Answer,
  type ApprovalRequest,
  type Question,
  stringifyJson,
  ToolError,
  type ToolName,
} from "@toolshape/schema-ast";
import { messageOf, qualifiedName } from "@toolshape/schema-ast/internal";
import type { Call } from "../dialogue/call.ts";
import type { Settings } from "../settings.ts";

const MAX_QUESTION_CHARACTERS = 32_000;

/** Controls, marks that turn or hide text, spaces that pass for the plain one, and the brackets of our own remarks. */
const DECEPTIVE = /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800⟨⟩]/gu;
/** Enough to push what follows out of sight. In JSON a line break has been spelled out by now. */
const LONG_GAP = /(?<![\n ]) {16,}/g;

// Why a call was not made, for the model.
const NOBODY_ANSWERED = "the user must confirm it, and gave no answer.";
export const TOO_LARGE: string =
  `the user must confirm it, and the question would have more than ${MAX_QUESTION_CHARACTERS} characters, too large ` +
  "to show. Make fewer such calls at once, or pass less.";
export const TOO_MANY_ROUNDS: string =
  `the user must confirm it, and this client takes at most ${MAX_ROUNDS} questions for one script. Make the ` +
  "remaining calls in a new script. Calls under one Promise.all share a question.";

/** Tells the operator of a tool that this client cannot use, and gives the reason for the model. */
export function cannotAsk(tool: ToolName, { onDiagnostic }: Settings): string {
  const message = `Refused ${qualifiedName(tool)}: it needs the user's approval, and this client cannot be asked.`;
  onDiagnostic?.({ severity: "warning", code: "cannot_ask", path: "", message }, []);
  return (
    "the user must confirm it, and this client cannot be asked, since it does not support MCP's elicitation. " +
    "Trying again will not help. Tell the user."
  );
}

/** One question for the calls that wait together, with all of their arguments. `undefined` if that is too large. */
export function approvalQuestion(calls: readonly ApprovalRequest[]): Question | undefined {
  const shown = calls.map(
    (call) =>
      `${visible(JSON.stringify(qualifiedName(call)).slice(1, -1))} ${visible(stringifyJson(call.args, 2) ?? "")}`,
  );
  const opening = calls.length === 1 ? "Allow this call?" : `Allow these ${calls.length} calls?`;
  const message = [opening, ...shown].join("\n\n");
  if (message.length > MAX_QUESTION_CHARACTERS) return undefined;
  // Codex accepts a form without a required field, and never shows it to its user.
  const approve = { type: "boolean", title: calls.length === 1 ? "Run this call" : "Run all of these calls" };
  return { message, requestedSchema: { type: "object", properties: { approve }, required: ["approve"] } };
}

/** Asks about a single call, outside a script. @throws with the reason if the question cannot be put, or gets no answer. */
export async function confirm(
  request: ApprovalRequest,
  { elicitation, ask, signal }: Call,
  settings: Settings,
): Promise<boolean> {
  if (!canShow(elicitation) || !ask) throw new Error(cannotAsk(request, settings));
  const question = approvalQuestion([request]);
  if (!question) throw new Error(TOO_LARGE);
  const decision = decisionOf(await ask(question));
  if (typeof decision === "boolean") return decision;
  throw new ToolError(signal.aborted ? messageOf(signal.reason) : decision, { effect: "none" });
}

/** Whether the user approved, or else the reason why there is no decision. A dismissed question is not a "no". */
export function decisionOf({ action, content }: Answer): boolean | string {
  return action === "cancel" ? NOBODY_ANSWERED : action === "accept" && content?.approve === true;
}

function visible(json: string): string {
  return json.replace(DECEPTIVE, escapeUnits).replace(LONG_GAP, (gap) => `⟨${gap.length} spaces⟩`);
}

function escapeUnits(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}
