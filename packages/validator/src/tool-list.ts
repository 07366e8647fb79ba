import { ParserError, type ToolDefinition } from "@toolshape/schema-ast";
import { inputSchemaOf, isObject } from "@toolshape/schema-ast/internal";
import type { ListedTool } from "./rules/rule.ts";
import { FIELDS, SchemaDocument } from "./schema-document.ts";

export interface ToolsList<Definition = ToolDefinition> {
  tools: readonly Definition[];
}

export function toolsOf<Definition>(list: ToolsList<Definition>): Definition[] {
  if (!Array.isArray(list?.tools)) throw new TypeError("Expected the result of tools/list: { tools: [...] }.");
  return Array.from(list.tools);
}

/** The tool itself if nothing changes. A copy keeps the prototype, which holds the methods of an instance of a class. */
export function withChanges<Definition extends object>(tool: Definition, changes: Record<string, unknown>): Definition {
  if (Object.keys(changes).length === 0) return tool;
  return Object.setPrototypeOf({ ...tool, ...changes }, Object.getPrototypeOf(tool));
}

/** Reads whatever stands in a tool list. A `null` field counts as absent, as Python's dumps write it. */
export function readTool(entry: unknown, prefix = ""): ListedTool {
  const definition = isObject(entry) ? entry : {};
  const fullName = typeof definition.name === "string" && definition.name !== "" ? prefix + definition.name : undefined;
  const tool: ListedTool = { definition, fullName, schemas: {}, unreadable: {} };
  for (const field of FIELDS) {
    const schema = field === "inputSchema" ? inputSchemaOf(definition as unknown as ToolDefinition) : definition[field];
    if (schema === undefined || schema === null) continue;
    try {
      tool.schemas[field] = new SchemaDocument(schema);
    } catch (error) {
      if (!(error instanceof ParserError)) throw error;
      tool.unreadable[field] = error;
    }
  }
  return tool;
}
