import { type ApprovalRequest, stringifyJson } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { confirm, hasTerminal, inDialogue } from "./dialogue.ts";

/** Asks the person at the terminal about each call that needs approval. */
export function terminalApproval(): ((request: ApprovalRequest) => Promise<boolean>) | undefined {
  if (!hasTerminal()) return undefined;
  return (request) =>
    inDialogue((prompt) => confirm(prompt, `Call ${qualifiedName(request)}(${stringifyJson(request.args)})?`));
}
