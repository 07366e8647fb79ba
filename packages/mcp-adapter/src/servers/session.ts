import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  type JSONRPCMessage,
  type JSONRPCRequest,
  METHOD_NOT_FOUND,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  type Transport,
} from "@modelcontextprotocol/client";
import {
  CANCELLED_WRITE_MS,
  type KeepTurn,
  LONGEST_TIMER,
  maskFailure,
  rootCause,
} from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import type { Call, ListRoots } from "../calls/call.ts";
import { isModern } from "../calls/call-tool.ts";
import { LIST_METHODS } from "../calls/lists.ts";
import { type Result, request, UNCHECKED } from "../calls/request.ts";
import { describeStderr } from "../describe-failure.ts";
import { httpStatusOf, rpcErrorOf, wasNotProcessed } from "../failure.ts";
import { withinGrace } from "../grace.ts";
import type { Lapse } from "../options.ts";
import { RemoteTransport } from "../transports/remote.ts";
import type { Route } from "../transports/routes.ts";
import { StdioTransport } from "../transports/stdio.ts";
import { QuestionRouter } from "./questions.ts";

const CLIENT_INFO = { name: "toolshape", version: "1.0.0" };
const QUESTIONS_AND_TASKS = { elicitation: { form: {}, url: {} }, extensions: { "io.modelcontextprotocol/tasks": {} } };
const TASK_METHODS = ["get", "result", "update", "cancel"].map((verb) => `tasks/${verb}`);
const METHODS = [...Object.values(LIST_METHODS), ...TASK_METHODS, "tools/call", "resources/read", "prompts/get"];
const CHANGING_LISTS = ["tools", "resources", "prompts"] as const;
/** How long a server that left a request unanswered has to show that it still answers. */
const PROBE_TIMEOUT_MS = 5000;
/** How long a process that answers nothing is taken to be busy with a cancelled write, and not to hang. */
const BUSY_MS = 20_000;

interface SessionEvents {
  onListChanged(kind: (typeof CHANGING_LISTS)[number]): void;
  /** Changes of the tool list may be going unannounced. */
  onStreamLost(): void;
  onClosed(): void;
  onLapse: ((lapse: Lapse) => void) | undefined;
  listRoots: ListRoots | undefined;
}

/** One connection to a server, from its handshake to its end. */
export class Session {
  readonly client: Client;
  readonly transport: Transport;
  /** A request went unanswered, or a stream ended, and the server has not been heard since. */
  isInDoubt = false;
  /** It has served more than one caller. */
  isShared = false;
  private readonly events: SessionEvents;
  private readonly questions = new QuestionRouter();
  private firstCaller: string | undefined;
  /** For each cancelled write that the server may still be making, by its call's id: what ends its turn. */
  private readonly cancelledWrites = new Map<unknown, () => void>();
  private busyUntil = 0;
  private writesInFlight = 0;
  private requestsInFlight = 0;
  private isOpen = false;
  private isRetired = false;
  private isSubscribed = false;
  private probing: Promise<void> | undefined;
  private closing: Promise<void> | undefined;

  constructor(route: Route, events: SessionEvents) {
    this.events = events;
    this.transport = route.createTransport();
    // The client calls a handler that it finds on the transport before its own.
    this.transport.onmessage = (message) => this.bypassResultChecks(message);
    if (this.transport instanceof RemoteTransport || this.transport instanceof StdioTransport)
      this.transport.reader.onLateAnswer = (callId) => this.cancelledWrites.get(callId)?.();
    if (this.transport instanceof RemoteTransport) this.transport.onStreamLost = () => this.onStreamLost();

    const capabilities = {
      ...(!route.isBasic && QUESTIONS_AND_TASKS),
      ...(events.listRoots && { roots: { listChanged: true } }),
    };
    this.client = new Client(CLIENT_INFO, { capabilities, versionNegotiation: { mode: route.negotiation } });
    for (const method of METHODS) this.client.acceptResultType(method, UNCHECKED);
    this.client.fallbackRequestHandler = (request) => this.answer(request);
    for (const kind of CHANGING_LISTS) {
      this.client.setNotificationHandler(`notifications/${kind}/list_changed`, () => events.onListChanged(kind));
    }
    this.client.setNotificationHandler("notifications/elicitation/complete", ({ params }) =>
      this.questions.complete(params.elicitationId),
    );
    this.client.onclose = () => void this.close();
  }

  /** Whether a new request can be sent. */
  get isUsable(): boolean {
    return !this.isRetired && !(this.transport instanceof StdioTransport && this.transport.isClosing);
  }

  /** Has no time limit of its own: `close` ends it. */
  async open(signal: AbortSignal): Promise<void> {
    await this.client.connect(this.transport, { signal, timeout: LONGEST_TIMER });
    this.isOpen = true;
    // Not before, since a launcher such as npm may print what the server cannot help.
    if (this.transport instanceof StdioTransport)
      this.transport.reader.onNoise = (text) => this.events.onLapse?.({ kind: "noise", text: maskFailure(text) });
    // An SSE session ends with its stream. Left alone, the stream would reopen as a session that had no handshake.
    this.client.onerror = (error) => {
      if (error instanceof SseError) void this.close();
    };
  }

  /** In 2026, changes are announced only on request. */
  async subscribeToChanges(): Promise<void> {
    const announced = CHANGING_LISTS.filter((kind) => this.client.getServerCapabilities()?.[kind]?.listChanged);
    if (this.isSubscribed || !isModern(this.client) || announced.length === 0) return;
    this.isSubscribed = true;
    const opening = this.client.listen(Object.fromEntries(announced.map((kind) => [`${kind}ListChanged`, true])));
    void Promise.allSettled([opening.then(({ closed }) => closed)]).then(() => this.onStreamLost());
    // A proxy that buffers streams never confirms the subscription, and must not hold up the tools.
    await withinGrace(opening);
  }

  /** @param keepTurn is given for a write. */
  async use<T>(work: (client: Client) => Promise<T>, call?: Call, keepTurn?: KeepTurn): Promise<T> {
    if (keepTurn) this.writesInFlight++;
    this.requestsInFlight++;
    if (call) this.admit(call);
    try {
      return await work(this.client);
    } catch (error) {
      if (wasNotProcessed(error) || blamesSession(error)) this.isRetired = true;
      else if (!showsLife(error)) this.isInDoubt = true;
      if (call?.wasCutOff) keepTurn?.(this.outlast(call));
      throw error;
    } finally {
      if (keepTurn) this.writesInFlight--;
      this.requestsInFlight--;
      if (call) this.questions.remove(call);
      if (this.isRetired) this.retire();
    }
  }

  /** After a request that got no answer, retires the session unless the server answers the next. Every server knows `tools/list`. */
  async checkLife(): Promise<void> {
    if (!this.isInDoubt || !this.isUsable) return;
    this.probing ??= this.probe().finally(() => {
      this.isInDoubt = false;
      this.probing = undefined;
    });
    await this.probing;
  }

  /** Takes no more requests, and closes after those in flight. */
  retire(): void {
    this.isRetired = true;
    if (this.requestsInFlight === 0) void this.close();
  }

  close(): Promise<void> {
    this.isRetired = true;
    const wasIdle = this.isOpen && this.requestsInFlight === 0;
    // Deferred, because a transport may call back into `close` at once.
    this.closing ??= Promise.resolve().then(async () => {
      await this.transport.close();
      for (const end of this.cancelledWrites.values()) end();
      const reason = wasIdle && this.transport instanceof StdioTransport && this.transport.endReason;
      if (reason) this.events.onLapse?.({ kind: "exit", text: `${reason}.${describeStderr(this.transport)}` });
      this.events.onClosed();
    });
    return this.closing;
  }

  private async probe(): Promise<void> {
    try {
      await request(this.client, LIST_METHODS.tools, {}, { timeout: PROBE_TIMEOUT_MS });
    } catch (error) {
      if (showsLife(error)) return;
      // To end the process now could leave half a write.
      const mayBeBusy =
        this.transport instanceof StdioTransport && (this.writesInFlight > 0 || Date.now() < this.busyUntil);
      const isSilent = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
      return mayBeBusy && isSilent && this.isUsable ? this.probe() : this.retire();
    }
  }

  /** Waits for the answer to a cancelled write, or for a grace that begins once the server has read the cancellation. */
  private async outlast({ id }: Call): Promise<void> {
    this.busyUntil = Date.now() + BUSY_MS;
    const ended = new Promise<void>((end) => this.cancelledWrites.set(id, end));
    await Promise.race([ended, this.checkLife().then(() => sleep(CANCELLED_WRITE_MS, undefined, { ref: false }))]);
    this.cancelledWrites.delete(id);
  }

  private admit(call: Call): void {
    this.questions.add(call);
    if (this.isShared) return;
    const caller = callerOf(call.context.auth);
    this.firstCaller ??= caller;
    this.isShared = caller !== this.firstCaller;
  }

  private onStreamLost(): void {
    this.isSubscribed = false;
    this.isInDoubt = true;
    this.events.onStreamLost();
  }

  /** Wraps a result as `UNCHECKED`. Only our requests have numeric ids; the SDK must read its own results. */
  private bypassResultChecks(message: JSONRPCMessage): void {
    if (!this.isOpen || !("result" in message) || typeof message.id !== "number") return;
    message.result = { resultType: UNCHECKED, [UNCHECKED]: message.result };
  }

  private async answer({ id, method, params = {} }: JSONRPCRequest): Promise<Result> {
    const calls = this.transport instanceof RemoteTransport ? this.transport.callsByQuestion : undefined;
    const callId = calls?.get(id);
    calls?.delete(id);
    if (method === "elicitation/create") return { ...(await this.questions.ask(params, callId)) };
    if (method === "roots/list" && this.events.listRoots) return { roots: await this.events.listRoots() };
    throw new ProtocolError(METHOD_NOT_FOUND, "Method not found");
  }
}

/** Whether a failed request still shows that the session works. */
function showsLife(error: unknown): boolean {
  const status = httpStatusOf(rootCause(error));
  return status === undefined ? rpcErrorOf(error) !== undefined : status === 429;
}

/** Many servers report an unknown session with 400 or 503. That is a reason for a new one, but never to repeat a request. */
function blamesSession(error: unknown): boolean {
  return error instanceof SdkHttpError && error.status !== 429 && /session|not initialized/i.test(`${error.data.text}`);
}
