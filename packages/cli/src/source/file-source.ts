import { type McpToolDefinition, type Tool, ToolError } from "@toolshape/schema-ast";
import { isObject, isSchema } from "@toolshape/schema-ast/internal";
import { parseData, readText } from "@toolshape/sources/internal/files";
import { printWarning } from "../terminal/messages.ts";
import type { Source, SourceNeeds } from "./source.ts";
import { findTools } from "./tool-file.ts";

/** A saved tool list or schema. It is data only: nothing that it names is started or fetched. */
export async function openFile(path: string, { acceptsSchema, judgesTools }: SourceNeeds): Promise<Source> {
  const file = await readText(path);
  const data = await parseData(file);
  const entries = findTools(data);
  if (entries) {
    if (isOnePage(data))
      printWarning(`${file.name} has a nextCursor, so it holds only one page of the server's tools.`);
    const groups = [{ server: serverNameIn(data), definitions: entries.map((entry) => entry.definition) }];
    const tools = judgesTools
      ? []
      : entries.flatMap(({ definition }, index) => uncallableTool(definition, index, file.name));
    return { label: file.name, groups, tools, file: { ...file, data, entries } };
  }

  const mistake = otherKindOfFile(data);
  if (mistake) throw new Error(`${file.name} ${mistake}`);
  if (acceptsSchema && isSchema(data)) {
    return { label: file.name, groups: [], tools: [], schema: data };
  }
  throw new Error(
    `${file.name} holds no tool list. Expected { "tools": [{ "name": …, "inputSchema": … }] }, an array of tools, ` +
      "a JSON-RPC response or an OpenAI function list.",
  );
}

function otherKindOfFile(data: unknown): string | undefined {
  if (!isObject(data)) return undefined;
  if (
    data.mcpServers ||
    (data.servers && !data.paths) ||
    data.mcp_servers ||
    data.context_servers ||
    isObject(data.mcp)
  ) {
    return "is an MCP client's configuration. To start its servers, pass it with --config.";
  }
  if (data.openapi || data.swagger) return "is an OpenAPI document. Pass it with --openapi.";
  if (data.jsonrpc && isObject(data.error)) return `is a JSON-RPC error, not a tool list: ${data.error.message}`;
  if (data.jsonrpc) return "is a JSON-RPC message, but not a response to tools/list.";
  return "tools" in data ? 'has a "tools" that is not an array.' : undefined;
}

function isOnePage(data: unknown): boolean {
  return isObject(data) && Boolean((isObject(data.result) ? data.result : data).nextCursor);
}

function serverNameIn(data: unknown): string | undefined {
  const name = isObject(data) && isObject(data.serverInfo) && data.serverInfo.name;
  return typeof name === "string" ? name : undefined;
}

function uncallableTool(definition: McpToolDefinition, index: number, fileName: string): Tool[] {
  const { name, description, inputSchema, outputSchema, title, annotations, _meta } = definition;
  if (typeof name !== "string" || name === "") {
    printWarning(`${fileName}: tools[${index}] has no name.`);
    return [];
  }
  const execute = (): never => {
    throw new ToolError(
      `${fileName} only describes ${name}. To call it, use --config, --url, --openapi or -- COMMAND.`,
      { effect: "none" },
    );
  };
  const namespace = (typeof definition.namespace === "string" && definition.namespace) || undefined;
  const parameters = inputSchema ?? { type: "object" };
  return [
    { name, description: description ?? "", parameters, outputSchema, namespace, title, annotations, _meta, execute },
  ];
}
