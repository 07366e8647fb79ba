// Since MCP 2026-07-28 a server cannot send a request. It answers a call with its questions, and the client repeats the
// call with the answers. The tool must not run twice, so its one run waits in between.
import { randomUUID } from "node:crypto";
import type { InputRequest, InputRequiredResult } from "@modelcontextprotocol/server";
import { inputRequired } from "@modelcontextprotocol/server";
import type { Question, ToolContext } from "@toolshape/schema-ast";
import { ANSWER_WITHIN_MS } from "./ask.ts";
import { onAbort } from "./on-abort.ts";
import { encodeState, type RequestState, type Subject } from "./request-state.ts";

/** The SDK's client gives up after this many, and the model would never learn what the call had done by then. */
export const MAX_ROUNDS = 10;

/** The client's answers, by the number of their question. */
export type Responses = Record<string, unknown>;

/** A call whose questions are with the client. */
export interface WaitingCall {
  id: string;
  /** Only the first answers count. A question that they pass over is cancelled. */
  answer(responses: Responses): void;
  cancel(): void;
  /** The response to the repeated request. */
  outcome: Promise<unknown>;
}

interface Pending {
  question: Question;
  resolve(sent?: unknown): void;
}

/** Turns the questions and the result of one running call into the responses of successive requests. */
export class Rounds<Result> {
  /** The call's own, because a request's signal aborts once the request is answered. */
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  /** That of the request in hand. */
  progress: ToolContext["progress"];
  private readonly subject: Subject;
  private readonly hold: (call: WaitingCall) => Promise<void>;
  private round: number;
  private suspension: { question: Question; pausedId: string } | undefined;
  private readonly unsent = new Set<Pending>();
  private onQuestion = (): void => {};

  /** @param hold makes a waiting call known to whoever may get its answers. */
  constructor(subject: Subject, round: number, hold: (call: WaitingCall) => Promise<void>) {
    this.subject = subject;
    this.round = round;
    this.hold = hold;
  }

  send(question: Question, signal: AbortSignal): Promise<unknown> {
    if (this.round >= MAX_ROUNDS) throw new Error(`A client takes at most ${MAX_ROUNDS} questions in one call.`);
    return new Promise((resolve) => {
      const pending = { question, resolve };
      this.unsent.add(pending);
      onAbort(signal, () => resolve(void this.unsent.delete(pending)));
      this.onQuestion();
    });
  }

  suspend(question: Question, pausedId: string): boolean {
    if (this.round < MAX_ROUNDS) this.suspension = { question, pausedId };
    return this.suspension !== undefined;
  }

  /** Lets a request stand for the call until it has its response. */
  async attend<Response>(response: Promise<Response>, signal: AbortSignal): Promise<Response> {
    return response.finally(onAbort(signal, () => this.controller.abort(signal.reason)));
  }

  /** The call's result, or else all the questions that it has by now. */
  async nextResponse(running: Promise<Result>): Promise<Result | InputRequiredResult> {
    const asked = new Promise<undefined>((resolve) => {
      this.onQuestion = () => resolve(undefined);
      if (this.unsent.size > 0) resolve(undefined);
    });
    const ended = await Promise.race([running.then((result) => ({ result })), asked]);
    if (ended) {
      const { suspension } = this;
      return suspension ? this.put([suspension], { pausedId: suspension.pausedId }) : ended.result;
    }
    const sent = [...this.unsent];
    this.unsent.clear();
    if (sent.length === 0) return this.nextResponse(running);
    const waitingId = randomUUID();
    const response = this.put(sent, { waitingId });
    await this.hold(this.waitFor(waitingId, sent, running));
    return response;
  }

  private waitFor(id: string, sent: Pending[], running: Promise<Result>): WaitingCall {
    const cancel = (reason?: Error): void => this.controller.abort(reason);
    const timer = setTimeout(() => cancel(new Error("The user did not answer in time.")), ANSWER_WITHIN_MS).unref();
    let answer: WaitingCall["answer"] = () => {};
    const answered = new Promise<Responses>((resolve) => {
      answer = resolve;
      running.finally(() => resolve({})).catch(() => {});
    });
    const outcome = answered.then((responses) => {
      clearTimeout(timer);
      for (const [index, { resolve }] of sent.entries()) resolve(responses[index]);
      return this.nextResponse(running);
    });
    // The client may never come back for it.
    outcome.catch(() => {});
    return { id, answer, cancel, outcome };
  }

  private put(asked: { question: Question }[], state: Omit<RequestState, "round">): InputRequiredResult {
    const inputRequests = Object.fromEntries(asked.map(({ question }, index) => [index, toInputRequest(question)]));
    return inputRequired({ inputRequests, requestState: encodeState({ ...state, round: ++this.round }, this.subject) });
  }
}

function toInputRequest(question: Question): InputRequest {
  if (question.mode === "url") return inputRequired.elicitUrl({ message: question.message, url: question.url });
  return { method: "elicitation/create", params: { ...question, mode: "form" } } as InputRequest;
}
