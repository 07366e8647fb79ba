import { randomUUID } from "node:crypto";
import type { Answer, Question, ToolContext } from "@toolshape/schema-ast";
import { canShow, type ElicitationCapability } from "@toolshape/schema-ast/internal";

/** How long a user has to answer. The SDKs' own minute is meant for programs. */
export const ANSWER_TIMEOUT_MS = 600_000;

/** `context.ask` for a client that takes questions. One that it cannot show is declined. */
export function askWith(
  capability: ElicitationCapability,
  send: (question: Question) => Promise<Answer>,
): ToolContext["ask"] {
  if (!capability) return undefined;
  return async (question) => (canShow(capability, question.mode) ? send(question) : { action: "decline" });
}

/** Before MCP 2026-07-28, a question that opens a URL needs an id. */
export function withElicitationId(question: Question): Question {
  return question.mode === "url" ? { ...question, elicitationId: question.elicitationId ?? randomUUID() } : question;
}
