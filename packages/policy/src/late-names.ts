// A misspelt guard stops the start. On a server that comes or changes later it cannot, and stops tools instead.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { currentRules, type Rules } from "./apply-rules.ts";
import { guardsOfRules, problemsOfPolicy } from "./check-rules.ts";
import { type Known, knownOn, type Servers } from "./known.ts";
import { watchGuards } from "./lost-guards.ts";
import { assertNone, describeProblem, type Problem } from "./problem.ts";
import type { Rule } from "./rule.ts";
import { guardsOf, problemsOfSelection, type Selection } from "./select-tools.ts";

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
  const lostGuards = watchGuards();
  function slipsIn(given: readonly Rule[]): Problem[] {
    const known = knownOn(servers);
    for (const tool of known.tools) seen.set(qualifiedName(tool), tool);
    return [
      ...problemsOn({ ...known, tools: [...seen.values()] }, given),
      ...lostGuards([...guardsOfRules(given), ...guardsOf(guards)], known),
    ];
  }

  let lastMessage = "";
  function withDenial(given: readonly Rule[]): readonly Rule[] {
    const slips = slipsIn(given);
    const unguarded = [...new Set(slips.flatMap((slip) => slip.unguarded ?? []))];
    const outcome = unguarded.length > 0 ? `Until it is mended, nobody can call ${unguarded.join(", ")}.` : [];
    const message = [slips.map(describeProblem), outcome].flat().join("\n");
    if (message && message !== lastMessage) onDenial(message);
    lastMessage = message;
    return unguarded.length > 0
      ? [...given, { name: "a guard matches no tool", tools: unguarded, action: "deny" }]
      : given;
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
