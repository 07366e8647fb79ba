// A call that is in the middle of a tool cannot be paused. It stays in its replica while a 2026 client is asked, and
// the repeated request, wherever it arrives, reaches it through the mailbox.
import { ProtocolError, ProtocolErrorCode, type ServerContext } from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS, type Replicas, type Responses, type WaitingCall } from "@toolshape/mcp/internal";
import type { ToolAuth } from "@toolshape/schema-ast";
import { messageOf, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf, type Store } from "@toolshape/store";
import { leases } from "@toolshape/store/internal";
import { untilAborted } from "../wait.ts";
import type { Workload } from "../workload.ts";
import type { Mailbox } from "./mailbox.ts";

/** A replica that has given no sign of life for this long is taken to be gone. */
const GONE_AFTER_MS = 12_000;

type Outcome = { response: unknown } | { error: string };

export function replicasOver(store: Store, mailbox: Mailbox, workload: Workload): Replicas {
  const waiting = leases(store, { kind: "gateway-waiting-call", ttlMs: GONE_AFTER_MS });

  async function announce({ id, answer, cancel, outcome }: WaitingCall, auth: ToolAuth | undefined): Promise<void> {
    const over = new AbortController();
    void mailbox.receive<Responses>(auth, `${id} answers`, over.signal).then((sent) => sent && answer(sent));
    void mailbox.receive(auth, `${id} cancel`, over.signal).then((isCancelled) => isCancelled && cancel());
    const posted = outcome
      .then(
        (response): Outcome => ({ response }),
        (error): Outcome => ({ error: messageOf(error) }),
      )
      .then((next) => mailbox.post(auth, `${id} outcome`, next, ANSWER_WITHIN_MS));
    // Without the store, this replica can still take the answers itself.
    const lease = waiting.take(callerOf(auth), id).catch(() => undefined);
    workload.finishBeforeClosing(
      posted.finally(async () => {
        over.abort();
        await (await lease)?.release();
      }),
    );
    await lease;
  }

  /** A second request with the same state gets the same outcome, and changes nothing. */
  async function forward(id: string, { http, mcpReq }: ServerContext): Promise<unknown> {
    const auth = http?.authInfo;
    const { signal, inputResponses = {} } = mcpReq;
    const over = new AbortController();
    const arrival = Promise.race([mailbox.receive<Outcome>(auth, `${id} outcome`, over.signal), untilAborted(signal)]);
    let outcome: Outcome | undefined;
    try {
      while (!outcome && !signal.aborted && (await waiting.isHeld(callerOf(auth), id))) {
        await mailbox.post(auth, `${id} answers`, inputResponses);
        outcome = await waitAtMost(GONE_AFTER_MS / 4, arrival);
      }
      if (signal.aborted) await mailbox.post(auth, `${id} cancel`, true);
      outcome ??= await mailbox.read<Outcome>(auth, `${id} outcome`);
    } finally {
      over.abort();
    }
    if (outcome && "error" in outcome) throw new ProtocolError(ProtocolErrorCode.InternalError, outcome.error);
    return outcome?.response;
  }

  return { callerOf, announce, forward };
}
