// What patterns say of a server whose tools are not known, because it is down.
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { splitPatterns, ToolMatcher } from "./patterns.ts";

/** Only a `*` matches it. */
const ANY_NAME = "\0".repeat(200);

/** What scripts call the namespace, unless another has taken that name. */
export function identifierOf(namespace: string): string {
  return assignIdentifiers([{ namespace, name: "" }])[0]?.namespace ?? namespace;
}

/** Whether one of the patterns matches every tool that the namespace could have. */
export function coversNamespace(patterns: readonly string[] | undefined, namespace: string | undefined): boolean {
  const matcher = new ToolMatcher([{ name: ANY_NAME, namespace }]);
  return patterns?.some((pattern) => matcher.granted(pattern).length > 0) ?? false;
}

/** Whether the pattern could match a tool of the namespace: it is led by that, or by none at all. */
export function mayReach(pattern: string, namespace: string | undefined): boolean {
  return namespace === undefined || leadsOf(pattern).length === 0 || namesServer(pattern, namespace);
}

export function namesServer(pattern: string, namespace: string): boolean {
  const matcher = new ToolMatcher([{ name: ANY_NAME, namespace }]);
  return leadsOf(pattern).some((lead) => matcher.restricted(`${lead}.*`).length > 0);
}

/** The beginnings of a pattern that could be a namespace. */
export function leadsOf(pattern: string): string[] {
  return Array.from(pattern.matchAll(/\.|__/g), ({ index }) => pattern.slice(0, index));
}

/** Whether each of the patterns is led by one of these namespaces. */
export function staysWithin(patterns: readonly string[], namespaces: readonly string[]): boolean {
  const prefixes = namespaces.flatMap((name) => [`${name}.`, `${name}__`, `${identifierOf(name)}.`]);
  return patterns
    .flatMap(splitPatterns)
    .every((pattern) => prefixes.some((prefix) => pattern.toLowerCase().startsWith(prefix.toLowerCase())));
}
