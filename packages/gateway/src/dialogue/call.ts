import type { Answer, Question, ToolAuth, ToolContext } from "@toolshape/schema-ast";
import { canShow, type ElicitationCapability } from "@toolshape/schema-ast/internal";
import type { Progress } from "./progress.ts";

/** How long a user has for an answer. */
export const ANSWER_WITHIN_MS: number = 10 * 60_000;

/** A client's call, as the code that serves it sees it, whatever the protocol generation and the transport. */
export interface Call {
  auth: ToolAuth | undefined;
  signal: AbortSignal;
  progress: Progress;
  /** The client can show its user a form. */
  takesForms: boolean;
  /** Absent if the client takes no questions. It rejects if this one cannot be put. */
  ask?(question: Question): Promise<Answer>;
  /**
   * Ends this request with a question, in place of its result. Nothing waits for the answer, which any replica may get
   * as `resumed`. Only a 2026 client works this way. It returns false if the client will take no further question.
   */
  suspend?(question: Question, pausedId: string): boolean;
  resumed?: { pausedId: string; answer: Answer };
}

export function toolContextOf({ auth, signal, progress, ask }: Call): ToolContext {
  return { auth, signal, ask, progress: progress.isWanted ? (update) => progress.report(update) : undefined };
}

export const NO_ANSWER: Answer = { action: "cancel" };

/** @throws if the client does not take this kind of question. */
export function assertCanShow(elicitation: ElicitationCapability, { mode = "form" }: Question): void {
  if (!canShow(elicitation, mode)) throw new Error(`This client cannot show a ${mode === "url" ? "link" : "form"}.`);
}

/** What a client sent as an answer. Anything else counts as none. */
export function toAnswer(sent: unknown): Answer {
  const { action, content } = (sent ?? {}) as Partial<Answer>;
  if (action === "accept") return content == null ? { action } : { action, content };
  return action === "decline" ? { action } : NO_ANSWER;
}
