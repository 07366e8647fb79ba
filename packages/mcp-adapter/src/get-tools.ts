import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { withoutRepeats } from "./diagnostics.ts";
import { callTool, listDefinitions, type McpClient } from "./requests.ts";
import { toTools } from "./tools.ts";

export interface GetMcpToolsOptions {
  namespace?: string;
  /** In milliseconds. By default a call with a signal has no limit, and one without has five minutes. */
  callTimeout?: number;
  /** Told of each tool that is left out, and of results that lose something. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

/** The tools of a client that you have connected, and will close, yourself. */
export async function getMcpTools(client: McpClient, options: GetMcpToolsOptions = {}): Promise<Tool[]> {
  return toTools(await listDefinitions(client, {}), {
    namespace: options.namespace,
    path: "tools",
    report: withoutRepeats((diagnostic) => options.onDiagnostic?.(diagnostic)),
    call: (definition, args, context) => callTool(client, definition, args, context, options.callTimeout),
  });
}
