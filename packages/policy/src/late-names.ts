// A misspelt guard stops the start. On a server that comes or changes later it cannot, and stops tools instead.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { currentRules, type Rules } from "./apply-rules.ts";
import { problemsOfPolicy } from "./check-rules.ts";
import { type Known, knownOn, type Servers } from "./known.ts";
import { ToolMatcher } from "./patterns.ts";
import { assertNone, describeProblem, type Problem } from "./problem.ts";
import type { Rule } from "./rule.ts";
import { problemsOfSelection, type Selection } from "./select-tools.ts";

const NO_RULES: readonly Rule[] = [];

/**
 * The rules, and after them one that denies whatever a name that matches nothing may be meant for.
 * @throws TypeError for a slip that shows already.
 */
export function withLateChecks(
  servers: Servers,
  guards: Selection & { rules?: Rules },
  onDenial: (message: string) => void,
): Rules | undefined {
  if (!guards.rules && !guards.deny?.length && !guards.confirm?.length) return undefined;
  const { rules = NO_RULES } = guards;
  const problemsOn = (known: Known, given: readonly Rule[]): Problem[] => [
    ...problemsOfPolicy({ rules: given }, known),
    ...problemsOfSelection(guards, known),
  ];
  assertNone(problemsOn(knownOn(servers), currentRules(rules)));

  /** A name was spelt right if it has ever matched, though its tool may be gone. */
  const seen = new Map<string, ToolDefinition>();
  function slipsIn(given: readonly Rule[]): Problem[] {
    const known = knownOn(servers);
    const unmatched = problemsOn(known, given);
    const everKnown = new Map([...seen, ...known.tools.map((tool) => [qualifiedName(tool), tool] as const)]);
    const misspelt = unmatched.length > 0 ? problemsOn({ ...known, tools: [...everKnown.values()] }, given) : [];

    // A tool that comes once a guarded one has gone may be that one, renamed. If its server has gone, any tool may be.
    const matcher = new ToolMatcher(known.tools);
    const namesUnder = (patterns: readonly string[] = []): string[] =>
      patterns.flatMap((pattern) => matcher.restricted(pattern)).map(qualifiedName);
    const closed = new Set(misspelt.flatMap(({ unguarded }) => namesUnder(unguarded)));
    const renamed = unmatched.flatMap((slip) => {
      const within = namesUnder(slip.unguarded?.length === 0 ? ["*"] : slip.unguarded);
      const unguarded = within.filter((name) => !seen.has(name) && !closed.has(name));
      return unguarded.length > 0 ? { ...slip, unguarded } : [];
    });

    const suspects = new Set(renamed.flatMap(({ unguarded }) => unguarded));
    for (const [name, tool] of everKnown) if (!suspects.has(name)) seen.set(name, tool);
    return [...misspelt, ...renamed];
  }

  let lastMessage = "";
  function withDenial(given: readonly Rule[]): readonly Rule[] {
    const slips = slipsIn(given);
    const unguarded = [...new Set(slips.flatMap((slip) => slip.unguarded ?? []))];
    const outcome = unguarded.length > 0 ? `Until it is mended, nobody can call ${unguarded.join(", ")}.` : [];
    const message = [...new Set(slips.map(describeProblem)), outcome].flat().join("\n");
    if (message && message !== lastMessage) onDenial(message);
    lastMessage = message;
    return unguarded.length > 0 ? [...given, { name: "a guard is misspelt", tools: unguarded, action: "deny" }] : given;
  }

  let last: { given: readonly Rule[]; tools: unknown; inForce: readonly Rule[] } | undefined;
  function inForce(): readonly Rule[] {
    const given = currentRules(rules);
    if (last?.given !== given || last.tools !== servers.tools)
      last = { given, tools: servers.tools, inForce: withDenial(given) };
    return last.inForce;
  }
  inForce();
  return inForce;
}
