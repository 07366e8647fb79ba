// The 2025 protocol: a question is a request from the server, sent while the client's own request stays open.
import type { ElicitRequestParams, JSONRPCResultResponse } from "@modelcontextprotocol/server";
import type { Answer, Question } from "@toolshape/schema-ast";
import { canShow } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import { onAbort } from "../wait.ts";
import { ANSWER_WITHIN_MS, assertCanShow, toAnswer } from "./call.ts";
import type { Exchange } from "./exchange.ts";
import { Progress } from "./progress.ts";
import { type Session, sessionOf } from "./session.ts";

export function serveAskingInMidCall<Result>(exchange: Exchange<Result>): Promise<Result> {
  const { server, context, fingerprint, mailbox, workload } = exchange;
  const auth = context.http?.authInfo;
  // Only a server that did not see the client connect needs what the session's id says.
  const declared = server.getClientCapabilities();
  const session = declared ? undefined : sessionOf(context.http?.req);
  const elicitation = (declared ?? session)?.elicitation;

  return workload.run(fingerprint.bytes, async (controller) => {
    const { signal } = controller;
    const over = new AbortController();
    const progress = new Progress(context);
    const stopListening = onAbort(context.mcpReq.signal, () => controller.abort());
    void (session && closeOnCancellation(session));

    async function closeOnCancellation({ cancellationOf }: Session): Promise<void> {
      if (await mailbox.receive(auth, cancellationOf(context.mcpReq.id), over.signal)) await server.close();
    }

    async function ask(question: Question): Promise<Answer> {
      assertCanShow(elicitation, question);
      progress.keepClientWaiting();
      const params = (
        question.mode === "url" ? { elicitationId: newId(), ...question } : question
      ) as ElicitRequestParams;
      const request = { method: "elicitation/create", params } as const;
      const until = AbortSignal.any([signal, over.signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]);
      if (!session) return toAnswer(await context.mcpReq.send(request, { signal: until, timeout: ANSWER_WITHIN_MS }));

      // The SDK numbers each server's requests from 0, and this session has a server for each of its calls.
      const id = newId();
      await server.transport?.send({ jsonrpc: "2.0", id, ...request }, { relatedRequestId: context.mcpReq.id });
      return toAnswer((await mailbox.receive<JSONRPCResultResponse>(auth, session.answerTo(id), until))?.result);
    }

    try {
      return await exchange.serve({
        auth,
        signal,
        progress,
        takesForms: canShow(elicitation),
        ask: elicitation && ask,
      });
    } finally {
      over.abort();
      progress.end();
      stopListening();
    }
  });
}
