import type { McpServerConfig } from "@toolshape/mcp-adapter";
import { parseHeaders, parseHttpUrl } from "./http-options.ts";
import type { SourceOptions } from "./source.ts";

/** The one server that `--url` or `-- COMMAND` names, by its name. */
export function namedServer({ url, header, serverCommand = [] }: SourceOptions): Record<string, McpServerConfig> {
  if (url !== undefined) return { [parseHttpUrl(url, "--url").host]: { url, headers: parseHeaders(header) } };
  const [command, ...args] = serverCommand;
  if (!command) throw new Error("Put the command that starts a server after --.");
  // A command typed into a shell is expected to see that shell's variables.
  return { [command]: { command, args, env: { ...process.env } as Record<string, string> } };
}
