import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connectMcpServers, type McpConnection } from "@toolshape/mcp-adapter";
import type { Diagnostic } from "@toolshape/schema-ast";
import { interruption } from "../interruption.ts";
import { describeDiagnostic, printDiagnostic } from "../terminal/messages.ts";
import { withProgress } from "../terminal/progress.ts";
import { serverEntries } from "./server-entries.ts";
import type { Source, SourceNeeds, SourceOptions } from "./source.ts";

/** Live MCP servers. Each has its own connection, so that a slow one need not hold up the others. */
export async function openServers(options: SourceOptions, needs: SourceNeeds): Promise<Source> {
  const { patienceMs, ownPort } = needs;
  const { servers, hasBadEntries } = await serverEntries(options, ownPort);
  const entries = Object.entries(servers);
  const names = entries.map(([name]) => name);
  const namespaces = options.config !== undefined;
  const closing = new AbortController();
  const signal = AbortSignal.any([interruption(), closing.signal, ...(needs.signal ? [needs.signal] : [])]);
  setMaxListeners(0, signal);

  const connections: McpConnection[] = [];
  const source: Source = {
    label: options.config ?? names.join(),
    groups: [],
    tools: [],
    async close() {
      closing.abort();
      await Promise.allSettled(starts);
      await Promise.all(connections.map((connection) => connection?.close()));
    },
  };
  const refresh = (): void => {
    source.tools = connections.flatMap((connection) => connection.tools);
    source.groups = connections
      .flatMap((connection) => connection.servers)
      .map(({ name, serverName, definitions }) => ({ server: namespaces ? name : serverName, definitions }));
  };

  // Until it is known whether any server works, it is open whether these are warnings or the error.
  let held: Diagnostic[] | undefined = [];
  const starts = entries.map(async ([name, entry], index) => {
    const connection = await connectMcpServers(
      { mcpServers: { [name]: entry } },
      {
        namespaces,
        signal,
        startupTimeout: options.startupTimeout,
        onToolsChanged: refresh,
        onDiagnostic: (diagnostic) => (held ? held.push(diagnostic) : signal.aborted || printDiagnostic(diagnostic)),
      },
    );
    connections[index] = connection;
    refresh();
    if (connection.servers.length === 0) throw new Error(`${name} did not start.`);
  });

  const waits: Promise<unknown>[] = [Promise.allSettled(starts)];
  if (patienceMs !== undefined)
    waits.push(Promise.allSettled([Promise.any(starts), sleep(patienceMs, null, { ref: false })]));
  await withProgress(`Starting ${names.join(", ")}`, Promise.race(waits));

  if (signal.aborted || source.groups.length === 0) {
    await source.close?.();
    needs.signal?.throwIfAborted();
    throw new Error(held.map(describeDiagnostic).join("\n"));
  }
  source.isIncomplete = hasBadEntries || source.groups.length < entries.length;
  for (const diagnostic of held) printDiagnostic(diagnostic);
  held = undefined;
  if (!namespaces) source.label = source.groups[0]?.server ?? source.label;
  return source;
}
