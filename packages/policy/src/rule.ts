import type { Claims, JSONSchema, Tool } from "@toolshape/schema-ast";
import type { Named, ToolMatcher } from "./patterns.ts";

export const ACTIONS = ["allow", "deny", "deny-writes", "ask", "ask-writes", "ask-risky"] as const;

/** All of a rule's conditions must hold. The last rule that matches a call decides about it. */
export interface Rule {
  /** For questions and refusals, in place of its number. */
  name?: string;
  /** Patterns. */
  tools: string | readonly string[];
  /** What stands before a tool's name when it is matched, as in a client's list of all servers' tools. */
  prefix?: string;
  /**
   * `-writes` spares a tool that is marked as read-only. `-risky` also spares one that is marked as neither destructive
   * nor reaching the outside world.
   */
  action: (typeof ACTIONS)[number];
  /** The checked arguments match this schema. */
  when?: JSONSchema;
  /** They do not match this one. */
  unless?: JSONSchema;
  /** The caller's token has these claims. */
  callers?: Claims;
  /** The caller has read from a tool that matches one of these patterns. */
  after?: string | readonly string[];
  /** Who is asked, in place of the caller. */
  approvers?: Claims;
}

export function hasConditions({ when, unless, callers, after }: Rule): boolean {
  return (when ?? unless ?? callers ?? after) !== undefined;
}

export function patternsOf(patterns: Rule["after"] = []): readonly string[] {
  return typeof patterns === "string" ? [patterns] : patterns;
}

export function toolsOf<T extends Named>({ tools, prefix, action }: Rule, matcher: ToolMatcher<T>): Set<T> {
  const reading = action === "allow" ? "granted" : "restricted";
  return new Set(patternsOf(tools).flatMap((pattern) => matcher[reading](pattern, prefix)));
}

/** For each tool the rules that can decide about it, last first. None comes after one without conditions. */
export function rulesByTool<T extends Named>(
  rules: readonly Rule[],
  matcher: ToolMatcher<T>,
  applies: (tool: T, rule: Rule) => boolean = () => true,
): Map<T, Rule[]> {
  const byTool = new Map<T, Rule[]>();
  for (const rule of rules) {
    for (const tool of toolsOf(rule, matcher)) {
      if (applies(tool, rule)) byTool.set(tool, [rule, ...(hasConditions(rule) ? (byTool.get(tool) ?? []) : [])]);
    }
  }
  return byTool;
}

/** What a rule's action comes to for this tool. */
export function actionOn({ annotations }: Pick<Tool, "annotations">, { action }: Rule): "allow" | "ask" | "deny" {
  // A hint that is absent has MCP's default, which is the worse case.
  const { readOnlyHint, destructiveHint, openWorldHint } = annotations ?? {};
  const writes = readOnlyHint !== true;
  if (action === "deny-writes") return writes ? "deny" : "allow";
  if (action === "ask-writes") return writes ? "ask" : "allow";
  if (action !== "ask-risky") return action;
  const isRisky = destructiveHint === true || (writes && (destructiveHint !== false || openWorldHint !== false));
  return isRisky ? "ask" : "allow";
}
