// Which approvals cover a call.
import { mayDecide } from "@toolshape/policy";
import type { ToolName, Why } from "@toolshape/schema-ast";
import type { Decision } from "../types.ts";

/** What an approval is for: one tool, and the rule that asked if one did. */
export function subjectOf({ namespace, name }: ToolName, why: Why | undefined): string {
  return JSON.stringify([namespace ?? null, name, why?.ruleId ?? null]);
}

/** On a call whose rule has `approvers`, only the word of one of them counts. */
export function counts({ claims }: Decision, why: Why | undefined, requester: string | undefined): boolean {
  return !why?.approvers || mayDecide(why.approvers, claims, requester);
}
