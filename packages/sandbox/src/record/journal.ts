import type { Why } from "@toolshape/schema-ast";
import type { CallLogState } from "../run/call-log.ts";
import type { Trace } from "../runtime/wire/protocol.ts";
import type { Attachment, Decision, Decisions } from "../types.ts";

/** All that is needed to bring a paused script back to where it stood. This is a stored format. */
export interface Journal {
  runId: string;
  code: string;
  /** The JSON of the script's `Scope`, with the tools' own names. */
  scope: string;
  timeZone: string;
  pausedAt: number;
  trace: Trace;
  /** Each batch that the script was sent. */
  replies: string[];
  waiting: WaitingEntry[];
  log: CallLogState;
  /** The first release stored none of these. */
  startedAt?: string;
  key?: string;
  readOnly?: boolean;
  attachments?: Attachment[];
  grants?: [subject: string, approver: string][];
}

/** What a resume goes on with. */
export interface Resumption {
  journal: Journal;
  decisions: Decisions;
}

export interface WaitingEntry {
  id: string;
  /** The JSON of the `Call`. */
  call: string;
  /** The JSON of the checked arguments, which the user decides on. */
  shown: string;
  why?: Why;
}

/** What was decided on a waiting call. A refusal always has a reason. */
export function decisionOn(decisions: Decisions, callId: string): Decision {
  const isForEach = typeof decisions === "object" && decisions?.approved === undefined;
  const given = isForEach
    ? (decisions as Record<string, Decision>)?.[callId]
    : (decisions as boolean | string | Decision);
  const { approved, reason, approver, claims, forRun }: Partial<Decision> =
    typeof given === "object" ? { ...given } : typeof given === "string" ? { reason: given } : { approved: given };
  return approved === true
    ? { approved, approver, claims, forRun: forRun === true }
    : { approved: false, reason: reason || "approval was denied.", approver, claims };
}
