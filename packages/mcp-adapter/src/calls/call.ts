import { METHOD_NOT_FOUND, ProtocolError, type Root } from "@modelcontextprotocol/client";
import type { Answer, Question, ToolContext, ToolProgress } from "@toolshape/schema-ast";
import { Countdown, isObject, maskSecrets, messageOf, unlessAborted } from "@toolshape/schema-ast/internal";
import { Visits } from "./visits.ts";

/** For a call that has no signal to end it. */
const DEFAULT_TIMEOUT_MS = 300_000;

/** What a server asks of its client: in 2025 a request of its own, in 2026 a part of a result. */
export interface ServerRequest {
  method: string;
  params?: Record<string, unknown>;
}

export type ListRoots = () => Root[] | Promise<Root[]>;

let lastId = 0;

/** One call from its first request to its result, which may lie several requests and questions later. */
export class Call {
  readonly id = ++lastId;
  readonly context: ToolContext;
  /** Set once the server has answered a first request, so that the call can no longer count as never sent. */
  hasArrived = false;
  hasTimedOut = false;
  /** It was cancelled while the server was at work on it. */
  wasCutOff = false;
  /** The server asked a question that may have been for this call, and it was declined. */
  mayHaveMissedQuestion = false;
  taskId: string | undefined;
  readonly visits = new Visits();

  // The 1.x SDK never removes its listener, and would cancel finished calls if it were given a long-lived signal.
  private readonly controller = new AbortController();
  private readonly abort = (): void => this.controller.abort(this.context.signal?.reason);
  private readonly listRoots: ListRoots | undefined;
  private readonly clock: Countdown;

  constructor(context: ToolContext, timeout: number | undefined, listRoots?: ListRoots) {
    this.context = context;
    this.listRoots = listRoots;
    this.clock = new Countdown(timeout ?? (context.signal ? Infinity : DEFAULT_TIMEOUT_MS), () => {
      this.hasTimedOut = true;
      this.controller.abort("The time limit has passed.");
    });
    context.signal?.addEventListener("abort", this.abort);
    this.clock.resume();
  }

  /** Aborted by the caller's signal, and at the time limit. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  async answer({ method, params = {} }: ServerRequest): Promise<object> {
    if (method === "elicitation/create") return this.ask(params);
    if (method === "roots/list" && this.listRoots) return { roots: await this.listRoots() };
    throw new ProtocolError(METHOD_NOT_FOUND, `The server asked for ${method}, which this client does not offer.`);
  }

  /** Puts a question to the caller. Where that cannot be done it is declined, and a note tells the model. */
  async ask({ _meta, task, ...params }: Record<string, unknown>): Promise<Answer> {
    this.clock.pause();
    try {
      if (!this.context.ask) throw new Error("nobody can be asked here");
      const answer = await unlessAborted(this.context.ask(params as Question), this.signal);
      if (params.mode === "url" && answer.action === "accept") this.visits.add(params);
      return withDefaults(answer, params);
    } catch (error) {
      if (this.signal.aborted) return { action: "cancel" };
      const question = [params.message, params.url].filter(Boolean).join(" ");
      this.note(`The server asked a question, which was declined (${messageOf(error)}): ${question}`);
      return { action: "decline" };
    } finally {
      this.clock.resume();
    }
  }

  /** Gives the user time to finish at the links that they have accepted. It does not count against the limit. */
  waitForVisits(): Promise<void> {
    return this.clock.pauseFor(this.visits.wait(this.signal));
  }

  reportProgress(update: ToolProgress): void {
    this.context.progress?.(maskSecrets(update));
  }

  note(text: string): void {
    this.context.attach?.({ content: [{ type: "text", text }] });
  }

  end(): void {
    this.clock.pause();
    this.context.signal?.removeEventListener("abort", this.abort);
  }
}

/** A field of an accepted form that was left out has its default. */
function withDefaults(answer: Answer, { requestedSchema }: Record<string, unknown>): Answer {
  const fields = isObject(requestedSchema) ? requestedSchema.properties : undefined;
  if (answer.action !== "accept" || !isObject(fields)) return answer;
  const defaults = Object.entries(fields).flatMap(([name, field]) =>
    isObject(field) && field.default !== undefined ? [[name, field.default]] : [],
  );
  return { ...answer, content: { ...Object.fromEntries(defaults), ...answer.content } };
}
