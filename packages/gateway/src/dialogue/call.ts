import type { InputRequiredResult, Server, ServerContext } from "@modelcontextprotocol/server";
import { canShow, type Dialogue, type Dialogues, onAbort, type Subject } from "@toolshape/mcp/internal";
import { type Question, stringifyJson, type ToolContext } from "@toolshape/schema-ast";
import { OVER } from "../wait.ts";
import type { Slot, Workload } from "../workload.ts";
import type { Mailbox } from "./mailbox.ts";
import { Progress } from "./progress.ts";
import { followSession } from "./session.ts";

/** A client's call, as the code that serves it sees it. Its signal aborts if it is cancelled before it is answered, or the gateway closes. */
export interface Call extends Dialogue, Slot {
  /** Settles once the call has its result. */
  served: Promise<void>;
  keepClientWaiting(): void;
  /** For the model: the questions that were declined because the client cannot show them. */
  notes: string[];
}

export interface Switchboard {
  dialogues: Dialogues;
  mailbox: Mailbox;
  workload: Workload;
}

export function toolContextOf({ auth, signal, progress, ask }: Call): ToolContext {
  return { auth, signal, progress, ask };
}

/** Serves a request that may lead to questions, within the gateway's limits. */
export async function converse<Result>(
  { dialogues, mailbox, workload }: Switchboard,
  { server, request, subject }: { server: Server; request: ServerContext; subject: Subject },
  serve: (call: Call) => Promise<Result>,
): Promise<Result | InputRequiredResult> {
  const answered = new AbortController();
  const progress = new Progress(request, answered.signal);
  const line = followSession(server, request, mailbox, answered.signal);
  const keepClientWaiting = (): void => progress.keepClientWaiting();
  if (request.mcpReq.requestState() !== undefined) keepClientWaiting();

  function serveWithin(dialogue: Dialogue, { closing, outlast }: Slot): Promise<Result> {
    const controller = new AbortController();
    const { signal } = controller;
    const { ask, elicitation } = dialogue;
    const notes: string[] = [];
    const askAndNote: typeof ask =
      ask &&
      ((question, options) => {
        if (!canShow(elicitation, question.mode)) notes.push(describeUnshown(question));
        keepClientWaiting();
        return ask(question, { signal, ...options });
      });
    onAbort(closing, () => controller.abort(closing.reason));
    const stopListening = onAbort(dialogue.signal, () => controller.abort(new Error("The request was cancelled.")));
    let resolve = (): void => {};
    const served = new Promise<void>((settle) => {
      resolve = settle;
    });
    void served.then(stopListening);
    return serve({ ...dialogue, signal, closing, outlast, served, ask: askAndNote, keepClientWaiting, notes }).finally(
      resolve,
    );
  }

  try {
    return await dialogues.serve({ request, server, line, subject, progress: progress.report }, async (dialogue) =>
      workload.run(dialogue.auth, Buffer.byteLength(stringifyJson(subject)), (slot) => serveWithin(dialogue, slot)),
    );
  } finally {
    answered.abort(OVER);
  }
}

function describeUnshown(question: Question): string {
  const [kind, text] =
    question.mode === "url" ? ["link", `${question.message} ${question.url}`] : ["form", question.message];
  return `A tool's question was declined, since this client cannot show a ${kind}: ${text}`;
}
