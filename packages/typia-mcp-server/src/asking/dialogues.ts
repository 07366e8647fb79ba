import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitRequest,
  type InputRequiredResult,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Answer, type Question, type ToolAuth, type ToolContext, ToolError } from "@toolshape/schema-ast";
import {
  ANSWER_WITHIN_MS,
  type Ask,
  askOver,
  type ElicitationCapability,
  type Line,
  requestFor,
  SDK_TIMEOUT_MS,
  toAnswer,
} from "./ask.ts";
import { decodeState, type Subject } from "./request-state.ts";
import { Rounds, type WaitingCall } from "./rounds.ts";

const MAX_WAITING_CALLS = 1000;

/** One request that may lead to questions. */
export interface Exchange {
  request: ServerContext;
  subject: Subject;
  progress: ToolContext["progress"];
  /** Before MCP 2026-07-28, only the server that saw the client connect knows what it can do. */
  server?: Server;
  /** Another way to such a client. */
  line?: Line;
}

/** A call as the code that serves it sees it, whatever the protocol generation. */
export interface Dialogue {
  auth: ToolAuth | undefined;
  signal: AbortSignal;
  progress: ToolContext["progress"];
  elicitation: ElicitationCapability;
  /** Absent if the client takes no questions. */
  ask: Ask | undefined;
  /**
   * Ends this request with a question, in place of its result. Nothing waits for the answer, which any replica may get
   * as `resumed`. Only a 2026 client works this way. It returns false if the client will take no further question.
   */
  suspend?(question: Question, pausedId: string): boolean;
  resumed?: { pausedId: string; answer: Answer };
}

/** What lets a call be answered through another process than the one in which it waits. */
export interface Replicas {
  callerOf(auth: ToolAuth | undefined): string;
  announce(call: WaitingCall, auth: ToolAuth | undefined): Promise<void>;
  /** Brings the request's answers to the call, and gives its response. Nothing, if no process has that call. */
  forward(waitingId: string, request: ServerContext): Promise<unknown>;
}

const NO_REPLICAS: Replicas = {
  // A token may be refreshed between two rounds, so it stands for the user only where nothing else does.
  callerOf: (auth) => JSON.stringify([auth?.clientId, auth?.extra?.sub ?? auth?.token]),
  announce: async () => {},
  forward: async () => undefined,
};

/** Serves calls that may ask their user. It must outlast a request, for which stateless HTTP makes a server. */
export class Dialogues {
  private readonly waiting = new Map<string, { call: WaitingCall; rounds: Rounds<unknown> }>();
  private readonly replicas: Replicas;

  constructor(replicas: Replicas = NO_REPLICAS) {
    this.replicas = replicas;
  }

  /** @throws ToolError if the request brings answers for a call that is gone. */
  serve<Result>(
    exchange: Exchange,
    work: (dialogue: Dialogue) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const { request, subject, progress } = exchange;
    const { signal, envelope, inputResponses } = request.mcpReq;
    const auth = request.http?.authInfo;
    // Only a request of MCP 2026-07-28 or later comes in an envelope.
    const line = envelope ? undefined : (exchange.line ?? lineOf(exchange));
    if (line) return work({ auth, signal, progress, elicitation: line.elicitation, ask: askOver(line, signal) });

    const { round, pausedId, waitingId } = decodeState(request.mcpReq.requestState(), subject);
    if (waitingId) return this.rejoin(waitingId, exchange) as Promise<Result>;
    const resumed = pausedId ? { pausedId, answer: toAnswer(inputResponses?.[0]) } : undefined;
    const elicitation = capabilitiesIn(request)?.elicitation;
    if (!elicitation) return work({ auth, signal, progress, elicitation, ask: undefined, resumed });

    const rounds: Rounds<Result> = new Rounds(subject, round, (call) => this.hold(call, rounds, auth));
    const send: Line["send"] = async (question, until) =>
      this.waiting.size < MAX_WAITING_CALLS ? rounds.send(question, until) : undefined;
    rounds.progress = progress;
    const running = work({
      auth,
      signal: rounds.signal,
      progress: progress && ((update) => rounds.progress?.(update)),
      elicitation,
      ask: askOver({ elicitation, send }, rounds.signal),
      suspend: (question, id) => rounds.suspend(question, id),
      resumed,
    });
    return rounds.attend(rounds.nextResponse(running), signal);
  }

  private hold(call: WaitingCall, rounds: Rounds<unknown>, auth: ToolAuth | undefined): Promise<void> {
    const key = this.keyOf(call.id, auth);
    this.waiting.set(key, { call, rounds });
    rounds.progress = undefined;
    // The outcome of a call that ends before its answers come is still owed to the client.
    const timer = setTimeout(() => this.waiting.delete(key), ANSWER_WITHIN_MS).unref();
    const { answer } = call;
    call.answer = (responses) => {
      clearTimeout(timer);
      this.waiting.delete(key);
      answer(responses);
    };
    return this.replicas.announce(call, auth);
  }

  private async rejoin(id: string, { request, progress }: Exchange): Promise<unknown> {
    const { signal, inputResponses = {} } = request.mcpReq;
    const here = this.waiting.get(this.keyOf(id, request.http?.authInfo));
    if (here) {
      here.rounds.progress = progress;
      here.call.answer(inputResponses);
      return here.rounds.attend(here.call.outcome, signal);
    }
    const response = await this.replicas.forward(id, request);
    if (response !== undefined) return response;
    const message = "The call that asked this question is not waiting here: it has ended, or ran in another process.";
    throw new ToolError(message, { effect: "unknown" });
  }

  private keyOf(id: string, auth: ToolAuth | undefined): string {
    return `${id} ${this.replicas.callerOf(auth)}`;
  }
}

export function capabilitiesIn({ mcpReq }: ServerContext): ClientCapabilities | undefined {
  return (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
}

/** A 2025 client is asked while its own request stays open. */
function lineOf({ request, server }: Exchange): Line {
  return {
    elicitation: server?.getClientCapabilities()?.elicitation,
    send: (question, signal) =>
      request.mcpReq.send(requestFor(question) as ElicitRequest, { signal, timeout: SDK_TIMEOUT_MS }),
  };
}
