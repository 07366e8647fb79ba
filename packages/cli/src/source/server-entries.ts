import { type McpServerConfig, parseMcpConfig } from "@toolshape/mcp-adapter";
import { printDiagnostic } from "../terminal/messages.ts";
import { parseHeaders, parseHttpUrl } from "./http-options.ts";
import { withoutOwnEntry } from "./own-entry.ts";
import { readText } from "./read-text.ts";
import type { SourceOptions } from "./source.ts";

/** The servers that `--config`, `--url` or `-- COMMAND` names. */
export async function serverEntries(
  { config, url, header, serverCommand = [] }: SourceOptions,
  ownPort?: number,
): Promise<Record<string, McpServerConfig>> {
  if (config !== undefined) {
    const file = await readText(config);
    const { mcpServers, diagnostics } = parseMcpConfig(file.text, { fileName: file.name });
    for (const diagnostic of diagnostics) printDiagnostic(diagnostic);
    const entries = withoutOwnEntry(mcpServers, config, ownPort);
    if (Object.keys(entries).length === 0) throw new Error(`${file.name} has no server to start.`);
    return entries;
  }
  if (url !== undefined) return { [parseHttpUrl(url, "--url").host]: { url, headers: parseHeaders(header) } };
  const [command, ...args] = serverCommand;
  if (!command) throw new Error("Put the command that starts a server after --.");
  // A command typed into a shell is expected to see that shell's variables.
  return { [command]: { command, args, env: { ...process.env } as Record<string, string> } };
}
