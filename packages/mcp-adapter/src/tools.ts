import { isForModel } from "@toolshape/policy/internal";
import { stringifyJson, type Tool, type ToolContext } from "@toolshape/schema-ast";
import { givesWhatItAttaches, isObject, isSchema, unwrapMcpResult } from "@toolshape/schema-ast/internal";
import type { ListedTool } from "./calls/call-tool.ts";
import { paramHeaderFault } from "./calls/param-headers.ts";
import type { Result } from "./calls/request.ts";
import type { Report } from "./diagnostics.ts";

interface ToolSource {
  namespace: string | undefined;
  instructions: string | undefined;
  timeout: number | undefined;
  usesParamHeaders: boolean;
  /** Where the list stands, for diagnostics. */
  path: string;
  report: Report;
  /** Must take its place in the server's queue before it first waits, so that calls keep their order. */
  call(tool: ListedTool, args: unknown, context: ToolContext): Promise<Result>;
}

type Warn = (code: string, problem: string) => void;

/** Makes a tool of each entry of `tools/list` that a model may call, and reports those that are broken. */
export function toTools(entries: unknown[], source: ToolSource): { tools: Tool[]; listed: Map<string, ListedTool> } {
  const tools: Tool[] = [];
  const listed = new Map<string, ListedTool>();
  for (const [index, entry] of entries.entries()) {
    const report = (code: string, message: string): void =>
      source.report({ severity: "warning", code, path: `${source.path}[${index}]`, message });
    if (!hasName(entry)) {
      report("invalid_tool", "A tool without a name was left out.");
      continue;
    }
    const warn: Warn = (code, problem) => report(code, `The tool ${JSON.stringify(entry.name)} ${problem}.`);
    const headerFault = source.usesParamHeaders ? paramHeaderFault(entry.inputSchema) : undefined;
    if (listed.has(entry.name)) warn("duplicate_tool", "is listed again, and only the first is kept");
    else if (headerFault) warn("invalid_tool", `was left out, since it has ${headerFault}`);
    else {
      listed.set(entry.name, entry);
      if (isForModel(entry)) tools.push(toTool(entry, source, warn));
    }
  }
  return { tools, listed };
}

export function isReadOnly({ annotations }: ListedTool): boolean {
  return isObject(annotations) && annotations.readOnlyHint === true;
}

function toTool(entry: ListedTool, { namespace, instructions, timeout, call }: ToolSource, warn: Warn): Tool {
  const { name, description, title, annotations, inputSchema, outputSchema, _meta } = entry;
  const hasOutputSchema = isSchema(outputSchema);
  if (!isSchema(inputSchema)) warn("invalid_schema", "has no usable input schema, so it takes any arguments");
  if (outputSchema != null && !hasOutputSchema) warn("invalid_schema", "has an output schema that is no schema");
  return {
    name,
    description: typeof description === "string" ? description : "",
    parameters: isSchema(inputSchema) ? inputSchema : { type: "object" },
    ...(hasOutputSchema && { outputSchema }),
    ...(namespace !== undefined && { namespace }),
    ...(typeof title === "string" && { title }),
    ...(isObject(annotations) && { annotations }),
    ...(isObject(_meta) && { _meta }),
    ...(instructions && { instructions }),
    ...(timeout !== undefined && { timeout }),
    execute: givesWhatItAttaches(async (args: unknown, context: ToolContext = {}) => {
      const result = withContentBlocks(await call(entry, args, context));
      const value = unwrapMcpResult(result, { hasOutputSchema, attach: context.attach });
      if (
        hasOutputSchema &&
        result.structuredContent == null &&
        (typeof value === "string" || value === result.content)
      ) {
        warn("missing_structured_content", "has an output schema but sent no structured content, so its type is wrong");
      }
      return value;
    }),
  };
}

/** Servers without an SDK send a text or one block for the list of blocks, or their value for the whole result. */
function withContentBlocks(result: Result): Result {
  const { content, structuredContent, isError, resultType, _meta, ...others } = result;
  const toBlock = (item: unknown): unknown => {
    if (isObject(item) && typeof item.type === "string") return item;
    const text = isObject(item) && Object.keys(item).join() === "text" ? item.text : item;
    return { type: "text", text: typeof text === "string" ? text : stringifyJson(text) };
  };
  if (content != null) return { ...result, content: [content].flat().map(toBlock) };
  const isValue = structuredContent === undefined && Object.keys(others).length > 0;
  return { ...result, content: isValue ? [{ type: "text", text: stringifyJson(others) }] : [] };
}

function hasName(entry: unknown): entry is ListedTool {
  return isObject(entry) && typeof entry.name === "string" && entry.name !== "";
}
