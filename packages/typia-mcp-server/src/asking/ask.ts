// What holds for every question, whatever the SDK, the protocol generation and the transport.
import { randomUUID } from "node:crypto";
import type { Answer, Question } from "@toolshape/schema-ast";
import { resultCheck } from "../server/checks.ts";
import { onAbort } from "./on-abort.ts";

/** How long a user has to answer. The SDKs' own minute is meant for programs. */
export const ANSWER_WITHIN_MS = 600_000;
/** For the SDKs, so that ours is the limit that counts. */
export const SDK_TIMEOUT_MS: number = 2 * ANSWER_WITHIN_MS;

/** What a client declares under `elicitation`, if it takes questions. */
export type ElicitationCapability = { form?: unknown; url?: unknown } | undefined;

/** The way to one client's user. */
export interface Line {
  elicitation: ElicitationCapability;
  /** Gives what the client sent back. Once the signal aborts, the question is withdrawn. */
  send(question: Question, signal: AbortSignal): Promise<unknown>;
}

/** A `signal` lets the question outlast the call. */
export type Ask = (question: Question, options?: { signal?: AbortSignal }) => Promise<Answer>;

/** A capability that names no mode is from before there were two, and means forms. */
export function canShow(capability: ElicitationCapability, mode: Question["mode"] = "form"): boolean {
  if (!capability) return false;
  return Boolean(mode === "url" ? capability.url : capability.form || !capability.url);
}

/** A question that the client cannot show is declined. One that gets no answer is cancelled. */
export function askOver({ elicitation, send }: Line, callSignal: AbortSignal): Ask | undefined {
  if (!elicitation) return undefined;
  return async (question, { signal = callSignal } = {}) => {
    if (!canShow(elicitation, question.mode)) return { action: "decline" };
    const withdrawn = new AbortController();
    const timer = setTimeout(() => withdrawn.abort(), ANSWER_WITHIN_MS).unref();
    const stopListening = onAbort(signal, () => withdrawn.abort());
    try {
      return answerTo(question, await send(question, withdrawn.signal));
    } catch (error) {
      if (withdrawn.signal.aborted) return { action: "cancel" };
      throw error;
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  };
}

/** Before MCP 2026-07-28 a question is a request from the server, and one that opens a URL needs an id. */
export function requestFor(question: Question): { method: "elicitation/create"; params: Question } {
  const params = question.mode === "url" ? { elicitationId: randomUUID(), ...question } : question;
  return { method: "elicitation/create", params };
}

/** What a client sent as an answer. Anything else counts as none. */
export function toAnswer(sent: unknown): Answer {
  const { action, content } = (sent ?? {}) as Partial<Answer>;
  if (action === "accept") return content == null ? { action } : { action, content };
  return { action: action === "decline" ? action : "cancel" };
}

/** The client accepted, with content that the form does not allow. */
export class UnfitAnswer extends Error {}

function answerTo(question: Question, sent: unknown): Answer {
  const answer = toAnswer(sent);
  if (question.mode === "url" || !answer.content) return answer;
  const checked = resultCheck(question.requestedSchema, () => {})(answer.content);
  if (checked.success) return answer;
  throw new UnfitAnswer(`The user's answer does not fit the form:\n${checked.feedback}`);
}
