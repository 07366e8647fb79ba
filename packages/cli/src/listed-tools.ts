import type { Selection } from "@toolshape/policy";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { guardedTools, hasGuards } from "./guards.ts";
import type { Source, SourceOptions } from "./source/source.ts";

/** A source's tools as `list` prints them: as they were sent, and among several servers each with its namespace. */
export function listedTools(source: Source, options: SourceOptions & Selection): McpToolDefinition[] {
  const kept = hasGuards(options) ? new Set(guardedTools(source, options).map(qualifiedName)) : undefined;
  const isOfSeveral = source.groups.length > 1 || source.isIncomplete;
  return source.groups.flatMap(({ server, definitions, excluded }) => {
    const namespace = options.config === undefined ? undefined : server;
    // A malformed entry is listed too, so it may be anything.
    const isListed = (tool: McpToolDefinition | null): boolean => {
      const name = String(tool?.name);
      const qualified = qualifiedName({ name, namespace: source.file ? tool?.namespace : namespace });
      return !excluded?.has(name) && (kept?.has(qualified) ?? true);
    };
    return definitions.filter(isListed).map((tool) => (isOfSeveral ? { ...tool, namespace } : tool));
  });
}
