import type { ToolContext } from "../tool.ts";

/** Claims that a token must have: every key, with one of its values. */
export interface Claims {
  [claim: string]: string | number | boolean | (string | number | boolean)[] | Claims;
}

/** Why a rule stops a call. */
export interface Why {
  /** Stays the same while the rule's text does, wherever it stands in the list. */
  ruleId: string;
  /** Such as `rule 2`, or `rule "large refunds"`. */
  rule: string;
  /** A sentence that names the rule and what was read, for the user and the model. */
  reason: string;
  /** The tools whose results made the rule's `after` hold. */
  read?: string[];
  /** Only these people may decide, and never the one whose call it is. */
  approvers?: Claims;
}

export interface Ruling {
  action: "ask" | "deny";
  why: Why;
}

/** The rules that bear on one tool. `@toolshape/policy` makes it, and `callTool` obeys it. */
export interface ToolGuard {
  /** The rules in words, for the tool's declaration. */
  terms: string[];
  mayAsk: boolean;
  /** No call goes ahead without the approval of its own caller. */
  alwaysAsks: boolean;
  /** Some rule has `after`, so what is stored must remember what had been read. */
  followsReads: boolean;
  /** Gives nothing for a call that may go ahead. A throw denies the call. */
  decide(args: unknown, context: ToolContext): Ruling | undefined | Promise<Ruling | undefined>;
  /** Told once the tool has answered, before anybody gets the answer. A rejection withholds it. */
  noteAnswer(context: ToolContext): Promise<void> | undefined;
}

/** A refusal of an approval, with the rule that wanted it. */
export function withReason(refusal: string | undefined, why: Why | undefined): string | undefined {
  return why ? `${refusal} (${why.reason})` : refusal;
}
