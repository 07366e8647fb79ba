import { createHash } from "node:crypto";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { stringifyJson } from "@toolshape/schema-ast";

/**
 * What a 2026 client hands back with its answers. It needs no signature: its ids cannot be guessed, and name only what
 * their caller can reach.
 */
export interface RequestState {
  /** How often this call has been answered with a question. */
  round: number;
  /** Work that is paused in a store. */
  pausedId?: string;
  /** A call that is still running in some process. */
  waitingId?: string;
}

/** What tells one call from another, such as its name and arguments. */
export type Subject = unknown[];

const digestOf = (subject: Subject): string => createHash("sha256").update(stringifyJson(subject)).digest("base64url");

export function encodeState(state: RequestState, subject: Subject): string {
  return Buffer.from(JSON.stringify({ version: 1, ...state, subject: digestOf(subject) })).toString("base64url");
}

/** @throws if the text is not the state of this very call. Its result would be taken for another's. */
export function decodeState(text: unknown, subject: Subject): RequestState {
  if (text === undefined) return { round: 0 };
  try {
    const state = JSON.parse(Buffer.from(text as string, "base64url").toString());
    if (state.version === 1 && state.subject === digestOf(subject) && Number.isInteger(state.round)) return state;
  } catch {
    // It is refused below.
  }
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, "The requestState does not belong to this call.");
}
