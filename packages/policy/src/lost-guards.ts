// A guard knows its tools by name, so a rename under a running gateway would lift it.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { type Known, mustMatch } from "./known.ts";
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
      if (!mustMatch(pattern)) return [];
      const key = JSON.stringify([pattern, prefix]);
      const guarded = matcher.restricted(pattern, prefix);
      const hold = earlier.get(key);
      if (guarded.length > 0) {
        holds.set(key, { guarded, others: hold?.others ?? present });
        return [];
      }
      if (!hold) return [];
      holds.set(key, hold);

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
