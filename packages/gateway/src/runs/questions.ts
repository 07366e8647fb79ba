import { ANSWER_WITHIN_MS, askOver, type ElicitationCapability, type Line } from "@toolshape/mcp/internal";
import type { Answer, Question, ToolAuth } from "@toolshape/schema-ast";
import { callerOf, newId, type Store } from "@toolshape/store";
import { type Leases, leases } from "@toolshape/store/internal";
import type { Mailbox } from "../dialogue/mailbox.ts";

/** After so long, the question of a replica that has died is asked anew. */
const OPEN_MS = 8000;

interface Left {
  id: string;
  question: Question;
}

/** The questions of runs that several requests may attend to, on any replica, or none. */
export class RunQuestions {
  private readonly mailbox: Mailbox;
  private readonly open: Leases;
  /** A run leaves one question at a time. */
  private readonly lastLeft = new Map<string, Promise<unknown>>();

  constructor(store: Store, mailbox: Mailbox) {
    this.mailbox = mailbox;
    this.open = leases(store, { kind: "gateway-open-question", ttlMs: OPEN_MS });
  }

  /** Asks, unless the user has this question before them already. Without the store, asking twice is the lesser harm. */
  async unlessOpen<Value>(
    auth: ToolAuth | undefined,
    id: string,
    ask: () => Promise<Value>,
  ): Promise<Value | undefined> {
    const lease = await this.open.take(callerOf(auth), id).catch(() => null);
    if (lease === undefined) return undefined;
    try {
      return await ask();
    } finally {
      void lease?.release();
    }
  }

  /** Leaves a tool's question for the next request that attends to its run. */
  leave(
    auth: ToolAuth | undefined,
    runId: string,
    question: Question,
    { elicitation, until }: { elicitation: ElicitationCapability; until: AbortSignal },
  ): Promise<Answer> {
    const send: Line["send"] = async (_, signal) => {
      const left: Left = { id: newId(), question };
      await this.mailbox.post(auth, `${runId} question`, left, ANSWER_WITHIN_MS);
      const answer = await this.mailbox.receive(auth, `${left.id} answer`, signal);
      await this.mailbox.withdraw(auth, `${runId} question`);
      return answer;
    };
    const ask = askOver({ elicitation, send }, until) as (question: Question) => Promise<Answer>;
    const answer = Promise.resolve(this.lastLeft.get(runId)).then(() => ask(question));
    const done: Promise<unknown> = answer
      .catch(() => {})
      .then(() => this.lastLeft.get(runId) === done && this.lastLeft.delete(runId));
    this.lastLeft.set(runId, done);
    return answer;
  }

  /** Puts the questions that a run leaves to the user, until the signal aborts. */
  async putLeft(
    auth: ToolAuth | undefined,
    runId: string,
    ask: (question: Question) => Promise<Answer>,
    until: AbortSignal,
  ): Promise<void> {
    while (!until.aborted) {
      const left = await this.mailbox.receive<Left>(auth, `${runId} question`, until);
      if (!left) return;
      const address = `${left.id} answer`;
      // If this fails, the question stays for the next look.
      await this.unlessOpen(auth, left.id, async () => {
        if (!(await this.mailbox.read(auth, address))) await this.mailbox.post(auth, address, await ask(left.question));
      }).catch(() => {});
    }
  }
}
