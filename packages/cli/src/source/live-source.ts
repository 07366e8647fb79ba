import { setTimeout as sleep } from "node:timers/promises";
import {
  type ConnectOptions,
  connectMcpServers,
  type McpConnection,
  type McpServerInfo,
  restrictTools,
} from "@toolshape/mcp-adapter";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { type ApiOptions, ConfiguredApis } from "./configured-apis.ts";
import { type ServerEntries, unusableEntries } from "./server-entries.ts";
import type { Root, Source, ToolGroup } from "./source.ts";
import { excludedNames } from "./tool-groups.ts";

interface LiveOptions
  extends Omit<ConnectOptions, "roots" | "onToolsChanged">,
    Pick<ApiOptions, "toolNames" | "outputSchemas"> {
  /** Gives up on what is still starting. */
  signal: AbortSignal;
  onDiagnostic(diagnostic: Diagnostic): void;
  /** The servers are told that they may ask for roots. */
  hasRoots?: boolean;
}

interface LiveSource extends Required<Omit<Source, "file" | "schema">> {
  /** Starts, restarts and ends what has changed. */
  update(entries: ServerEntries): void;
}

/** MCP servers and APIs as one source, whose getters give their present state. */
export async function connectEntries(initial: ServerEntries, options: LiveOptions): Promise<LiveSource> {
  let entries = initial;
  let roots: Root[] = [];
  let tools: Tool[] | undefined;
  const listeners: (() => void)[] = [];
  function onChange(): void {
    tools = undefined;
    for (const listener of listeners) listener();
  }

  const apis = new ConfiguredApis({ ...options, onChange });
  const patience = options.patience === undefined ? [] : [sleep(options.patience, undefined, { ref: false })];
  const [connection] = await Promise.all([
    connectMcpServers(
      { mcpServers: entries.servers },
      { ...options, roots: options.hasRoots ? () => roots : undefined, onToolsChanged: onChange },
    ),
    Promise.race([apis.update(entries.apis), ...patience]),
  ]);
  const down = (): McpConnection["down"] => [...connection.down, ...apis.down];

  function groupOf({ name, serverName, definitions }: McpServerInfo): ToolGroup {
    const named = definitions.filter((definition) => typeof definition?.name === "string");
    const excluded = excludedNames(named, restrictTools(named, entries.servers[name] ?? {}, name));
    return { server: options.namespaces ? name : serverName, definitions, excluded };
  }

  return {
    label: connection.servers[0]?.serverName ?? Object.keys(entries.servers).join(),
    get tools() {
      tools ??= [...connection.tools, ...apis.tools];
      return tools;
    },
    get groups() {
      return [...connection.servers.map(groupOf), ...apis.groups];
    },
    get isIncomplete() {
      return unusableEntries(entries).length > 0 || down().length > 0;
    },
    get unusable() {
      return unusableEntries(entries);
    },
    upstream: {
      get servers() {
        return connection.servers;
      },
      get down() {
        return down();
      },
      retry: (name) => (Object.hasOwn(entries.apis, name) ? apis.retry(name) : connection.retry(name)),
    },
    onChange: (listener) => void listeners.push(listener),
    setRoots(given) {
      roots = given;
      connection.notifyRootsChanged();
    },
    update(changed) {
      entries = changed;
      void connection.update({ mcpServers: changed.servers });
      void apis.update(changed.apis);
    },
    close: () => connection.close(),
  };
}
