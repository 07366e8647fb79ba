// A guard knows its tools by name, so a rename under a running gateway would lift it.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import type { Known } from "./known.ts";
import { ToolMatcher } from "./patterns.ts";
import type { PlacedPattern, Problem } from "./problem.ts";

interface Hold {
  /** What the guard matched last. */
  guarded: readonly ToolDefinition[];
  /** The names there were when it first matched. A later one may be an alias that outlives the old name. */
  others: ReadonlySet<string>;
}

/** Tells of each guard that has matched and no longer does, and which tools may be its own under a new name. */
export function watchGuards(): (guards: readonly PlacedPattern[], known: Known) => Problem[] {
  let holds = new Map<string, Hold>();
  return (guards, known) => {
    const matcher = new ToolMatcher(known.tools);
    const present = new Set(known.tools.map(qualifiedName));
    const earlier = holds;
    holds = new Map();
    return guards.flatMap(({ pattern, prefix, path }) => {
      // Such a pattern is meant for tools that come and go.
      if (pattern.startsWith("*")) return [];
      const key = JSON.stringify([pattern, prefix]);
      const guarded = matcher.restricted(pattern, prefix);
      const hold = guarded.length > 0 ? { guarded, others: earlier.get(key)?.others ?? present } : earlier.get(key);
      if (hold) holds.set(key, hold);
      if (!hold || guarded.length > 0) return [];

      const gone = hold.guarded.filter((tool) => !known.awaited?.some(({ namespace }) => namespace === tool.namespace));
      if (gone.length === 0) return [];
      const unguarded = successorsOf(gone, known.tools).filter((name) => !hold.others.has(name));
      const message = `${pattern} no longer matches a tool. Give the guard the tool's new name, or remove it.`;
      return { path, message, unguarded };
    });
  };
}

/** A renamed tool keeps its server, and the tool of a renamed server keeps its name. */
function successorsOf(gone: readonly ToolDefinition[], tools: Known["tools"]): string[] {
  const namespaces = new Set(gone.map(({ namespace }) => namespace));
  const names = new Set(gone.map(({ name }) => name));
  return tools.filter(({ namespace, name }) => namespaces.has(namespace) || names.has(name)).map(qualifiedName);
}
