import { loadApi } from "@toolshape/sources/internal/api";
import { printDiagnostic } from "../terminal/messages.ts";
import { parseHeaders, parseHttpUrl } from "./http-options.ts";
import type { Source, SourceOptions } from "./source.ts";

/** The source that `--openapi` names. */
export async function openApi(location: string, options: SourceOptions): Promise<Source> {
  const { baseUrl, header, toolNames, outputSchemas } = options;
  if (baseUrl !== undefined) parseHttpUrl(baseUrl, "--base-url");
  const config = { openapi: location, baseUrl, headers: parseHeaders(header), toolNames, outputSchemas };
  const { name, shortTitle, tools, definitions } = await loadApi(config, { onDiagnostic: printDiagnostic });
  return { label: name, groups: [{ server: shortTitle, definitions }], tools };
}
