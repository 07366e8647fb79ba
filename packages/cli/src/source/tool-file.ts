// Finds the tools in a saved list, whichever client or provider it was written for.
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { TextFile } from "@toolshape/sources/internal/files";

export type Keys = (string | number)[];

export interface ToolEntry {
  definition: McpToolDefinition;
  /** Where the tool's fields stand in the file. */
  keys: Keys;
  /** The file's own names for MCP's fields. */
  spelling: Record<"inputSchema" | "outputSchema", string>;
}

export interface ToolFile extends TextFile {
  data: unknown;
  entries: ToolEntry[];
}

const LIST_FIELDS = ["tools", "functions", "functionDeclarations", "function_declarations"];
const INPUT_FIELDS = ["inputSchema", "input_schema", "parameters", "parametersJsonSchema"];
const OUTPUT_FIELDS = ["outputSchema", "output_schema", "responseJsonSchema"];

/** The tools in a parsed file, or undefined if it is no tool list. */
export function findTools(data: unknown, keys: Keys = []): ToolEntry[] | undefined {
  if (Array.isArray(data)) return data.flatMap((member, index) => entriesOf(member, [...keys, index]));
  if (!isObject(data)) return undefined;
  const listField = LIST_FIELDS.find((field) => Array.isArray(data[field]));
  if (listField) return findTools(data[listField], [...keys, listField]);
  if (keys.length === 0 && isObject(data.result)) return findTools(data.result, ["result"]);
  const isOneTool =
    isObject(data.function) || (typeof data.name === "string" && INPUT_FIELDS.some((field) => field in data));
  return isOneTool ? entriesOf(data, keys) : undefined;
}

function entriesOf(member: unknown, keys: Keys): ToolEntry[] {
  // Gemini, and a saved series of pages, put lists inside the list.
  const isInnerList = keys.length <= 2 && isObject(member) && LIST_FIELDS.some((field) => Array.isArray(member[field]));
  if (isInnerList) return findTools(member, keys) ?? [];
  if (isObject(member) && isObject(member.function)) return [entryOf(member.function, [...keys, "function"])];
  return [entryOf(isObject(member) ? member : {}, keys)];
}

function entryOf(tool: Record<string, unknown>, keys: Keys): ToolEntry {
  // Python's serialisers write null for a field that is absent.
  const present = Object.fromEntries(Object.entries(tool).filter(([, value]) => value !== null));
  const inputField = INPUT_FIELDS.find((field) => field in present) ?? "inputSchema";
  const outputField = OUTPUT_FIELDS.find((field) => field in present) ?? "outputSchema";
  const renamed = (field: string): string =>
    field === inputField ? "inputSchema" : field === outputField ? "outputSchema" : field;
  const fields = Object.entries(present).map(([field, value]) => [renamed(field), value]);
  const definition = Object.fromEntries(fields) as McpToolDefinition;
  return { definition, keys, spelling: { inputSchema: inputField, outputSchema: outputField } };
}

/** The file's data in its own shape, with each tool's schemas replaced. */
export function withSchemas({ data, entries }: ToolFile, tools: McpToolDefinition[]): unknown {
  const copy = structuredClone(data);
  for (const [index, { keys, spelling, definition }] of entries.entries()) {
    const holder = keys.reduce((parent, key) => (parent as Record<string, unknown>)[key], copy);
    for (const field of ["inputSchema", "outputSchema"] as const) {
      const schema = tools[index]?.[field];
      if (isObject(holder) && schema !== undefined && schema !== definition[field]) holder[spelling[field]] = schema;
    }
  }
  return copy;
}
