import { isObject, type JSONSchema, type McpToolDefinition, type Tool, type ToolContext } from "@toolshape/schema-ast";
import type { Report } from "./diagnostics.ts";
import type { Result } from "./requests.ts";
import { unwrapResult, type Warn } from "./result.ts";

export interface ToolSource {
  namespace: string | undefined;
  /** Where the list stands, for diagnostics. */
  path: string;
  report: Report;
  call(definition: McpToolDefinition, args: unknown, context: ToolContext): Promise<Result>;
}

/** Makes a tool of each entry of `tools/list` that can be called, and reports the others. */
export function toTools(definitions: unknown[], source: ToolSource): Tool[] {
  const tools = new Map<string, Tool>();
  for (const [index, entry] of definitions.entries()) {
    const report = (code: string, message: string): void =>
      source.report({ severity: "warning", code, path: `${source.path}[${index}]`, message });
    if (!isObject(entry) || typeof entry.name !== "string" || entry.name === "") {
      report("invalid_tool", "A tool without a name was left out.");
      continue;
    }
    const { name } = entry;
    const warn: Warn = (code, problem) => report(code, `The tool ${JSON.stringify(name)} ${problem}.`);
    if (tools.has(name)) warn("duplicate_tool", "is listed again, and only the first is kept");
    else tools.set(name, toTool(name, entry, source, warn));
  }
  return [...tools.values()];
}

function toTool(name: string, entry: Record<string, unknown>, { namespace, call }: ToolSource, warn: Warn): Tool {
  const { description, title, annotations, inputSchema, outputSchema } = entry;
  if (!isSchema(inputSchema)) warn("invalid_schema", "has no usable input schema, so it takes any arguments");
  if (outputSchema != null && !isSchema(outputSchema)) warn("invalid_schema", "has an output schema that is no schema");
  const parameters = isSchema(inputSchema) ? inputSchema : { type: "object" };
  return {
    name,
    description: typeof description === "string" ? description : "",
    parameters,
    ...(isSchema(outputSchema) && { outputSchema }),
    ...(namespace !== undefined && { namespace }),
    ...(typeof title === "string" && { title }),
    ...(isObject(annotations) && { annotations }),
    async execute(args: unknown, context: ToolContext = {}): Promise<unknown> {
      const result = await call({ name, inputSchema: parameters }, args, context);
      return unwrapResult(result, isSchema(outputSchema), warn);
    },
  };
}

function isSchema(value: unknown): value is JSONSchema {
  return typeof value === "boolean" || isObject(value);
}
