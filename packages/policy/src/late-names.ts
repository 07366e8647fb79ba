// A misspelt guard stops the start. On a server that comes later it cannot, and stops that server's tools instead.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { currentRules, type Rules } from "./apply-rules.ts";
import { problemsOfPolicy } from "./check-rules.ts";
import { type Known, knownOn, type Servers } from "./known.ts";
import { assertNone, describeProblem, type Problem } from "./problem.ts";
import type { Rule } from "./rule.ts";
import { problemsOfSelection, type Selection } from "./select-tools.ts";

const NO_RULES: readonly Rule[] = [];

/**
 * The rules, and after them one that denies whatever a misspelt name may have been meant for.
 * @throws TypeError for a slip that shows already.
 */
export function withLateChecks(
  servers: Servers,
  guards: Selection & { rules?: Rules },
  onDenial: (message: string) => void,
): Rules | undefined {
  const { rules } = guards;
  const problemsOn = (known: Known, given: readonly Rule[]): Problem[] => [
    ...problemsOfPolicy({ rules: given }, known),
    ...problemsOfSelection(guards, known),
  ];
  const atStart = knownOn(servers);
  assertNone(problemsOn(atStart, currentRules(rules ?? NO_RULES)));
  const hasOpenNames = problemsOfSelection(guards, { tools: atStart.tools }).length > 0;
  const mayShowLater = typeof rules === "function" || (rules && atStart.awaited?.length);
  if (!mayShowLater && !hasOpenNames) return rules;

  /** A name was spelt right if it has ever matched, though its tool may be gone. */
  const seen = new Map<string, ToolDefinition>();
  let lastMessage = "";
  function withDenial(given: readonly Rule[]): readonly Rule[] {
    const { tools, awaited } = knownOn(servers);
    for (const tool of tools) seen.set(qualifiedName(tool), tool);
    const problems = problemsOn({ tools: [...seen.values()], awaited }, given);
    const unguarded = [...new Set(problems.flatMap((problem) => problem.unguarded ?? []))];
    const outcome = unguarded.length > 0 ? `Until it is mended, nobody can call ${unguarded.join(", ")}.` : [];
    const message = [problems.map(describeProblem), outcome].flat().join("\n");
    if (message && message !== lastMessage) onDenial(message);
    lastMessage = message;
    return unguarded.length > 0 ? [...given, { name: "a guard is misspelt", tools: unguarded, action: "deny" }] : given;
  }

  let last: { given: readonly Rule[]; tools: unknown; inForce: readonly Rule[] } | undefined;
  function inForce(): readonly Rule[] {
    const given = currentRules(rules ?? NO_RULES);
    if (last?.given !== given || last.tools !== servers.tools)
      last = { given, tools: servers.tools, inForce: withDenial(given) };
    return last.inForce;
  }
  inForce();
  return inForce;
}
