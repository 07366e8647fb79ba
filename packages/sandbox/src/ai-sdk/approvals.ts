// The SDK can ask a user only before a tool runs. So a script that pauses ends its call, and the model makes another,
// with `resume`, which needs approval.

import type { ToolAuth } from "@toolshape/schema-ast";
import { DAY_MS } from "@toolshape/schema-ast/internal";
import { callerOf, records, type Store } from "@toolshape/store";
import { historyIn } from "../record/history.ts";
import { notPaused } from "../run/conclusion.ts";
import type { Decisions, RunResult } from "../types.ts";
import { type CodeInput, NOT_PAUSED, type PausedScript } from "./input-schema.ts";
import type { AiCallOptions, AiMessage } from "./sdk-types.ts";

const RECORDS = { kind: "approval-request", version: 1, ttlMs: DAY_MS };

interface Approvals {
  find(id: string): Promise<PausedScript | undefined>;
  /** Remembers what a paused run waits for, and gives the run with an error that tells the model how to go on. */
  offer(result: RunResult, code: string): Promise<RunResult>;
  /** Whether the SDK is to ask the user, or has done so. */
  isNeeded(input: CodeInput, call?: AiCallOptions): Promise<boolean>;
  /** The user's decision on the calls that were shown. Rejects if there is none. */
  decisionsOf(input: CodeInput, call: AiCallOptions): Promise<Decisions>;
}

export function createApprovals(store: Store, auth: ToolAuth | undefined): Approvals {
  const requests = records<PausedScript>(store, RECORDS);
  const caller = callerOf(auth);
  const find: Approvals["find"] = (id) => requests.get(caller, id);
  return {
    find,
    async isNeeded({ resume, deny }, call = {}) {
      if (resume === undefined || deny) return false;
      return requestFor(call) !== undefined || Boolean((await find(resume))?.calls.length);
    },
    async decisionsOf({ resume = "", deny }, call) {
      const paused = await find(resume);
      if (!paused) throw new Error(NOT_PAUSED);
      if (deny || paused.calls.length === 0) return false;
      if (!isApproved(call)) throw new Error("The user has not approved these calls, so the run stays paused.");
      return Object.fromEntries(paused.calls.map(({ id }) => [id, true]));
    },
    async offer(result, code) {
      if (!result.paused) return result;
      const { id, calls: waiting } = result.paused;
      // A rule's approvers decide elsewhere, and the resume finds their decisions in the store.
      const calls = waiting.filter(({ why }) => !why?.approvers);
      try {
        await requests.set(caller, id, { code, calls });
      } catch (cause) {
        // The model must learn of the calls that were made, and nobody may go on with a run that it takes to be over.
        await historyIn(store)
          .cancel(caller, result.id)
          .catch(() => {});
        return { ...result, paused: undefined, error: notPaused(cause) };
      }
      const names = [...new Set(waiting.map(({ spelling }) => spelling))].join(", ");
      const resume = `call this tool ${calls.length > 0 ? "now " : ""}with {"resume":"${id}"}`;
      const next = calls.length > 0 ? "To ask the user and go on" : "Somebody else must approve. Once they have";
      const message = `${next}, ${resume}. Do not run the script again. It waits for approval to call ${names}.`;
      return { ...result, error: { code: "paused", message } };
    },
  };
}

function requestFor({ toolCallId, messages = [] }: AiCallOptions): { approvalId: string } | undefined {
  return partsOf("assistant", messages).findLast(
    (part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId && !part.isAutomatic,
  );
}

/** Read from the messages, since the application's own `toolApproval` can have the SDK run a resume unasked. */
function isApproved(call: AiCallOptions): boolean {
  const request = requestFor(call);
  const response = partsOf("tool", call.messages?.slice(-1) ?? []).find(
    (part) => part.type === "tool-approval-response" && part.approvalId === request?.approvalId,
  );
  return request !== undefined && response?.approved === true;
}

function partsOf(role: string, messages: AiMessage[]): AiMessage["content"][] {
  return messages.flatMap((message) =>
    message.role === role && Array.isArray(message.content) ? message.content : [],
  );
}
