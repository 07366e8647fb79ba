import type { ToolDefinition } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject, pathInToolList } from "@toolshape/schema-ast/internal";
import { fixSchema } from "./fixes/fix-schema.ts";
import { FIELDS, type Field } from "./schema-document.ts";
import { chooseTargets, type Target } from "./targets.ts";
import { keyOf, type ToolsList, toolsOf, withChanges } from "./tool-list.ts";
import type { ValidateOptions } from "./validate.ts";

export interface FixOptions {
  /** `["chatgpt"]` by default. */
  targets?: readonly Target[];
}

export interface Change {
  /** The tool's name. */
  tool: string;
  /** Its position in the list, since names may repeat. */
  toolIndex: number;
  /** Spelled like a finding's, and true of the schema as the changes before it left it. */
  path: string;
  /** The path from the tool on: `inputSchema/properties/id`. */
  place: string;
  code: string;
  message: string;
}

export interface FixResult<Definition = ToolDefinition> {
  /** A tool that needs no change is the one given; any other is a copy with new schemas. */
  tools: Definition[];
  changes: Change[];
}

/**
 * Rewrites schemas so that the targets refuse or lose less, without changing which values they accept.
 * A rewrite is kept only if it helps a target and harms none. The input is left as it is.
 */
export function fixToolsList<Definition extends ToolDefinition>(
  list: ToolsList<Definition>,
  options: FixOptions = {},
): FixResult<Definition> {
  // The options of a check may be passed on as they are.
  assertKnownOptions("fixToolsList", options as ValidateOptions, { targets: true, prefix: true });
  const targets = chooseTargets(options.targets);
  const changes: Change[] = [];
  const tools = toolsOf(list).map((tool, index) =>
    isObject(tool) && typeof tool.name === "string" ? fixTool(tool, index, targets, FIELDS, changes) : tool,
  );
  return { tools, changes };
}

/** The tool with these schemas fixed. What was done is added to `changes`. */
export function fixTool<Definition extends ToolDefinition>(
  tool: Definition,
  toolIndex: number,
  targets: Target[],
  fields: readonly Field[],
  changes: Change[],
): Definition {
  const written = tool as Record<string, unknown>;
  const fixed: Record<string, unknown> = {};
  for (const field of fields) {
    const key = keyOf(tool, field);
    const result = fixSchema(written[key], field, targets);
    if (result.changes.length > 0) fixed[key] = result.schema;
    for (const { path, code, message } of result.changes) {
      const place = field + path;
      changes.push({ tool: tool.name, toolIndex, path: pathInToolList(toolIndex, place), place, code, message });
    }
  }
  return withChanges(tool, fixed);
}
