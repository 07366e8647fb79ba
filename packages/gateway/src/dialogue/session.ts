// A 2025 client on HTTP says what it can do only when it connects, and sends answers and cancellations as requests of
// their own. No replica keeps a session for it: the session's id says what the client can do, and the mailbox carries
// those requests to the replica that runs the call.

import type { RequestId } from "@modelcontextprotocol/server";
import { canShow, type ElicitationCapability } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";

export const SESSION_HEADER = "mcp-session-id";

const SESSION_ID = /^[0-9a-f]{32}(\.form)?(\.url)?$/;

export interface Session {
  elicitation: ElicitationCapability;
  /** Where the mailbox holds the answer to one of our requests. */
  answerTo(id: RequestId): string;
  /** Where it holds the cancellation of one of the client's. */
  cancellationOf(id: RequestId): string;
}

export function newSessionId(elicitation: ElicitationCapability): string {
  return [newId(), ...(["form", "url"] as const).filter((mode) => canShow(elicitation, mode))].join(".");
}

export function sessionOf(request: Request | undefined): Session | undefined {
  const [id, form, url] = SESSION_ID.exec(request?.headers.get(SESSION_HEADER) ?? "") ?? [];
  if (!id) return undefined;
  return {
    elicitation: form || url ? { ...(form && { form: {} }), ...(url && { url: {} }) } : undefined,
    answerTo: (request) => `${id} answer ${JSON.stringify(request)}`,
    cancellationOf: (request) => `${id} cancel ${JSON.stringify(request)}`,
  };
}
