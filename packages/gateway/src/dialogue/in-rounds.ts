// The 2026 protocol: a question ends the request, and the client repeats the request with its answer.

import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { canShow } from "@toolshape/schema-ast/internal";
import { onAbort } from "../wait.ts";
import { toAnswer } from "./call.ts";
import type { Exchange } from "./exchange.ts";
import { Progress } from "./progress.ts";
import { Questions } from "./questions.ts";
import { decodeState } from "./request-state.ts";
import { keepCallWaiting, rejoin } from "./waiting-call.ts";

export function capabilitiesIn({ mcpReq }: ServerContext): ClientCapabilities | undefined {
  return (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
}

export async function serveAskingInRounds<Result>(exchange: Exchange<Result>): Promise<Result | InputRequiredResult> {
  const { context, fingerprint, workload } = exchange;
  const { round, pausedId, waitingId } = decodeState(context.mcpReq.requestState(), fingerprint);
  const progress = new Progress(context);
  try {
    if (waitingId) return await rejoin(exchange, { waitingId, round }, progress);
    // The request may be answered with a question long before the call is over.
    return await new Promise((respond, reject) => {
      workload.run(fingerprint.bytes, (controller) => start(controller, respond)).catch(reject);
    });
  } finally {
    progress.end();
  }

  async function start(
    controller: AbortController,
    respond: (result: Result | InputRequiredResult) => void,
  ): Promise<void> {
    const elicitation = capabilitiesIn(context)?.elicitation;
    const questions = new Questions<Result>(fingerprint, elicitation, round);
    const stopListening = onAbort(context.mcpReq.signal, () => controller.abort());
    questions.follow(
      exchange.serve({
        auth: context.http?.authInfo,
        signal: controller.signal,
        progress,
        takesForms: canShow(elicitation),
        ask: elicitation && ((question) => questions.ask(question)),
        suspend: (question, id) => questions.suspend(question, id),
        resumed: pausedId ? { pausedId, answer: toAnswer(context.mcpReq.inputResponses?.[0]) } : undefined,
      }),
    );
    // On HTTP a request's signal aborts once it is answered, which must not end a call that waits for the user.
    const response = await questions.nextResponse().finally(stopListening);
    if (questions.awaitsAnswers) await keepCallWaiting(exchange, questions, controller, () => respond(response));
    else respond(response);
  }
}
