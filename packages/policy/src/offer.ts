import { type Tool, ToolError } from "@toolshape/schema-ast";
import { type Named, splitPatterns, ToolMatcher } from "./patterns.ts";
import { applyRestrictions, type Restrictions } from "./restrict-tools.ts";

/** What an entry lets through of its server's tools, at one time. */
export class Offer {
  readonly tools: Tool[];
  /** The names that the entry leaves out. */
  readonly excluded: string[];
  /** One for each pattern under `disabledTools` that excludes nothing, as a typo does. It goes on from the server's name. */
  readonly problems: string[];
  /** `undefined` for a tool that is withheld. */
  private readonly byName: Map<string, Tool | undefined>;

  /** @param known is all that the server has, also what is not among `tools`. */
  constructor(tools: Tool[], entry: Restrictions, entryName: string, known: Named[] = tools) {
    this.tools = applyRestrictions(tools, entry, entryName);
    const allowed = new Set(applyRestrictions(known, entry, entryName).map(({ name }) => name));
    this.excluded = known.map(({ name }) => name).filter((name) => !allowed.has(name));
    this.problems = idleExclusions(known, entry, entryName).map(
      (idle) => `has no tool ${JSON.stringify(idle)}, so excluding it has no effect.`,
    );
    this.byName = new Map(known.map(({ name }) => [name, undefined]));
    for (const tool of this.tools) this.byName.set(tool.name, tool);
  }

  find(name: string): Tool | undefined {
    return this.byName.get(name);
  }

  /** @throws ToolError if the tool that an earlier offer gave out has been restricted since. */
  assertAllows(name: string, earlier: Offer, label: string): void {
    if (this.byName.has(name)) assertStillAllowed(label, earlier.byName.get(name) as Tool, this.byName.get(name));
  }
}

function idleExclusions(tools: Named[], { disabledTools = [] }: Restrictions, name: string): string[] {
  const matcher = new ToolMatcher(tools, { name });
  // `*delete*` may be meant for tools to come. With a dot, it more likely has the wrong namespace.
  const suspects = disabledTools
    .flatMap(splitPatterns)
    .filter((pattern) => !/[*?]/.test(pattern) || pattern.includes("."));
  return suspects.filter((pattern) => matcher.restricted(pattern).length === 0);
}

/**
 * A script keeps the tools that it started with, and a restriction that came later must hold for those too.
 * @param now is what `restrictTools` makes of the tool by now.
 * @throws ToolError if it is no longer offered, has come to need approval, or no longer counts as read-only.
 */
export function assertStillAllowed(label: string, held: Tool, now: Tool | undefined): void {
  const name = JSON.stringify(held.name);
  const refusal = (problem: string): ToolError => new ToolError(`${label} ${problem}.`, { effect: "none" });
  if (!now) throw refusal(`no longer offers ${name}`);
  if (now.needsApproval && !held.needsApproval)
    throw refusal(`now needs approval for ${name}. Call it again in a new run`);
  if (held.annotations?.readOnlyHint === true && now.annotations?.readOnlyHint !== true)
    throw refusal(`no longer marks ${name} as read-only. Call it again in a new run`);
}
