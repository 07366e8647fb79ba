import { type McpServerConfig, parseMcpConfig } from "@toolshape/mcp-adapter";
import { printDiagnostic } from "../terminal/messages.ts";
import { parseHeaders, parseHttpUrl } from "./http-options.ts";
import { withoutOwnEntry } from "./own-entry.ts";
import { readText } from "./read-text.ts";
import type { SourceOptions } from "./source.ts";

interface ServerEntries {
  servers: Record<string, McpServerConfig>;
  /** A configuration has enabled entries that cannot be used. */
  hasBadEntries?: boolean;
}

/** The servers that `--config`, `--url` or `-- COMMAND` names. */
export async function serverEntries(
  { config, url, header, serverCommand = [] }: SourceOptions,
  ownPort?: number,
): Promise<ServerEntries> {
  if (config !== undefined) return configuredServers(config, ownPort);
  if (url !== undefined) {
    return { servers: { [parseHttpUrl(url, "--url").host]: { url, headers: parseHeaders(header) } } };
  }
  const [command, ...args] = serverCommand;
  if (!command) throw new Error("Put the command that starts a server after --.");
  // A command typed into a shell is expected to see that shell's variables.
  return { servers: { [command]: { command, args, env: { ...process.env } as Record<string, string> } } };
}

async function configuredServers(path: string, ownPort?: number): Promise<ServerEntries> {
  const file = await readText(path);
  const { mcpServers, diagnostics } = parseMcpConfig(file.text, { fileName: file.name });
  for (const diagnostic of diagnostics) printDiagnostic(diagnostic);
  const servers = withoutOwnEntry(mcpServers, path, ownPort);
  const hasBadEntries = diagnostics.length > 0;
  if (Object.keys(servers).length > 0) return { servers, hasBadEntries };

  const none = `${file.name} has no server to start`;
  if (hasBadEntries) throw new Error(`${none}.`);
  const hasOwnEntry = Object.keys(mcpServers).length > 0;
  throw new Error(`${none}: ${hasOwnEntry ? "only the gateway's own entry is enabled" : "every entry is disabled"}.`);
}
