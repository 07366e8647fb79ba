// A call that is in the middle of a tool cannot be paused. It stays in its replica while a 2026 client is asked, and
// the repeated request, wherever it arrives, reaches it through the mailbox.
import { type InputRequiredResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { untilAborted, waitAtMost } from "../wait.ts";
import { ANSWER_WITHIN_MS } from "./call.ts";
import type { Exchange } from "./exchange.ts";
import type { Progress } from "./progress.ts";
import type { Questions } from "./questions.ts";

const SIGN_OF_LIFE_MS = 3000;
/** A replica that has given no sign of life for this long is taken to be gone. */
const GONE_AFTER_MS = 15_000;

type Outcome<Result> = { response: Result | InputRequiredResult } | { error: string };

const addressesOf = (id: string, round: number) => ({
  answers: `${id} answers ${round}`,
  outcome: `${id} outcome ${round}`,
  alive: `${id} alive`,
  cancellation: `${id} cancel`,
});

/** The call's side: feeds it the client's answers and posts what comes of them, until it ends. */
export async function keepCallWaiting<Result>(
  { context, mailbox }: Exchange<Result>,
  questions: Questions<Result>,
  controller: AbortController,
  sendQuestions: () => void,
): Promise<void> {
  const auth = context.http?.authInfo;
  const { alive, cancellation } = addressesOf(questions.id, 0);
  const over = new AbortController();
  void questions.ended.then(() => over.abort());
  void mailbox.receive(auth, cancellation, over.signal).then((isCancelled) => isCancelled && controller.abort());
  const showLife = (): Promise<void> => mailbox.renew(auth, alive, GONE_AFTER_MS);
  const timer = setInterval(() => showLife().catch(() => {}), SIGN_OF_LIFE_MS);
  try {
    await showLife();
    sendQuestions();
    while (questions.awaitsAnswers) {
      const { answers, outcome } = addressesOf(questions.id, questions.round);
      const until = AbortSignal.any([over.signal, controller.signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]);
      const responses = await mailbox.receive<Record<string, unknown>>(auth, answers, until);
      if (!responses) controller.abort(new Error("The user did not answer in time."));
      questions.answer(responses);
      const next: Outcome<Result> = await questions.nextResponse().then(
        (response) => ({ response }),
        (error) => ({ error: messageOf(error) }),
      );
      await mailbox.post(auth, outcome, next, ANSWER_WITHIN_MS);
    }
  } finally {
    clearInterval(timer);
    // If the store has failed, no answer can come any more.
    controller.abort();
    questions.answer();
  }
}

/** The repeated request's side. A second request with the same state gets the same outcome, and changes nothing. */
export async function rejoin<Result>(
  { context, mailbox }: Exchange<Result>,
  { waitingId, round }: { waitingId: string; round: number },
  progress: Progress,
): Promise<Result | InputRequiredResult> {
  const auth = context.http?.authInfo;
  const { signal, inputResponses = {} } = context.mcpReq;
  const addresses = addressesOf(waitingId, round);
  const over = new AbortController();
  const arrival = Promise.race([
    mailbox.receive<Outcome<Result>>(auth, addresses.outcome, over.signal),
    untilAborted(signal),
  ]);
  progress.keepClientWaiting();

  let outcome: Outcome<Result> | undefined;
  try {
    while (!outcome && !signal.aborted && (await mailbox.read(auth, addresses.alive))) {
      await mailbox.post(auth, addresses.answers, inputResponses);
      outcome = await waitAtMost(SIGN_OF_LIFE_MS, arrival);
    }
    if (signal.aborted) await mailbox.post(auth, addresses.cancellation, true);
    outcome ??= await mailbox.read<Outcome<Result>>(auth, addresses.outcome);
  } finally {
    over.abort();
  }

  if (outcome && "response" in outcome) return outcome.response;
  if (outcome) throw new ProtocolError(ProtocolErrorCode.InternalError, outcome.error);
  const message =
    "The gateway that ran this call is gone, and what the call did is unknown. Check before you repeat it.";
  throw new ToolError(message, { effect: "unknown" });
}
