// What was decided about an operation, by a guard, a check or a person, when its document changes.
import { type Tool, ToolError } from "@toolshape/schema-ast";

/** `METHOD /path`, which the adapter gives as the last alias. */
const endpointOf = ({ aliases = [] }: Tool): string => aliases.at(-1) ?? "";

/** A guard that names an operation's id holds when the id changes. `names` gathers them, by method and path. */
export function withFormerNames(tools: Tool[], names: Map<string, string[]>): Tool[] {
  return tools.map((tool) => {
    const { name, aliases = [] } = tool;
    const own = [name, ...aliases];
    const former = names.get(endpointOf(tool))?.filter((earlier) => !own.includes(earlier)) ?? [];
    names.set(endpointOf(tool), [...former, ...own]);
    return former.length > 0 ? { ...tool, aliases: [...former, ...aliases] } : tool;
  });
}

/** @throws ToolError if the call would now go elsewhere, or lose an argument such as a filter. */
export async function assertSameOperation(label: string, held: Tool, now: Tool, args: unknown): Promise<void> {
  if (held.parameters === now.parameters) return;
  if (endpointOf(held) === endpointOf(now) && (await now.validate?.(args ?? {}))?.success) return;
  throw new ToolError(`${label} has changed ${JSON.stringify(held.name)}. Look it up, and call it in a new run.`, {
    effect: "none",
  });
}
