import { type AuthInfo, isInitializeRequest, type McpHttpHandler } from "@modelcontextprotocol/server";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Mailbox } from "../dialogue/mailbox.ts";
import { newSessionId, SESSION_HEADER, type Session, sessionOf, withoutQuestions } from "../dialogue/session.ts";
import { departures } from "../runs/departures.ts";
import { Refusal, type Workload } from "../workload.ts";
import { accepts, inAcceptedType, JSON_TYPE, STREAM_TYPE } from "./accept.ts";
import { failure, readMessage, refuse } from "./read-message.ts";

export type Fetch = (request: Request, options?: { authInfo?: AuthInfo }) => Promise<Response>;

/** Streamable HTTP for clients of both protocol generations. */
export function createFetch(handler: McpHttpHandler, workload: Workload, mailbox: Mailbox): Fetch {
  return async (request, { authInfo } = {}) => {
    if (request.method !== "POST") return new Response(null, { status: 405, headers: { allow: "POST" } });
    if (!accepts(request, JSON_TYPE) && !accepts(request, STREAM_TYPE)) {
      return failure(406, `The gateway answers with ${JSON_TYPE} or ${STREAM_TYPE}, and the request accepts neither.`);
    }
    const message = await readMessage(request, workload, authInfo);
    if (message instanceof Response) return message;

    const session = sessionOf(request);
    const address = session && addressOf(message, session);
    if (address) {
      return mailbox.post(authInfo, address, message).then(
        () => new Response(null, { status: 202 }),
        () => failure(503, "The gateway's store is away, so the message was not passed on."),
      );
    }
    if (workload.isClosing) return refuse(new Refusal("is shutting down"));

    const answer = await handler.fetch(forSdk(request), { authInfo, parsedBody: message });
    const response = await inAcceptedType(request, answer);
    if (isObject(message) && message.method === "initialize" && isInitializeRequest(message) && response.ok) {
      response.headers.set(SESSION_HEADER, newSessionId(message.params.capabilities.elicitation));
    }
    return response;
  };
}

/** The request without its body, which has been read. */
function forSdk(request: Request): Request {
  const headers = new Headers(request.headers);
  headers.set("accept", `${JSON_TYPE}, ${STREAM_TYPE}`);
  // A 2025 client's questions travel on the stream, so without one it cannot be asked.
  const session = headers.get(SESSION_HEADER);
  if (session && !accepts(request, STREAM_TYPE)) headers.set(SESSION_HEADER, withoutQuestions(session));
  const copy = new Request(request.url, { method: "POST", headers, signal: request.signal });
  const hasLeft = departures.get(request);
  if (hasLeft) departures.set(copy, hasLeft);
  return copy;
}

function addressOf(message: unknown, session: Session): string | undefined {
  if (!isObject(message)) return undefined;
  const { id, method, params } = message;
  if (method === undefined && typeof id === "string") return session.answerTo(id);
  const cancelled = method === "notifications/cancelled" && isObject(params) ? params.requestId : undefined;
  return typeof cancelled === "string" || typeof cancelled === "number" ? session.cancellationOf(cancelled) : undefined;
}
