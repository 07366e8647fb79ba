import { selectTools } from "@toolshape/policy";
import type { Tool } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";

/** The most exact first: a tool's own name, then how a script spells it, then either without its namespace. */
const SPELLINGS: ((tool: Tool) => (string | undefined)[])[] = [
  (tool) => [qualifiedName(tool)],
  ({ identifier }) => [identifier && qualifiedName(identifier)],
  ({ name }) => [name],
  ({ identifier, aliases = [], namespace }) => [
    identifier?.name,
    ...aliases.flatMap((name) => [name, qualifiedName({ name, namespace })]),
  ],
];

/**
 * The one tool that a person means by this name. It is looked for among all tools, so that the name of one that the
 * guards leave out never passes to another.
 */
export function findTool(name: string, all: Tool[], guarded: Tool[]): Tool {
  const { tools } = selectTools(all, {});
  const [found, ...others] =
    SPELLINGS.map((spell) => tools.filter((tool) => spell(tool).includes(name))).find(
      (matches) => matches.length > 0,
    ) ?? [];
  if (!found) throw new Error(`There is no tool ${name}. ${suggestion(name, guarded)}`);
  if (others.length > 0) throw new Error(`${name} may mean ${[found, ...others].map(qualifiedName).join(" or ")}.`);
  const kept = guarded.find((tool) => tool.name === found.name && tool.namespace === found.namespace);
  if (!kept) throw new Error(`${qualifiedName(found)} is left out by --allow, --deny, --read-only or --policy.`);
  return kept;
}

function suggestion(name: string, tools: Tool[]): string {
  const {
    tools: [alike],
    unmatched,
  } = selectTools(tools, { allow: [name] });
  const nearest = alike ? qualifiedName(alike) : unmatched[0]?.nearest;
  return nearest ? `Did you mean ${nearest}?` : "toolshape list shows them all.";
}
