import type { ConnectOptions, McpConnection } from "@toolshape/mcp-adapter";
import { CONNECT_OPTIONS, type Configuration, keepAlive } from "@toolshape/mcp-adapter/internal";
import type { Diagnostic } from "@toolshape/schema-ast";
import { assertKnownOptions, type OptionNames } from "@toolshape/schema-ast/internal";
import { type ApiOptions, ConfiguredApi } from "./api/configured-api.ts";
import { followFiles } from "./configuration/follow.ts";
import { type Entries, readConfigurations, unusableEntries } from "./configuration/read.ts";
import { UnfinishedSaves } from "./files/unfinished-saves.ts";

export interface SourcesOptions extends ConnectOptions, ApiOptions {
  /** Told when a saved change is about to be applied. */
  onConfigChanged?(): void;
  /** If there is an entry of this name, the others are not started. */
  only?: string;
  /** The loopback port that you serve these tools on. An entry that points there is skipped. */
  ownPort?: number;
}

const OPTIONS: OptionNames<SourcesOptions> = {
  ...CONNECT_OPTIONS,
  toolNames: true,
  outputSchemas: true,
  follow: true,
  onConfigChanged: true,
  only: true,
  ownPort: true,
};

export interface Sources extends McpConnection {
  /** The names of the entries that are enabled, but cannot be used. */
  readonly unusable: string[];
}

/**
 * Starts the MCP servers and loads the APIs of clients' configuration files, and keeps them alive.
 * @throws if a file cannot be read, two have different servers of one name, or there is nothing to start.
 */
export async function openSources(
  fileNames: string | readonly string[],
  options: SourcesOptions = {},
): Promise<Sources> {
  assertKnownOptions("openSources", options, OPTIONS);
  const paths = [fileNames].flat();
  if (paths.length === 0) throw new TypeError("openSources takes the name of at least one file.");
  const { only, ownPort, onDiagnostic } = options;
  const saves = new UnfinishedSaves();
  const read = (follow?: (path: string) => void): Promise<Entries> =>
    saves.readWhole((onOtherFile) => readConfigurations(paths, { ownPort, onOtherFile }), follow);
  const entries = await read();
  for (const diagnostic of entries.diagnostics) onDiagnostic?.(diagnostic);
  // The gateway that `init` sets up starts in every project, and Codex does not start without it.
  const mayBeEmpty = entries.movedFrom !== undefined && options.follow !== false;
  if (entries.emptiness && !mayBeEmpty) throw new Error(entries.emptiness);

  const connection = await keepAlive(
    narrowed(entries, only),
    options,
    (name, config, events, store) => new ConfiguredApi(name, config, { ...options, store }, events),
  );
  const sources = Object.assign(connection, { unusable: unusableEntries(entries) });
  sources.diagnostics.unshift(...entries.diagnostics);
  if (options.follow === false) return sources;

  function report(diagnostic: Diagnostic): void {
    sources.diagnostics.push(diagnostic);
    onDiagnostic?.(diagnostic);
  }
  const stopFollowing = followFiles(paths, entries, {
    read,
    onChange(changed) {
      options.onConfigChanged?.();
      changed.diagnostics.forEach(report);
      sources.unusable = unusableEntries(changed);
      void connection.update(narrowed(changed, only));
    },
    onProblem: (problem) =>
      report({
        severity: "warning",
        code: "unreadable_file",
        path: "",
        message: `${problem} The servers stay as they were.`,
      }),
  });
  const { close } = connection;
  sources.close = () => {
    stopFollowing();
    saves.stop();
    return close();
  };
  return sources;
}

function narrowed(entries: Required<Configuration>, name: string | undefined): Configuration {
  const only = <Entry>(all: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => key === name));
  const [mcpServers, apis] = [only(entries.mcpServers), only(entries.apis)];
  return Object.keys({ ...mcpServers, ...apis }).length > 0 ? { mcpServers, apis } : entries;
}
