import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { isObject, unlessAborted } from "@toolshape/schema-ast/internal";
import { readEntries } from "./config/entries.ts";
import type { McpServerConfig } from "./config/server-config.ts";
import { withoutRepeats } from "./diagnostics.ts";
import type { ConnectOptions } from "./options.ts";
import { ConfiguredServer, type McpServerInfo } from "./servers/configured-server.ts";
import { MAX_DELAY_MS } from "./time.ts";

interface Configuration {
  mcpServers: Record<string, McpServerConfig>;
}

export interface McpConnection {
  /** The current tools, in the configuration's order. A change makes a new array. */
  readonly tools: Tool[];
  /** The servers that have connected. */
  readonly servers: McpServerInfo[];
  /** The servers that are still starting, or failed to. Each `reason` is a sentence for a model. */
  readonly down: { name: string; namespace?: string; reason: string }[];
  /** The servers and tools that were left out, and results that miss their declared type. */
  readonly diagnostics: Diagnostic[];
  /** Tries now to start a server that is down, or to list the tools of one that is up. It never rejects. */
  retry(name: string): Promise<void>;
  /** Starts, restarts and ends servers to match a changed configuration. Calls in flight finish. */
  update(config: Configuration): Promise<void>;
  /** Tells the servers to ask for the `roots` again. */
  notifyRootsChanged(): void;
  /** Ends every connection and process. Calls in flight fail. */
  close(): Promise<void>;
}

/** Starts servers in parallel and gives their tools. One that fails is a diagnostic and is tried again; the others work. */
export async function connectMcpServers(config: Configuration, options: ConnectOptions = {}): Promise<McpConnection> {
  const { startupTimeout, callTimeout, patience, signal } = options;
  signal?.throwIfAborted();

  let servers = new Map<string, ConfiguredServer>();
  /** Those that have left the configuration, and may still be finishing calls. */
  let removed: ConfiguredServer[] = [];
  let isClosed = false;
  let onChange = (): void => {};

  const connection = {
    tools: [] as Tool[],
    servers: [] as McpServerInfo[],
    down: [] as McpConnection["down"],
    diagnostics: [] as Diagnostic[],
    retry: async (name: string) => servers.get(name)?.upstream.refresh(),
    update,
    notifyRootsChanged(): void {
      for (const { upstream } of servers.values()) upstream.notifyRootsChanged();
    },
    async close(): Promise<void> {
      isClosed = true;
      await Promise.all([...servers.values(), ...removed].map((server) => server.close()));
    },
  };
  const report = withoutRepeats((diagnostic) => {
    connection.diagnostics.push(diagnostic);
    options.onDiagnostic?.(diagnostic);
  });

  function publish(): void {
    const all = [...servers.values()];
    connection.tools = all.flatMap(({ tools }) => tools);
    connection.servers = all.flatMap(({ info }) => info ?? []);
    connection.down = all.flatMap(({ name, namespace, downReason: reason }) =>
      reason ? [{ name, namespace, reason }] : [],
    );
    onChange();
  }

  async function update({ mcpServers }: Configuration): Promise<void> {
    if (!isObject(mcpServers)) throw new TypeError("`mcpServers` must be an object of servers by name.");
    if (isClosed) return;
    const earlier = servers;
    const entries = readEntries(mcpServers, report).map(([name, entry]) => {
      const config = { startupTimeout, callTimeout, ...entry };
      return {
        config,
        server: earlier.get(name) ?? new ConfiguredServer(name, config, options, { report, onChange: publish }),
      };
    });
    servers = new Map(entries.map(({ server }) => [server.name, server]));
    const leaving = [...earlier.values()].filter(({ name }) => !servers.has(name));
    for (const server of leaving) server.retire();
    removed = [...removed, ...leaving].filter(({ isOver }) => !isOver);
    if (String([...servers.keys()]) !== String([...earlier.keys()])) publish();
    await Promise.all(
      entries.map(({ server, config }) =>
        earlier.has(server.name) ? server.reconfigure(config) : server.upstream.refresh(),
      ),
    );
  }

  const oneIsUp = new Promise<void>((resolve) => {
    onChange = () => connection.servers.length > 0 && resolve();
  });
  const waits: Promise<unknown>[] = [update(config)];
  if (patience !== undefined)
    waits.push(Promise.all([oneIsUp, sleep(Math.min(patience, MAX_DELAY_MS), null, { ref: false })]));
  try {
    await unlessAborted(Promise.race(waits), signal);
  } catch (error) {
    await connection.close();
    throw error;
  }
  onChange = () => options.onToolsChanged?.(connection.tools);
  return connection;
}
