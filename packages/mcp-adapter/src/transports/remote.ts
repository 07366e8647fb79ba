import { unescape as unescapeUri } from "node:querystring";
import {
  type AuthProvider,
  type FetchLike,
  type JSONRPCMessage,
  type OAuthClientProvider,
  type RequestId,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type TransportSendOptions,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { stringifyJson } from "@toolshape/schema-ast";
import { rememberSecrets, tryParseJson } from "@toolshape/schema-ast/internal";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { HttpError, retryAfterOf, UndeliveredError } from "../failure.ts";
import { withinGrace } from "../grace.ts";
import { isEventStream, takeMessages } from "./event-stream.ts";
import { MessageReader, malformed } from "./message-reader.ts";

/** What signs a server's requests: a provider of the user's, or the built-in OAuth's `fetch`. */
export interface Credentials {
  authProvider?: AuthProvider | OAuthClientProvider;
  fetch?: FetchLike;
  /** Waits until a renewed token has been stored. */
  settled?(): Promise<void>;
}

/** One message on its way to the server. */
interface Post {
  body: string;
  /** Absent unless the message is a request. */
  id: RequestId | undefined;
  callId: RequestId | undefined;
  /** False until it is sent, and again once it has been turned away for its credentials. */
  mayHaveRun: boolean;
  /** The last response, if it was a redirect. The SDK follows only a 307 or 308 within the origin. */
  redirect?: Response;
  /** The body of a response that is no stream. */
  reply?: string;
}

/**
 * Streamable HTTP or SSE. The SDK's transports see to sessions, sign-ins and resumed streams, but they round long
 * integers and drop malformed replies. So they are given only the outline of each message, and the `fetch` under them
 * writes and reads the real ones. test/sdk-contract.test.ts names what this assumes of them.
 */
export class RemoteTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The stream on which the server announces changes has ended. */
  onStreamLost?: () => void;
  readonly hasPerRequestStream: boolean;
  /** For each request of the server that came on the stream of a call, that call's id. */
  readonly callsByQuestion = new Map<RequestId, RequestId>();
  readonly reader = new MessageReader();

  private readonly inner: Transport;
  private readonly baseFetch: FetchLike;
  private readonly hasAuthProvider: boolean;
  /** By the JSON of their outlines, which is what `fetch` is given. */
  private readonly posts = new Map<unknown, Post>();
  private openStreams = 0;
  /** The SDK's SSE transport keeps only the message of an error. */
  private streamFailure: unknown;
  /** Its response names the session. */
  private handshake: Promise<void> | undefined;
  private closing: Promise<void> | undefined;

  constructor(config: RemoteServerConfig, kind: "http" | "sse", credentials: Credentials) {
    const { authProvider } = credentials;
    const { url, headers } = endpointOf(config);
    const options = { requestInit: { headers }, authProvider, fetch: this.fetch.bind(this) };
    this.inner =
      kind === "sse" ? new SSEClientTransport(url, options) : new StreamableHTTPClientTransport(url, options);
    this.hasPerRequestStream = kind === "http";
    this.baseFetch = credentials.fetch ?? ((url, init) => fetch(url, init));
    this.hasAuthProvider = authProvider !== undefined;
    this.inner.onerror = (error) => this.onerror?.(error);
    this.inner.onclose = () => this.onclose?.();
  }

  get sessionId(): string | undefined {
    return this.inner.sessionId;
  }

  setProtocolVersion(version: string): void {
    this.inner.setProtocolVersion?.(version);
  }

  start(): Promise<void> {
    return this.inner.start().catch((error) => Promise.reject(this.streamFailure ?? error));
  }

  async send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    const id = "method" in message && "id" in message ? message.id : undefined;
    const post: Post = { body: stringifyJson(message), id, callId: options.relatedRequestId, mayHaveRun: false };
    const outline = outlineOf(message);
    const key = JSON.stringify(outline);
    const onRequestStreamEnd = (): void =>
      this.deliver(this.reader.fail(id, "the connection ended before it answered"));
    this.reader.noteSent(message, post.callId);
    this.posts.set(key, post);
    options.requestSignal?.addEventListener("abort", () => this.reader.forget(id));
    try {
      const sending = this.inner.send(outline, { onRequestStreamEnd, ...options });
      if ("method" in message && message.method === "initialize") this.handshake = sending;
      await sending;
    } catch (error) {
      this.reader.forget(id);
      if (post.redirect) throw new HttpError(post.redirect, "");
      if (post.mayHaveRun || post.callId === undefined) throw error;
      // Whatever the user's provider has thrown, the call was not processed.
      throw Object.assign(new UnauthorizedError(), { cause: error });
    } finally {
      this.posts.delete(key);
    }
    if (post.reply === undefined) return;
    this.deliver(this.reader.read(post.reply, id));
    if (this.reader.forget(id)) throw new Error(malformed(post.reply));
  }

  /** Tells the server that the session is over, but does not wait long for it. The SDK calls this if a handshake fails. */
  close(): Promise<void> {
    this.closing ??= withinGrace(this.endSession()).then(() => this.inner.close());
    return this.closing;
  }

  private async endSession(): Promise<void> {
    if (!(this.inner instanceof StreamableHTTPClientTransport)) return;
    await this.handshake?.catch(() => {});
    await this.inner.terminateSession();
  }

  private fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const post = this.posts.get(init.body);
    if (post) return this.post(url, init, post);
    const wantsStream = !init.body && new Headers(init.headers).get("accept")?.includes("text/event-stream");
    return wantsStream ? this.openStream(url, init) : this.baseFetch(url, init);
  }

  private async post(url: string | URL, init: RequestInit, post: Post): Promise<Response> {
    if (this.hasAuthProvider) rememberSecrets({ authorization: new Headers(init.headers).get("authorization") ?? "" });
    post.mayHaveRun = true;
    post.redirect = undefined;
    const response = await this.baseFetch(url, { ...init, body: post.body });
    const { status, headers } = response;
    if (this.isChallenge(response)) post.mayHaveRun = false;
    else if (status >= 400) throw this.toError(new HttpError(response, await response.text()), post);
    else if (status >= 300) post.redirect = response;
    if (!response.ok || post.id === undefined || !this.hasPerRequestStream) return response;
    if (isEventStream(response)) return takeMessages(response, (text) => this.receive(text, post));

    const text = await response.text();
    // A few servers only accept a request here, and answer on their other stream.
    if (status !== 202 || this.openStreams === 0) post.reply = text;
    return new Response(null, { status: 202, headers });
  }

  private async openStream(url: string | URL, init: RequestInit): Promise<Response> {
    this.openStreams++;
    const response = await this.baseFetch(url, init)
      .catch((error) => {
        this.streamFailure = error;
        throw error;
      })
      .finally(() => this.openStreams--);
    if (response.status >= 400 && !this.isChallenge(response)) this.streamFailure = new HttpError(response, "");
    if (!response.ok || !isEventStream(response)) return response;
    this.openStreams++;
    const onEnd = (): void => {
      this.openStreams--;
      if (!init.signal?.aborted) this.onStreamLost?.();
    };
    return takeMessages(response, (text) => this.receive(text), onEnd);
  }

  /** Whether a response is for the SDK to answer with new credentials. */
  private isChallenge({ status }: Response): boolean {
    return this.hasAuthProvider && (status === 401 || status === 403);
  }

  private toError(error: HttpError, post: Post): Error {
    // This is how MCP says that a session is unknown, and so that the request was not processed.
    if (error.status === 404 && this.sessionId !== undefined && !isOwnAnswer(String(error.data.text), post)) {
      return new UndeliveredError("", { cause: error });
    }
    // While it negotiates, the SDK would take the status for an older server's, and send the next request at once.
    return retryAfterOf(error) && post.callId === undefined ? new Error(error.message, { cause: error }) : error;
  }

  /** Whether the text held a response. */
  private receive(text: string, post?: Post): boolean {
    const messages = this.reader.read(text, post?.id);
    for (const message of messages) {
      if ("method" in message && "id" in message && post?.callId) this.callsByQuestion.set(message.id, post.callId);
    }
    this.deliver(messages);
    return messages.some((message) => !("method" in message));
  }

  private deliver(messages: JSONRPCMessage[]): void {
    for (const message of messages) this.onmessage?.(message);
  }
}

/** Some servers give a tool's own "not found" the status 404. */
function isOwnAnswer(body: string, { id }: Post): boolean {
  return id !== undefined && Object(tryParseJson(body)).id === id && !/session/i.test(body);
}

/** A message without the parts that may hold a user's values. The SDK derives headers from the rest. */
function outlineOf(message: JSONRPCMessage): JSONRPCMessage {
  if ("result" in message) return { ...message, result: {} };
  if (!("params" in message)) return message;
  return { ...message, params: { ...message.params, arguments: undefined, inputResponses: undefined } };
}

function endpointOf(config: RemoteServerConfig): { url: URL; headers: Record<string, string> } {
  const url = new URL(config.url);
  const headers = new Headers(config.headers);
  // `fetch` refuses an address with credentials in it.
  if ((url.username || url.password) && !headers.has("authorization")) {
    // Unlike decodeURIComponent, this leaves a stray "%" as it is.
    const credentials = Buffer.from(unescapeUri(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${credentials.toString("base64")}`);
  }
  url.username = url.password = "";
  return { url, headers: Object.fromEntries(headers) };
}
