import type { Tool } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { CompiledRule } from "./compiled-rule.ts";
import { ToolMatcher } from "./patterns.ts";
import { actionOn, type Rule, rulesByTool } from "./rule.ts";

/**
 * A warning for each rule with `after` that asks the user where an earlier one denies, or asks approvers. The last rule
 * decides, so reading what is to be guarded would loosen the guard.
 */
export function liftedByReads(rules: readonly Rule[], tools: readonly Tool[]): string[] {
  const labelOf = (rule: Rule): string => new CompiledRule(rule, rules.indexOf(rule)).label;
  const warnings = new Map<string, string>();
  for (const [tool, own] of rulesByTool(rules, new ToolMatcher(tools), (...pair) => actionOn(...pair) !== "allow")) {
    const asksUser = (rule: Rule): boolean => actionOn(tool, rule) === "ask" && !rule.approvers;
    const later = own.find((rule) => rule.after !== undefined && asksUser(rule));
    if (!later) continue;
    for (const earlier of own.slice(own.indexOf(later)).filter((rule) => !asksUser(rule))) {
      const pair = `${labelOf(later)} lifts ${labelOf(earlier)}`;
      const effect = `the user's yes is then enough for any call of ${qualifiedName(tool)}`;
      warnings.set(pair, `Once its "after" holds, ${pair}: ${effect}. Put the stricter rule last.`);
    }
  }
  return [...warnings.values()];
}
