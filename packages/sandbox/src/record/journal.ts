import type { CallLogState } from "../run/call-log.ts";
import type { Trace } from "../runtime/wire/protocol.ts";
import type { Decisions } from "../types.ts";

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
}

export interface WaitingEntry {
  id: string;
  /** The JSON of the `Call`. */
  call: string;
  /** The JSON of the checked arguments, which the user decides on. */
  shown: string;
}

/** Why a waiting call may not run, if it may not. */
export function refusalOf(decisions: Decisions, callId: string): string | undefined {
  const decision = typeof decisions === "object" ? decisions?.[callId] : decisions;
  if (decision === true) return undefined;
  return typeof decision === "string" && decision ? decision : "approval was denied.";
}
