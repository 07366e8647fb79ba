// A 2025 client on HTTP says what it can do only when it connects, and sends answers and cancellations as requests of
// their own. No replica keeps a session for it: the session's id says what the client can do, and the mailbox carries
// those requests to the replica that runs the call.

import type { JSONRPCResponse, RequestId, Server, ServerContext } from "@modelcontextprotocol/server";
import { canShow, type ElicitationCapability, type Line, requestFor } from "@toolshape/mcp/internal";
import { newId } from "@toolshape/store";
import type { Mailbox } from "./mailbox.ts";

export const SESSION_HEADER = "mcp-session-id";

const SESSION_ID = /^([0-9a-f]{32})(\.form)?(\.url)?$/;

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

export function withoutQuestions(sessionId: string): string {
  return sessionId.replace(/\..*/, "");
}

export function sessionOf(request: Request | undefined): Session | undefined {
  const [, id, form, url] = SESSION_ID.exec(request?.headers.get(SESSION_HEADER) ?? "") ?? [];
  if (!id) return undefined;
  return {
    elicitation: form || url ? { ...(form && { form: {} }), ...(url && { url: {} }) } : undefined,
    answerTo: (request) => `${id} answer ${JSON.stringify(request)}`,
    cancellationOf: (request) => `${id} cancel ${JSON.stringify(request)}`,
  };
}

/** A cancellation that went to another replica may be in the store before this one has heard of it. */
export async function wasCancelled({ http, mcpReq }: ServerContext, mailbox: Mailbox): Promise<boolean> {
  const address = sessionOf(http?.req)?.cancellationOf(mcpReq.id);
  return address !== undefined && (await mailbox.read(http?.authInfo, address)) !== undefined;
}

/** Heeds a cancellation of the request until it is answered, and gives the way to ask its client. */
export function followSession(
  server: Server,
  { http, mcpReq }: ServerContext,
  mailbox: Mailbox,
  answered: AbortSignal,
): Line | undefined {
  // A server that saw the client connect needs none of this.
  const session = mcpReq.envelope || server.getClientCapabilities() ? undefined : sessionOf(http?.req);
  if (!session) return undefined;
  const auth = http?.authInfo;
  void mailbox.receive(auth, session.cancellationOf(mcpReq.id), answered).then((isCancelled) => {
    if (isCancelled) return server.close();
  });
  return {
    elicitation: session.elicitation,
    async send(question, signal) {
      // The SDK numbers each server's requests from 0, and this session has a server for each of its calls.
      const id = newId();
      await server.transport?.send({ jsonrpc: "2.0", id, ...requestFor(question) }, { relatedRequestId: mcpReq.id });
      const response = await mailbox.receive<JSONRPCResponse>(auth, session.answerTo(id), signal);
      if (response && "error" in response) throw new Error(response.error.message);
      return response?.result;
    },
  };
}
