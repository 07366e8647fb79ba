import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import { getOpenApiTools, type OpenApiToolsOptions } from "@toolshape/openapi-adapter";
import type { McpToolDefinition, Tool } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { type ReadOptions, readDocument } from "./read-document.ts";

interface LoadOptions extends ReadOptions {
  namespace?: string;
  /** How its operations are sent, if not with the entry's headers alone. */
  sending?: Pick<OpenApiToolsOptions, "headers" | "fetch">;
}

interface Api {
  /** Its document's file or address, without a query, which may hold a key. */
  name: string;
  /** The first word of its title, which stands in where a server's name is needed. */
  shortTitle: string;
  tools: Tool[];
  definitions: McpToolDefinition[];
}

/** The operations of the document in a file or at a URL, as tools. */
export async function loadApi(
  config: OpenApiConfig & { outputSchemas?: boolean },
  { namespace, signal, sending, onFile, onDiagnostic }: LoadOptions,
): Promise<Api> {
  const { name, document, documentUrl } = await readDocument(config, { signal, onFile, onDiagnostic });
  const { baseUrl, headers, toolNames, outputSchemas } = config;
  try {
    const options = { baseUrl, documentUrl, headers, toolNames, outputSchemas, namespace, onDiagnostic };
    const tools = getOpenApiTools(document, { ...options, ...sending });
    const { info } = document as { info?: { title?: unknown } };
    const [shortTitle = "api"] = /[a-z]\w{0,15}/i.exec(String(info?.title ?? "")) ?? [];
    return { name, shortTitle, tools, definitions: tools.map(definitionOf) };
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`, { cause: error });
  }
}

function definitionOf({ name, description, parameters, outputSchema, annotations }: Tool): McpToolDefinition {
  return { name, description, inputSchema: parameters, outputSchema, annotations };
}
