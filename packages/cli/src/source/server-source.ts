import { setMaxListeners } from "node:events";
import { type ConnectOptions, connectMcpServers } from "@toolshape/mcp-adapter";
import type { Diagnostic } from "@toolshape/schema-ast";
import { openSources, type Sources } from "@toolshape/sources";
import type { Store } from "@toolshape/store";
import { interruption } from "../interruption.ts";
import { loginCommandFor } from "../login-command.ts";
import { describeDiagnostic, printDiagnostic, printNote } from "../terminal/messages.ts";
import { namedServer } from "./named-server.ts";
import type { Root, Source, SourceNeeds, SourceOptions } from "./source.ts";

/** Live MCP servers, and the APIs that a configuration lists beside them. */
export async function openServers(options: SourceOptions, needs: SourceNeeds, store: Store): Promise<Source> {
  const signal = AbortSignal.any([interruption(), ...(needs.signal ? [needs.signal] : [])]);
  setMaxListeners(0, signal);
  const listeners: (() => void)[] = [];
  let roots: Root[] = [];
  // Held back while the servers start: they are warnings if any server works, and else the error.
  let held: Diagnostic[] | undefined = [];

  const connecting = connect(options, needs, {
    startupTimeout: options.startupTimeout,
    store,
    signal,
    patience: needs.patienceMs,
    resourceTools: needs.resourceTools,
    roots: needs.isLongLived ? () => roots : undefined,
    loginCommand: loginCommandFor(options),
    onDiagnostic: (diagnostic) => (held ? held.push(diagnostic) : signal.aborted || printDiagnostic(diagnostic)),
    onLapse: needs.onLapse,
    onToolsChanged() {
      for (const listener of listeners) listener();
    },
  });
  const live = await connecting.catch((error: unknown) => {
    if (!signal.aborted) held?.forEach(printDiagnostic);
    throw error;
  });
  for (const { name, reason: message, isPerUser } of needs.isForTeam ? [] : live.down) {
    if (isPerUser) held.push({ severity: "warning", code: "sign_in_required", path: "", server: name, message });
  }
  // A typed command that does not start is a mistake. Any other server may yet come up.
  const mayJoinLater = needs.isLongLived && !options.serverCommand;
  if (signal.aborted || (live.servers.length === 0 && !mayJoinLater)) {
    await live.close();
    signal.throwIfAborted();
    throw new Error(held.map(describeDiagnostic).join("\n"));
  }
  held.forEach(printDiagnostic);
  held = undefined;

  const [first] = live.servers;
  return {
    label: options.config?.join(", ") ?? first?.serverName ?? first?.name ?? "",
    get tools() {
      return live.tools;
    },
    get groups() {
      return live.servers.map(({ namespace, serverName, definitions, excluded }) => ({
        server: namespace ?? serverName,
        definitions,
        excluded: new Set(excluded),
      }));
    },
    get isIncomplete() {
      return live.unusable.length > 0 || live.down.length > 0;
    },
    upstream: live,
    onChange: (listener) => void listeners.push(listener),
    setRoots(given) {
      roots = given;
      live.notifyRootsChanged();
    },
    close: live.close,
  };
}

async function connect(options: SourceOptions, needs: SourceNeeds, shared: ConnectOptions): Promise<Sources> {
  const { config, toolNames, outputSchemas } = options;
  if (config === undefined) {
    const connection = await connectMcpServers({ mcpServers: namedServer(options) }, { ...shared, namespaces: false });
    return Object.assign(connection, { unusable: [] });
  }
  return openSources(config, {
    ...shared,
    toolNames,
    outputSchemas,
    only: needs.onlyServer,
    ownPort: needs.ownPort,
    follow: needs.isLongLived === true,
    onConfigChanged: () => printNote("The configuration has changed."),
  });
}
