import type { Sandbox } from "@toolshape/sandbox";
import { groupBy, type Tool } from "@toolshape/schema-ast";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { createArgumentChecker } from "@toolshape/validator/arguments";

const parameters = {
  type: "object",
  properties: {
    query: { type: "string", description: "What you want to do, a tool's name, or a namespace to list its tools." },
    limit: { type: "integer", minimum: 1, maximum: 50, description: "How many matches; 5 by default." },
  },
  required: ["query"],
};
const validate = createArgumentChecker(parameters);

// Keeps the gateway's own tool list small however many servers stand behind it.
const CATALOGUE_CHARACTERS = 600;

/** What there is to search, in a line: the namespaces with their sizes, and the tools that have none. */
export function describeCatalogue(tools: Tool[]): string {
  const groups = groupBy(assignIdentifiers(tools), ({ namespace, name }) => namespace ?? name);
  const entries = [...groups].map(([name, members]) =>
    members[0]?.namespace ? `${name}.* (${members.length})` : name,
  );
  let length = 0;
  const shown = entries.filter((entry) => {
    length += entry.length + 2;
    return length <= CATALOGUE_CHARACTERS;
  });
  if (shown.length < entries.length) shown.push(`and ${entries.length - shown.length} more`);
  return shown.join(", ") || "none";
}

export function searchToolsTool(sandbox: () => Sandbox, catalogue: string): Tool {
  return {
    name: "search_tools",
    description: `Find tools to call from execute_code. Gives their TypeScript declarations.\nAvailable: ${catalogue}.`,
    parameters,
    annotations: { readOnlyHint: true },
    validate,
    execute: ({ query, limit }: { query: string; limit?: number }): string =>
      sandbox().search(query, { limit }).declarations,
  };
}
