import type { Tool } from "@toolshape/schema-ast";
import { isObject, withFields } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { closest } from "fastest-levenshtein";
import { matcher, spellingsOf, splitPatterns } from "./patterns.ts";

/** A pattern is a whole name, with or without its namespace, in which `*` stands for anything. Case does not count. */
export interface Selection {
  /** Keeps only the tools that match. */
  allow?: readonly string[];
  /** Leaves out the tools that match. It wins over `allow`. */
  deny?: readonly string[];
  /** Keeps only the tools that claim to be read-only. */
  readOnly?: boolean;
  /** Tools that run only once the user has agreed to the call. */
  confirm?: readonly string[];
  /** Tools that a gateway lists directly. */
  expose?: readonly string[];
}

interface UnmatchedPattern {
  option: "allow" | "deny" | "confirm" | "expose";
  pattern: string;
  /** The name that is most like a pattern without `*`. */
  nearest?: string;
  /** It is meant to guard one tool, which is therefore unguarded. */
  isTypo: boolean;
  /** It begins with the option's name. */
  message: string;
}

interface Selected {
  /** Each has the identifier that it has in the whole list, so leaving a tool out never hands its name to another. */
  tools: Tool[];
  /** Those of `tools` that match `expose`. */
  exposed: Tool[];
  unmatched: UnmatchedPattern[];
}

/** The tools that a model may use, with `needsApproval` on those under `confirm`. */
export function selectTools(tools: readonly Tool[], selection: Selection): Selected {
  const identifiers = assignIdentifiers(tools);
  const candidates = tools.map((original, index) => {
    const tool = withFields(original, { identifier: identifiers[index] });
    return { tool, spellings: spellingsOf(tool) };
  });
  const unmatched: UnmatchedPattern[] = [];

  function matching(option: UnmatchedPattern["option"]): Set<Tool> {
    const patterns = selection[option] ?? [];
    if (!Array.isArray(patterns)) throw new TypeError(`${option} takes a list of patterns.`);
    const matches = splitPatterns(patterns).flatMap((pattern) => {
      const isMatch = matcher(pattern);
      const found = candidates.filter(({ spellings }) => isMatch(spellings));
      if (found.length === 0) unmatched.push(toUnmatched(option, pattern, nearestName(pattern, candidates)));
      return found.map(({ tool }) => tool);
    });
    return new Set(matches);
  }

  const [allowed, denied] = [matching("allow"), matching("deny")];
  const [confirmed, exposed] = [matching("confirm"), matching("expose")];
  const kept = candidates
    .map(({ tool }) => tool)
    .filter((tool) => isForModel(tool) && (!selection.allow || allowed.has(tool)) && !denied.has(tool))
    .filter((tool) => !selection.readOnly || tool.annotations?.readOnlyHint === true);
  for (const tool of confirmed) tool.needsApproval = true;
  return { tools: kept, exposed: kept.filter((tool) => exposed.has(tool)), unmatched };
}

/** MCP Apps mark the tools that only their own interface may call, such as a button that confirms a purchase. */
function isForModel({ _meta }: Tool): boolean {
  const visibility = isObject(_meta?.ui) ? _meta.ui.visibility : undefined;
  return visibility == null || [visibility].flat().includes("model");
}

function toUnmatched(option: UnmatchedPattern["option"], pattern: string, nearest?: string): UnmatchedPattern {
  const isTypo = (option === "deny" || option === "confirm") && !pattern.includes("*");
  const message = `${option} ${pattern || '""'} matches no tool.${nearest ? ` Did you mean ${nearest}?` : ""}`;
  return { option, pattern, nearest, isTypo, message };
}

function nearestName(pattern: string, candidates: { tool: Tool; spellings: string[] }[]): string | undefined {
  if (pattern === "" || pattern.includes("*") || candidates.length === 0) return undefined;
  if (candidates.some(({ tool }) => tool.namespace?.toLowerCase() === pattern.toLowerCase())) return `${pattern}.*`;
  const names = new Map(candidates.flatMap(({ spellings }) => spellings.map((name) => [name.toLowerCase(), name])));
  return names.get(closest(pattern.toLowerCase(), [...names.keys()]));
}
