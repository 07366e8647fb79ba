import type { Tool } from "@toolshape/schema-ast";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { qualifiedName } from "../tool-calls.ts";

export interface Selection {
  allow?: string[];
  deny?: string[];
  readOnly?: boolean;
  confirm?: string[];
}

/**
 * The tools that the flags keep, those under `--confirm` marked as needing approval.
 * A pattern that matches nothing is most likely a typo, and is reported.
 */
export function selectTools(tools: Tool[], selection: Selection): { tools: Tool[]; unmatched: string[] } {
  const identifiers = assignIdentifiers(tools);
  const spellings = tools.map((tool, index) =>
    [tool, identifiers[index] ?? tool].flatMap((named) => [named.name, qualifiedName(named)]),
  );
  const unmatched: string[] = [];

  function matching(flag: "allow" | "deny" | "confirm"): Set<Tool> {
    const patterns = selection[flag]?.flatMap((value) => value.split(",")) ?? [];
    return new Set(
      patterns.flatMap((pattern) => {
        const expression = toRegExp(pattern.trim());
        const matches = tools.filter((_, index) => spellings[index]?.some((name) => expression.test(name)));
        if (matches.length === 0) unmatched.push(`--${flag} ${pattern}`);
        return matches;
      }),
    );
  }

  const [allowed, denied, confirmed] = [matching("allow"), matching("deny"), matching("confirm")];
  const kept = tools
    .filter((tool) => (!selection.allow || allowed.has(tool)) && !denied.has(tool))
    .filter((tool) => !selection.readOnly || tool.annotations?.readOnlyHint === true)
    .map((tool) => (confirmed.has(tool) ? { ...tool, needsApproval: true } : tool));
  return { tools: kept, unmatched };
}

function toRegExp(pattern: string): RegExp {
  const literals = pattern.split(/\*+/).map((literal) => literal.replace(/\W/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}$`, "s");
}
