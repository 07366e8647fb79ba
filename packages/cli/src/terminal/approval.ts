import { type ApprovalRequest, stringifyJson } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { confirm, hasTerminal, inDialogue } from "./dialogue.ts";

type Approve = (request: ApprovalRequest) => Promise<boolean>;

/** Asks the person at the terminal about a call that needs approval. */
export function terminalApproval(): Approve | undefined {
  return hasTerminal() ? (request) => inDialogue((prompt) => confirm(prompt, questionOn(request))) : undefined;
}

/** The same for the calls of one run. The person may allow a tool for the rest of it, as far as the same rule asks. */
export function terminalApprovalOfRun(): Approve | undefined {
  if (!hasTerminal()) return undefined;
  const granted = new Set<string>();
  return (request) =>
    inDialogue(async (prompt) => {
      const subject = JSON.stringify([request.namespace, request.name, request.why?.ruleId]);
      if (granted.has(subject)) return true;
      const answer = (await prompt(`${questionOn(request)} [y/N, or a for all in this run] `))?.trim() ?? "";
      if (/^a(ll)?$/i.test(answer)) granted.add(subject);
      return granted.has(subject) || /^y(es)?$/i.test(answer);
    });
}

function questionOn(request: ApprovalRequest): string {
  const { args, why } = request;
  return `${why ? `${qualifiedName(request)}: ${why.reason}\n` : ""}Call ${qualifiedName(request)}(${stringifyJson(args)})?`;
}
