// What a tool gets from `context.ask`. It is the same on a server and behind the gateway, for every kind of client.
import type { Question, ToolContext } from "@toolshape/schema-ast";

const FORM: Question = {
  message: "Where to?",
  requestedSchema: { type: "object", properties: { to: { type: "string" } } },
};
const LINK: Question = { mode: "url", message: "Sign in", url: "https://example.test/login" };
const ACCEPT = { action: "accept" };
const FILLED = { ...ACCEPT, content: { to: "Oslo" } };

type Row = [title: string, elicitation: object | undefined, question: Question, reply: object, expected: RegExp];

const ROWS: Row[] = [
  ["a form is filled in", {}, FORM, FILLED, /^accept Oslo$/],
  ["a form is declined", { form: {} }, FORM, { action: "decline" }, /^decline$/],
  ["a form is dismissed", { form: {} }, FORM, { action: "cancel" }, /^cancel$/],
  ["an answer that does not fit the form is an error", {}, FORM, { ...ACCEPT, content: { to: 7 } }, /does not fit/],
  ["a link is opened", { url: {} }, LINK, ACCEPT, /^accept$/],
  ["a link that the client cannot show is declined", { form: {} }, LINK, ACCEPT, /^decline$/],
  ["a form that the client cannot show is declined", { url: {} }, FORM, FILLED, /^decline$/],
  ["a client that takes no questions gives no ask", undefined, FORM, FILLED, /^nobody to ask$/],
];

export const ASKING = ROWS.map(([title, elicitation, question, reply, expected]) => {
  return { title, elicitation, question, reply, expected };
});

export async function outcomeOfAsking({ ask }: ToolContext, question: Question): Promise<string> {
  if (!ask) return "nobody to ask";
  return ask(question).then(({ action, content }) => `${action} ${content?.to ?? ""}`.trim(), String);
}
