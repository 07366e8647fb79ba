import type { McpToolDefinition } from "@toolshape/schema-ast";
import type { ToolGroup } from "./source.ts";

/** All groups as one list. Among several servers, each tool has its own as `namespace`. */
export function mergedDefinitions(groups: ToolGroup[]): McpToolDefinition[] {
  return groups.flatMap(({ server, definitions }) =>
    groups.length > 1 ? definitions.map((definition) => ({ ...definition, namespace: server })) : definitions,
  );
}
