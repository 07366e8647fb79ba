// A rule with a slip in it would guard other calls than it was written for, or none. So every slip is an error.
import { policyForm } from "./forms.ts";
import { type Known, KnownNames } from "./known.ts";
import { leadsOf } from "./namespaces.ts";
import { splitPatterns } from "./patterns.ts";
import { assertNone, type Path, type PlacedPattern, type Problem } from "./problem.ts";
import { patternsOf, type Rule, toolsOf } from "./rule.ts";
import { parametersOf, unknownFields } from "./unknown-fields.ts";

/** What is wrong with a policy. Names are checked only if the tools are known. */
export function problemsOfPolicy(value: unknown, known?: Known): Problem[] {
  const problems = policyForm(value, []);
  if (problems.length > 0 || !known) return problems;
  const names = new KnownNames(known);
  return (value as { rules: Rule[] }).rules.flatMap((rule, index) => {
    const found = wrongNames(rule, ["rules", index], names);
    return isGuard(rule) ? found : found.map(({ path, message }) => ({ path, message }));
  });
}

/** @throws TypeError with all that is wrong. */
export function assertRules(rules: unknown, known?: Known): void {
  assertNone(problemsOfPolicy({ rules }, known));
}

/** A warning for each name that matches nothing, and passes only because some server is down. */
export function uncheckedNames(rules: readonly Rule[], known: Known): string[] {
  const names = new KnownNames(known);
  return rules
    .flatMap((rule) => patternsIn(rule, []))
    .filter(({ pattern, prefix }) => leadsOf(pattern).length === 0 && names.isUnmatched(pattern, prefix))
    .map(({ pattern }) => `A rule's ${pattern} matches no tool so far. Put its server before it, to have it checked.`);
}

export function guardsOfRules(rules: readonly Rule[]): PlacedPattern[] {
  return rules.flatMap((rule, index) => (isGuard(rule) ? patternsIn(rule, ["rules", index]) : []));
}

/** A rule that allows guards nothing. */
function isGuard({ action }: Rule): boolean {
  return action !== "allow";
}

function wrongNames(rule: Rule, path: Path, names: KnownNames): Problem[] {
  const misspelt = patternsIn(rule, path).flatMap(({ pattern, prefix, path }) => {
    const misspelling = names.misspelling(pattern, prefix);
    return misspelling ? { path, ...misspelling } : [];
  });
  const tools = patternsOf(rule.tools);
  const hasAllTools = tools.flatMap(splitPatterns).every((pattern) => names.isComplete(pattern, rule.prefix));
  if (misspelt.length > 0 || !hasAllTools || (rule.when ?? rule.unless) === undefined) return misspelt;
  const parameters = [...toolsOf(rule, names.matcher)].flatMap(parametersOf);
  return (["when", "unless"] as const)
    .flatMap((key) => unknownFields(rule[key], parameters, [...path, key]))
    .map((problem) => ({ ...problem, unguarded: tools }));
}

function patternsIn(rule: Rule, path: Path): PlacedPattern[] {
  return (["tools", "after"] as const).flatMap((key) =>
    patternsOf(rule[key]).flatMap((written, at) =>
      splitPatterns(written).map((pattern) => ({
        pattern,
        prefix: key === "tools" ? rule.prefix : undefined,
        path: [...path, key, ...(Array.isArray(rule[key]) ? [at] : [])],
      })),
    ),
  );
}
