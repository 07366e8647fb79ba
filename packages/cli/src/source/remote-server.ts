import type { RemoteServerConfig } from "@toolshape/mcp-adapter";
import { readConfigurations } from "@toolshape/sources/internal";
import { printDiagnostic } from "../terminal/messages.ts";
import { namedServer } from "./named-server.ts";
import type { SourceOptions } from "./source.ts";

export interface RemoteServerOptions extends SourceOptions {
  /** Its name in the configuration. It may be left out where there is only one remote server. */
  server?: string;
}

/** The one remote server that `login` or `logout` is about. */
export async function remoteServer(options: RemoteServerOptions): Promise<[name: string, RemoteServerConfig]> {
  const { server, config, url, openapi, serverCommand } = options;
  if ((config === undefined) === (url === undefined) || openapi !== undefined || serverCommand) {
    throw new Error("OAuth is for remote MCP servers. Name one with --url URL, or with SERVER --config FILE.");
  }
  const entries = config && (await readConfigurations(config));
  entries?.diagnostics.forEach(printDiagnostic);
  if (entries?.emptiness) throw new Error(entries.emptiness);
  const servers = entries?.mcpServers ?? namedServer(options);
  const remote = Object.entries(servers).filter((entry): entry is [string, RemoteServerConfig] => "url" in entry[1]);
  const [chosen, ...others] = remote.filter(([name]) => server === undefined || url !== undefined || name === server);
  if (chosen && others.length === 0) return chosen;

  const files = config?.join(", ");
  const names = remote.map(([name]) => name).join(", ");
  if (chosen) throw new Error(`Name one of the remote servers of ${files}: ${names}.`);
  if (!names) throw new Error(`${files} has no remote server, and OAuth is only for those.`);
  throw new Error(`${files} has no remote server named ${JSON.stringify(server)}. It has: ${names}.`);
}
