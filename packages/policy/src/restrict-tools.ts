import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";
import { type Named, ToolMatcher } from "./patterns.ts";

export interface ToolRule {
  /** A pattern. */
  tools: string;
  /** What stands before a tool's name when it is matched, as in a client's list of all servers' tools. */
  prefix?: string;
  /**
   * `"ask"` sets `needsApproval`. `"ask-writes"` does so unless a tool is marked as read-only, and `"ask-risky"` also
   * spares one that is marked as neither destructive nor reaching the outside world.
   */
  action: "allow" | "deny" | "ask" | "ask-writes" | "ask-risky";
}

/** What a configuration's entry says of its tools, in patterns. */
export interface Restrictions {
  /** Only these tools are offered. */
  enabledTools?: string[];
  disabledTools?: string[];
  /** These tools get `readOnlyHint: true`, whatever their server says. */
  readOnlyTools?: string[];
  /** The last rule that matches a tool decides about it. */
  toolRules?: ToolRule[];
  /** What other files say of the same server. All of it holds. */
  alsoRestrictedBy?: Omit<Restrictions, "alsoRestrictedBy">[];
}

type Restrictable = Named & Pick<Tool, "annotations" | "needsApproval">;

/**
 * The tools that an entry offers. Those that it wants a person's approval for have `needsApproval`.
 * @param entryName counts as the namespace of tools that have none.
 */
export function restrictTools<T extends Restrictable>(
  tools: T[],
  entry: Restrictions,
  entryName?: string,
): (T & Restrictable)[] {
  const matcher = new ToolMatcher(tools, { name: entryName });
  const all = [entry, ...(entry.alsoRestrictedBy ?? [])];
  const judges = all.map((restrictions) => judgeBy(restrictions, matcher));
  const readOnly = new Set(
    all.flatMap(({ readOnlyTools = [] }) => readOnlyTools).flatMap((pattern) => matcher.granted(pattern)),
  );
  return tools.flatMap((tool) => {
    const actions = judges.map((judge) => judge(tool));
    if (actions.includes("deny")) return [];
    const marks = readOnly.has(tool) && { annotations: { ...tool.annotations, readOnlyHint: true } };
    const approval = actions.some((action) => isAskedFor(marks || tool, action)) && { needsApproval: true };
    return marks || approval ? (withFields(tool as T & Tool, { ...marks, ...approval }) as T & Tool) : tool;
  });
}

function judgeBy<T extends Named>(
  { enabledTools, disabledTools = [], toolRules = [] }: Restrictions,
  matcher: ToolMatcher<T>,
): (tool: T) => ToolRule["action"] {
  const included = enabledTools && new Set(enabledTools.flatMap((pattern) => matcher.granted(pattern)));
  const excluded = new Set(disabledTools.flatMap((pattern) => matcher.restricted(pattern)));
  const actions = new Map(
    toolRules.flatMap(({ tools: pattern, prefix, action }) =>
      matcher[action === "allow" ? "granted" : "restricted"](pattern, prefix).map((tool) => [tool, action]),
    ),
  );
  return (tool) => (excluded.has(tool) || included?.has(tool) === false ? "deny" : (actions.get(tool) ?? "allow"));
}

function isAskedFor({ annotations }: Pick<Tool, "annotations">, action: ToolRule["action"]): boolean {
  // A hint that is absent has MCP's default, which is the worse case.
  const { readOnlyHint, destructiveHint, openWorldHint } = annotations ?? {};
  if (action === "ask-writes") return readOnlyHint !== true;
  if (action !== "ask-risky") return action === "ask";
  return destructiveHint === true || (readOnlyHint !== true && (destructiveHint !== false || openWorldHint !== false));
}
