import { ParserError, type ToolDefinition } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Definition, ListedTool } from "./rules/rule.ts";
import { FIELDS, type Field, SchemaDocument } from "./schema-document.ts";

export interface ToolsList<Entry = ToolDefinition> {
  tools: readonly Entry[];
}

export function toolsOf<Entry>(list: ToolsList<Entry>): Entry[] {
  if (!Array.isArray(list?.tools)) throw new TypeError("Expected the result of tools/list: { tools: [...] }.");
  return Array.from(list.tools);
}

/** The tool itself if nothing changes. A copy keeps the prototype, which holds the methods of an instance of a class. */
export function withChanges<Entry extends object>(tool: Entry, changes: Record<string, unknown>): Entry {
  if (Object.keys(changes).length === 0) return tool;
  return Object.setPrototypeOf({ ...tool, ...changes }, Object.getPrototypeOf(tool));
}

export function definitionOf(entry: unknown): Definition {
  return isObject(entry) ? entry : {};
}

/** Where a tool keeps one of its schemas. A `Tool` calls its input `parameters`. */
export function keyOf(tool: object, field: Field): string {
  const { inputSchema, parameters } = tool as Definition;
  return field === "inputSchema" && inputSchema === undefined && parameters !== undefined ? "parameters" : field;
}

/** Reads whatever stands in a tool list. A `null` field counts as absent, as Python's dumps write it. */
export function readTool(entry: unknown, prefix = ""): ListedTool {
  const definition = definitionOf(entry);
  const fullName = typeof definition.name === "string" && definition.name !== "" ? prefix + definition.name : undefined;
  const tool: ListedTool = { definition, fullName, schemas: {}, unreadable: {} };
  for (const field of FIELDS) {
    const schema = definition[keyOf(definition, field)];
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
