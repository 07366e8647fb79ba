import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  type JSONRPCMessage,
  PARSE_ERROR,
  type RequestId,
} from "@modelcontextprotocol/client";
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject, parseJson } from "@toolshape/schema-ast/internal";
import { NO_ANSWER } from "../failure.ts";

/** More than a message shows, so that a secret is not cut before it is masked. */
const MAX_QUOTED_CHARACTERS = 4000;
const REPLY_KEYS = ["jsonrpc", "id", "result", "error"];
/** The id of a reply that is not JSON, where it stands before or after the rest. */
const LEADING_ID =
  /^\s*\{\s*(?:["']jsonrpc["']\s*:\s*["']2\.0["']\s*,\s*)?["']id["']\s*:\s*(\d+)\s*,\s*["'](?:jsonrpc|result|error)/;
const TRAILING_ID = /["']id["']\s*:\s*(\d+)\s*\}\s*$/;
/** A reply that follows output without a line end. A log line that quotes one has a blank or a colon before it. */
const GLUED_REPLY = /^[^{]*[^{\s:=](?=\{.*"jsonrpc")/;

const MAX_CANCELLED = 100;

interface SentRequest {
  id: RequestId;
  method: string;
  callId: unknown;
}

/**
 * Reads what a server sends, with integers of any size. The SDK drops a reply with any flaw, and its request then
 * waits for its timeout. Here a reply is mended where its meaning is plain, and otherwise fails its request at once.
 */
export class MessageReader {
  /** Told of the call whose request was answered although it had been cancelled. */
  onLateAnswer?: (callId: unknown) => void;
  /** Told of text that is passed over, since it is no message. */
  onNoise?: (text: string) => void;
  /** The methods of the requests that have no answer yet. */
  private readonly awaited = new Map<string, SentRequest>();
  /** The latest only, since most are never answered. */
  private cancelled: SentRequest[] = [];
  /** The SDK counts its requests. */
  private lastId = 0;

  noteSent(message: JSONRPCMessage, callId: unknown): void {
    if (!("method" in message)) return;
    const request = message.method === "notifications/cancelled" && this.awaited.get(String(message.params?.requestId));
    if (request && this.forget(request.id)) this.cancelled = [...this.cancelled.slice(1 - MAX_CANCELLED), request];
    if (!("id" in message)) return;
    this.awaited.set(String(message.id), { id: message.id, method: message.method, callId });
    if (typeof message.id === "number") this.lastId = message.id;
  }

  /** Whether the request was still without an answer. */
  forget(id: unknown): boolean {
    return this.awaited.delete(String(id));
  }

  /** @param inReplyTo The request in whose HTTP response the text came. */
  read(text: string, inReplyTo?: RequestId): JSONRPCMessage[] {
    let value: unknown;
    try {
      value = parseJson(text.trimStart());
    } catch {
      if (GLUED_REPLY.test(text)) {
        this.passOver(text.slice(0, text.indexOf("{")));
        return this.read(text.slice(text.indexOf("{")), inReplyTo);
      }
      // Servers log to stdout by mistake, so what does not look like a reply is passed over.
      const looksLikeReply = /^\s*\{/.test(text) && /["']jsonrpc["']/.test(text) && /["'](result|error)["']/.test(text);
      if (!looksLikeReply) return this.passOver(text);
      const id = inReplyTo ?? (LEADING_ID.exec(text) ?? TRAILING_ID.exec(text.slice(-100)))?.[1] ?? this.onlyCall();
      return this.fail(id, malformed(text));
    }
    return [value]
      .flat()
      .flatMap((part) => (isObject(part) ? this.toMessage(part, text, inReplyTo) : this.passOver(text)));
  }

  /** The response that ends a request which will get no usable answer; nothing if it has had one. */
  fail(id: unknown, reason: string): JSONRPCMessage[] {
    return this.reply(id, { error: { code: INTERNAL_ERROR, message: reason, data: NO_ANSWER } });
  }

  private toMessage(message: Record<string, unknown>, text: string, inReplyTo?: RequestId): JSONRPCMessage[] {
    const { jsonrpc, id, method, params, result, error } = message;
    if (typeof method === "string" && result === undefined && error === undefined) {
      if (jsonrpc === undefined) return this.passOver(text);
      return [
        { jsonrpc: "2.0", ...(id != null && { id }), method, ...(isObject(params) && { params }) } as JSONRPCMessage,
      ];
    }
    const isLogLine = jsonrpc === undefined && Object.keys(message).some((key) => !REPLY_KEYS.includes(key));
    if (isLogLine && inReplyTo === undefined) return this.passOver(text);

    const request = id ?? inReplyTo;
    if (!this.awaited.has(String(request))) {
      // A late reply to a cancelled call is nobody's, and so is the reply that some servers give to a notification.
      const cancelled = this.cancelled.find((sent) => String(sent.id) === String(request));
      if (cancelled) this.onLateAnswer?.(cancelled.callId);
      const isLate = id != null && Number(id) <= this.lastId;
      return !isLate && seemsForCall(message) ? this.fail(inReplyTo ?? this.onlyCall(), malformed(text)) : [];
    }
    if (error != null && result == null) return this.reply(request, { error: toRpcError(error) });
    if (error != null) return this.fail(request, malformed(text));
    if (isObject(result)) return this.reply(request, { result });
    const isCall = this.awaited.get(String(request))?.method === "tools/call";
    if (isCall && typeof result === "string") return this.reply(request, { result: { content: result } });
    return this.fail(request, malformed(text));
  }

  private passOver(text: string): [] {
    if (text.trim()) this.onNoise?.(text.slice(0, MAX_QUOTED_CHARACTERS));
    return [];
  }

  private reply(id: unknown, outcome: object): JSONRPCMessage[] {
    const request = this.awaited.get(String(id));
    this.forget(id);
    return request ? [{ jsonrpc: "2.0", id: request.id, ...outcome } as JSONRPCMessage] : [];
  }

  /** The call that a reply without an id must be for, if there is just one. */
  private onlyCall(): RequestId | undefined {
    const calls = [...this.awaited.values()].filter(({ method }) => method === "tools/call");
    return calls.length === 1 ? calls[0]?.id : undefined;
  }
}

export function malformed(text: string): string {
  return `it sent a malformed reply: ${text.slice(0, MAX_QUOTED_CHARACTERS).trim() || "(nothing)"}`;
}

/** A tool's result, or the error for a message that could not be read. */
function seemsForCall({ result, error }: Record<string, unknown>): boolean {
  if (isObject(error)) return error.code === PARSE_ERROR || error.code === INVALID_REQUEST;
  return isObject(result) && ("content" in result || "structuredContent" in result);
}

function toRpcError(error: unknown): object {
  const { code, message, data } = isObject(error) ? error : { code: undefined, message: error, data: undefined };
  return {
    code: Number.isSafeInteger(code) ? code : INTERNAL_ERROR,
    message: typeof message === "string" ? message : stringifyJson(error),
    data,
  };
}
