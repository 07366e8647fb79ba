import type { Selection } from "@toolshape/policy";
import { applyRules, type Known, liftedByReads, selectBySettings } from "@toolshape/policy/internal";
import type { Tool } from "@toolshape/schema-ast";
import { readPolicy } from "./policy-file.ts";
import type { OpenSource, Source } from "./source/source.ts";
import { printWarning } from "./terminal/messages.ts";

export interface Guards extends Selection {
  policy?: string;
}

/**
 * The source's tools that the flags keep.
 * @throws if a name under --deny or --confirm matches nothing though all servers are up: a typo would guard nothing.
 */
export function guardedTools(source: Source, selection: Selection): Tool[] {
  const { tools, unmatched: notOffered } = selectBySettings(source.tools, selection);
  // It is no typo to name a tool that the configuration leaves out already.
  const notExcluded = new Set(
    selectBySettings(excludedTools(source), selection).unmatched.map(({ pattern }) => pattern),
  );
  const unmatched = notOffered.filter(
    ({ option, pattern }) => option === "allow" || option === "expose" || notExcluded.has(pattern),
  );
  const typos = source.isIncomplete ? [] : unmatched.filter(({ isTypo }) => isTypo);
  if (typos.length > 0) throw new Error(typos.map(({ message }) => `--${message}`).join("\n"));
  for (const { message } of unmatched) printWarning(`--${message}`);
  return tools;
}

/** Those tools, under the rules of `--policy`. @throws if the file has a slip. */
export async function ruledTools(source: OpenSource, guards: Guards): Promise<Tool[]> {
  const tools = guardedTools(source, guards);
  if (guards.policy === undefined) return tools;
  const { rules } = await readPolicy(guards.policy, knownTools(source));
  liftedByReads(rules, tools).forEach(printWarning);
  return applyRules(tools, rules, await source.store());
}

/** The tools that a rule may name. */
export function knownTools(source: Source): Known {
  const { usersTools = [], down = [] } = source.upstream ?? {};
  // A per-user server counts as down, but its tools are known once a user has connected.
  const unseen = down.filter(({ namespace }) => !usersTools.some((tool) => tool.namespace === namespace));
  return {
    tools: [...source.tools, ...excludedTools(source), ...usersTools],
    awaited: [...unseen.map(({ namespace }) => namespace), ...(source.unusable ?? [])],
  };
}

function excludedTools({ groups }: Source): Tool[] {
  return groups.flatMap(({ server, excluded = [] }) =>
    [...excluded].map((name) => ({ name, namespace: server }) as Tool),
  );
}

export function hasGuards({ allow, deny, readOnly, policy }: Guards): boolean {
  return Boolean(allow ?? deny ?? readOnly ?? policy);
}
