import { type InputRequest, type InputRequiredResult, inputRequired } from "@modelcontextprotocol/server";
import type { Answer, Question } from "@toolshape/schema-ast";
import type { ElicitationCapability } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import { assertCanShow, toAnswer } from "./call.ts";
import { encodeState, type Fingerprint, type RequestState } from "./request-state.ts";

/** The SDK's client gives up after this many, and the model would never learn what the call had done by then. */
export const MAX_ROUNDS = 10;

interface Pending {
  question: Question;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

/** Turns the questions and the result of one running call into the responses of successive rounds. */
export class Questions<Result> {
  readonly id: string = newId();
  round: number;
  /** Settles when the call does, and never rejects. */
  ended!: Promise<unknown>;
  private readonly fingerprint: Fingerprint;
  private readonly elicitation: ElicitationCapability;
  private result!: Promise<Result>;
  private suspension: { question: Question; pausedId: string } | undefined;
  private unsent: Pending[] = [];
  private sent: Pending[] = [];
  private onQuestion = (): void => {};

  constructor(fingerprint: Fingerprint, elicitation: ElicitationCapability, round: number) {
    this.fingerprint = fingerprint;
    this.elicitation = elicitation;
    this.round = round;
  }

  /** The last response held questions that the call is waiting on. */
  get awaitsAnswers(): boolean {
    return this.sent.length > 0;
  }

  follow(result: Promise<Result>): void {
    this.result = result;
    this.ended = result.catch(() => {});
  }

  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      assertCanShow(this.elicitation, question);
      this.unsent.push({ question, resolve, reject });
      this.onQuestion();
    });
  }

  suspend(question: Question, pausedId: string): boolean {
    if (this.round < MAX_ROUNDS) this.suspension = { question, pausedId };
    return this.suspension !== undefined;
  }

  /** A question that the client passed over counts as cancelled. */
  answer(responses: Record<string, unknown> = {}): void {
    for (const [index, { resolve }] of this.sent.splice(0).entries()) resolve(toAnswer(responses[index]));
  }

  /** The call's result, or else all the questions that it has by now. */
  async nextResponse(): Promise<Result | InputRequiredResult> {
    const asked = new Promise<undefined>((resolve) => {
      this.onQuestion = () => resolve(undefined);
      if (this.unsent.length > 0) resolve(undefined);
    });
    const ended = await Promise.race([this.result.then((result) => ({ result })), asked]);
    if (ended) {
      const { suspension } = this;
      return suspension ? this.put([suspension.question], { pausedId: suspension.pausedId }) : ended.result;
    }
    const pending = this.unsent.splice(0);
    if (this.round >= MAX_ROUNDS) {
      for (const { reject } of pending)
        reject(new Error(`A client takes at most ${MAX_ROUNDS} questions in one call.`));
      return this.nextResponse();
    }
    this.sent = pending;
    return this.put(
      pending.map(({ question }) => question),
      { waitingId: this.id },
    );
  }

  private put(questions: Question[], state: Omit<RequestState, "round">): InputRequiredResult {
    const inputRequests = Object.fromEntries(questions.map((question, index) => [index, toInputRequest(question)]));
    return inputRequired({
      inputRequests,
      requestState: encodeState({ ...state, round: ++this.round }, this.fingerprint),
    });
  }
}

function toInputRequest(question: Question): InputRequest {
  if (question.mode === "url") return inputRequired.elicitUrl({ message: question.message, url: question.url });
  return { method: "elicitation/create", params: { ...question, mode: "form" } } as InputRequest;
}
