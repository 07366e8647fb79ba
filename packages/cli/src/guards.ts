import type { Rule, Selection } from "@toolshape/policy";
import {
  applyRules,
  type Known,
  KnownNames,
  knownOn,
  liftedByReads,
  problemsOfSelection,
  selectBySettings,
  uncheckedNames,
} from "@toolshape/policy/internal";
import type { Tool } from "@toolshape/schema-ast";
import { readPolicy } from "./policy-file.ts";
import type { OpenSource, Source } from "./source/source.ts";
import { printWarning } from "./terminal/messages.ts";

export interface Guards extends Selection {
  policy?: string;
}

/**
 * The source's tools that the flags keep.
 * @throws if a name under --deny or --confirm can match nothing: a typo would guard nothing.
 */
export function guardedTools(source: Source, selection: Selection): Tool[] {
  const known = knownTools(source);
  const typos = problemsOfSelection(selection, known);
  if (typos.length > 0) throw new Error(typos.map(({ path, message }) => `--${path} ${message}`).join("\n"));
  const { tools, unmatched } = selectBySettings(source.tools, selection);
  for (const { option, pattern, message } of unmatched) {
    // A guard may name a tool that is not offered: one that its entry leaves out, or a user's own.
    const isGuard = option === "deny" || option === "confirm";
    if (isGuard && selectBySettings(known.tools as Tool[], { deny: [pattern] }).unmatched.length === 0) continue;
    // The name may be right, and the nearest one then another server's.
    const mayCome = !new KnownNames(known).isComplete(pattern);
    printWarning(mayCome ? `--${option} ${pattern} matches no tool of the servers that are up.` : `--${message}`);
  }
  return tools;
}

/** Those tools, under the rules of `--policy`. @throws if the file has a slip. */
export async function ruledTools(source: OpenSource, guards: Guards): Promise<Tool[]> {
  const tools = guardedTools(source, guards);
  if (guards.policy === undefined) return tools;
  const { rules } = await readPolicy(guards.policy, knownTools(source));
  warnOfWeakRules(rules, source);
  return applyRules(tools, rules, await source.store());
}

/** The tools that a guard may name. */
export function knownTools({ upstream, tools }: Source): Known {
  return upstream ? knownOn(upstream) : { tools };
}

export function warnOfWeakRules(rules: Rule[], source: Source): void {
  const callable = [...source.tools, ...(source.upstream?.usersTools ?? [])];
  [...liftedByReads(rules, callable), ...uncheckedNames(rules, knownTools(source))].forEach(printWarning);
}

export function hasGuards({ allow, deny, readOnly, policy }: Guards): boolean {
  return Boolean(allow ?? deny ?? readOnly ?? policy);
}
