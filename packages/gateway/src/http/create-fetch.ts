import { type AuthInfo, isInitializeRequest, type McpHttpHandler } from "@modelcontextprotocol/server";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Mailbox } from "../dialogue/mailbox.ts";
import { newSessionId, SESSION_HEADER, type Session, sessionOf } from "../dialogue/session.ts";
import { Refusal, type Workload } from "../workload.ts";
import { readMessage, refuse } from "./read-message.ts";

export type Fetch = (request: Request, options?: { authInfo?: AuthInfo }) => Promise<Response>;

/** Streamable HTTP for clients of both protocol generations. */
export function createFetch(handler: McpHttpHandler, workload: Workload, mailbox: Mailbox): Fetch {
  return async (request, { authInfo } = {}) => {
    if (request.method !== "POST") return new Response(null, { status: 405, headers: { allow: "POST" } });
    const message = await readMessage(request, workload);
    if (message instanceof Response) return message;

    const session = sessionOf(request);
    const address = session && addressOf(message, session);
    if (address) {
      await mailbox.post(authInfo, address, message);
      return new Response(null, { status: 202 });
    }
    if (workload.isClosing) return refuse(new Refusal("is shutting down"));

    const response = await handler.fetch(request, { authInfo, parsedBody: message });
    // Without a charset, some clients decode a stream as Latin-1.
    if (response.headers.get("content-type") === "text/event-stream") {
      response.headers.set("content-type", "text/event-stream; charset=utf-8");
    }
    if (isObject(message) && message.method === "initialize" && isInitializeRequest(message) && response.ok) {
      response.headers.set(SESSION_HEADER, newSessionId(message.params.capabilities.elicitation));
    }
    return response;
  };
}

function addressOf(message: unknown, session: Session): string | undefined {
  if (!isObject(message)) return undefined;
  const { id, method, params } = message;
  if (method === undefined && typeof id === "string") return session.answerTo(id);
  const cancelled = method === "notifications/cancelled" && isObject(params) ? params.requestId : undefined;
  return typeof cancelled === "string" || typeof cancelled === "number" ? session.cancellationOf(cancelled) : undefined;
}
