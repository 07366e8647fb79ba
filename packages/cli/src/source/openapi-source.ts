import { controllerTools, openApiController } from "@toolshape/mcp/v2";
import { printDiagnostic } from "../terminal/messages.ts";
import { parseHeaders, parseHttpUrl } from "./http-options.ts";
import { parseData } from "./parse-data.ts";
import { readText } from "./read-text.ts";
import type { Source, SourceOptions } from "./source.ts";

/** An API's operations as tools. */
export async function openApi(path: string, { baseUrl, header, outputSchemas }: SourceOptions): Promise<Source> {
  if (baseUrl !== undefined) parseHttpUrl(baseUrl, "--base-url");
  const connection = { host: baseUrl, headers: parseHeaders(header) };
  const file = await readText(path);
  const document = await parseData(file);
  try {
    const controller = openApiController(document, connection, { outputSchemas, onDiagnostic: printDiagnostic });
    const tools = controllerTools(controller);
    const definitions = tools.map(({ name, description, parameters, outputSchema, annotations }) => ({
      name,
      description,
      inputSchema: parameters,
      outputSchema,
      annotations,
    }));
    return { label: file.name, groups: [{ server: controller.name, definitions }], tools };
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}
