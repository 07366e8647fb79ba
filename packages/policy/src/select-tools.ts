import type { Tool } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject, withFields } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { type Known, KnownNames } from "./known.ts";
import { nearestName, splitPatterns, ToolMatcher } from "./patterns.ts";
import type { PlacedPattern, Problem } from "./problem.ts";

/** Lists of patterns. */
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
  assertKnownOptions("selectTools", selection, {
    allow: true,
    deny: true,
    readOnly: true,
    confirm: true,
    expose: true,
  });
  return selectBySettings(tools, selection);
}

/** The same for settings of which the selection is a part. */
export function selectBySettings(tools: readonly Tool[], selection: Selection): Selected {
  const identifiers = assignIdentifiers(tools);
  const candidates = tools.map((tool, index) => withFields(tool, { identifier: identifiers[index] }));
  const unmatched: UnmatchedPattern[] = [];
  const matcher = new ToolMatcher(candidates);

  function matching(option: UnmatchedPattern["option"]): Set<Tool> {
    const values = selection[option] ?? [];
    if (!Array.isArray(values)) throw new TypeError(`${option} takes a list of patterns.`);
    const find = (option === "deny" || option === "confirm" ? matcher.restricted : matcher.granted).bind(matcher);
    for (const pattern of values.flatMap(splitPatterns)) {
      if (find(pattern).length === 0) unmatched.push(toUnmatched(option, pattern, nearestName(pattern, matcher)));
    }
    return new Set(values.flatMap((value) => find(value)));
  }

  const [allowed, denied] = [matching("allow"), matching("deny")];
  const [confirmed, exposed] = [matching("confirm"), matching("expose")];
  const kept = candidates
    .filter((tool) => isForModel(tool) && (!selection.allow || allowed.has(tool)) && !denied.has(tool))
    .filter((tool) => !selection.readOnly || tool.annotations?.readOnlyHint === true);
  for (const tool of confirmed) tool.needsApproval = true;
  return { tools: kept, exposed: kept.filter((tool) => exposed.has(tool)), unmatched };
}

/** The names under `deny` and `confirm` that guard nothing. */
export function problemsOfSelection(selection: Selection, known: Known): Problem[] {
  const names = new KnownNames(known);
  return guardsOf(selection).flatMap(({ option, pattern, path }) => {
    const misspelling = isTypoUnlessMatched(option, pattern) && names.misspelling(pattern);
    return misspelling ? { path, ...misspelling } : [];
  });
}

export function guardsOf(selection: Selection): (PlacedPattern & { option: "deny" | "confirm" })[] {
  return (["deny", "confirm"] as const).flatMap((option) =>
    (selection[option] ?? []).flatMap(splitPatterns).map((pattern) => ({ option, pattern, path: [option] })),
  );
}

/** MCP Apps mark the tools that only their own interface may call, such as a button that confirms a purchase. */
export function isForModel({ _meta }: { name: string; _meta?: unknown }): boolean {
  const visibility = isObject(_meta) && isObject(_meta.ui) ? _meta.ui.visibility : undefined;
  return visibility == null || [visibility].flat().includes("model");
}

function toUnmatched(option: UnmatchedPattern["option"], pattern: string, nearest?: string): UnmatchedPattern {
  const message = `${option} ${pattern || '""'} matches no tool.${nearest ? ` Did you mean ${nearest}?` : ""}`;
  return { option, pattern, nearest, isTypo: isTypoUnlessMatched(option, pattern), message };
}

function isTypoUnlessMatched(option: UnmatchedPattern["option"], pattern: string): boolean {
  return (option === "deny" || option === "confirm") && !pattern.includes("*");
}
