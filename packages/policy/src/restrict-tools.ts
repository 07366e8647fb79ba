import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";
import { entryForm } from "./forms.ts";
import { type Named, ToolMatcher } from "./patterns.ts";
import { assertNone } from "./problem.ts";
import { actionOn, type Rule, rulesByTool } from "./rule.ts";

/** A rule without conditions, which can be decided for a whole tool. */
export type ToolRule = Pick<Rule, "prefix" | "action"> & { tools: string };

/** What a configuration's entry says of its tools, in patterns. */
export interface Restrictions {
  /** Only these tools are offered. */
  enabledTools?: string[];
  disabledTools?: string[];
  /** These tools get `readOnlyHint: true`, whatever their server says. */
  readOnlyTools?: string[];
  /** The last rule that matches a tool decides about it. */
  toolRules?: ToolRule[];
  /** What other files say of the same server. All of it holds. */
  alsoRestrictedBy?: Omit<Restrictions, "alsoRestrictedBy">[];
}

type Restrictable = Named & Pick<Tool, "annotations" | "needsApproval">;

/**
 * The tools that an entry offers. Those that it wants a person's approval for have `needsApproval`.
 * @param entryName counts as the namespace of tools that have none.
 * @throws TypeError if the entry has an unknown key, or a malformed restriction.
 */
export function restrictTools<T extends Restrictable>(
  tools: T[],
  entry: Restrictions,
  entryName?: string,
): (T & Restrictable)[] {
  assertNone(entryForm(entry, ["entry"]));
  return applyRestrictions(tools, entry, entryName);
}

/** The same for an entry that has been checked. */
export function applyRestrictions<T extends Restrictable>(
  tools: T[],
  entry: Restrictions,
  entryName?: string,
): (T & Restrictable)[] {
  const matcher = new ToolMatcher(tools, { name: entryName });
  const all = [entry, ...(entry.alsoRestrictedBy ?? [])];
  const judges = all.map((restrictions) => judgeBy(restrictions, matcher));
  const readOnly = new Set(
    all.flatMap(({ readOnlyTools = [] }) => readOnlyTools).flatMap((pattern) => matcher.granted(pattern)),
  );
  return tools.flatMap((tool) => {
    const marks = readOnly.has(tool) && { annotations: { ...tool.annotations, readOnlyHint: true } };
    const actions = judges.flatMap((judge) => judge(tool)).map((rule) => actionOn(marks || tool, rule));
    if (actions.includes("deny")) return [];
    const approval = actions.includes("ask") && { needsApproval: true };
    return marks || approval ? (withFields(tool as T & Tool, { ...marks, ...approval }) as T & Tool) : tool;
  });
}

/** Gives the rule that decides about a tool, if there is one. */
function judgeBy<T extends Named>(
  { enabledTools, disabledTools = [], toolRules = [] }: Restrictions,
  matcher: ToolMatcher<T>,
): (tool: T) => Rule[] {
  const included = enabledTools && new Set(enabledTools.flatMap((pattern) => matcher.granted(pattern)));
  const byTool = rulesByTool([...toolRules, { tools: disabledTools, action: "deny" }], matcher);
  return (tool) => (included?.has(tool) === false ? [{ tools: "*", action: "deny" }] : (byTool.get(tool) ?? []));
}
