import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { ToolMatcher } from "./patterns.ts";
import { readsIn } from "./reads.ts";
import type { Rule } from "./rule.ts";
import { RuleBook } from "./rule-book.ts";

/** A list, or a function that gives the current one: the same array until the rules change. */
export type Rules = readonly Rule[] | (() => readonly Rule[]);

export function currentRules(rules: Rules): readonly Rule[] {
  return typeof rules === "function" ? rules() : rules;
}

/**
 * The tools, each with the `guard` by which `callTool` decides its calls. One whose every call is denied is left out.
 * @param store holds what callers have read.
 * @throws TypeError if a rule is malformed.
 */
export function applyRules(given: readonly Tool[], rules: Rules, store: Store): Tool[] {
  const identifiers = assignIdentifiers(given);
  // Leaving a tool out must not hand its name to another.
  const tools = given.map((tool, index) => withFields(tool, { identifier: identifiers[index] }));
  const matcher = new ToolMatcher(tools);
  const reads = readsIn(store);
  const first = new RuleBook(currentRules(rules), matcher, reads);
  let latest = first;
  // A script keeps the tools that it started with, and a rule that came later must hold for those too.
  function book(): RuleBook {
    const current = currentRules(rules);
    if (current !== latest.source) latest = new RuleBook(current, matcher, reads);
    return latest;
  }

  const offered = tools.filter((tool) => !first.forbidsAll(tool));
  for (const tool of offered) {
    if (typeof rules !== "function" && !first.bearsOn(tool)) continue;
    tool.guard = {
      ...first.describe(tool),
      decide: (args, context) => book().decide(tool, args, context),
      noteAnswer: (context) => book().noteAnswer(tool, context),
    };
  }
  return offered;
}
