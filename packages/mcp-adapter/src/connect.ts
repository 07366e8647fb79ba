import { isDeepStrictEqual } from "node:util";
import { type Diagnostic, isObject, type Tool } from "@toolshape/schema-ast";
import { readEntries } from "./config/entries.ts";
import type { McpServerConfig } from "./config/server-config.ts";
import { messageOf, serverError, serverPath, withoutRepeats } from "./diagnostics.ts";
import { unlessAborted } from "./time.ts";
import { toTools } from "./tools.ts";
import { type Listing, Upstream } from "./upstream.ts";

export interface ConnectOptions {
  /** `false` leaves the tools without their server's name as a namespace. */
  namespaces?: boolean;
  /** Milliseconds that each server has to start and list its tools. The default is 30,000. */
  startupTimeout?: number;
  /** In milliseconds. By default a call with a signal has no limit, and one without has five minutes. */
  callTimeout?: number;
  /** Aborts start-up: what was started is ended, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Given the tools of all servers whenever one server's list has changed. */
  onToolsChanged?(tools: Tool[]): void;
  /** Told of each diagnostic once, during start-up and after it. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export interface McpServerInfo extends Listing {
  /** The server's key in the configuration. */
  name: string;
}

export interface McpConnection {
  /** The current tools, in the configuration's order. A change makes a new array. */
  readonly tools: Tool[];
  /** The servers that connected. */
  readonly servers: McpServerInfo[];
  /** The servers and tools that were left out, and results that lost something. */
  readonly diagnostics: Diagnostic[];
  /** Ends every connection and process. Calls in flight fail. */
  close(): Promise<void>;
}

/** Starts servers in parallel and gives their tools. One that fails is a diagnostic, and the others work. */
export async function connectMcpServers(
  { mcpServers }: { mcpServers: Record<string, McpServerConfig> },
  options: ConnectOptions = {},
): Promise<McpConnection> {
  const { namespaces = true, startupTimeout, callTimeout, signal } = options;
  if (!isObject(mcpServers)) throw new TypeError("`mcpServers` must be an object of servers by name.");
  signal?.throwIfAborted();

  const diagnostics: Diagnostic[] = [];
  const report = withoutRepeats((diagnostic) => {
    diagnostics.push(diagnostic);
    options.onDiagnostic?.(diagnostic);
  });
  const entries = readEntries(mcpServers, report);
  const listed = new Map<string, { server: McpServerInfo; tools: Tool[] }>();
  const connection = { tools: [] as Tool[], servers: [] as McpServerInfo[], diagnostics, close };
  let isStarted = false;

  const upstreams = entries.map(([name, config]) => {
    const withDefaults = { startupTimeout, callTimeout, ...config };
    const upstream: Upstream = new Upstream(name, withDefaults, {
      onListing(listing) {
        const server = { name, ...listing };
        if (isDeepStrictEqual(server, listed.get(name)?.server)) return;
        const tools = toTools(listing.definitions, {
          namespace: namespaces ? name : undefined,
          path: `${serverPath(name)}.tools`,
          report,
          call: (definition, args, context) => upstream.call(definition, args, context),
        });
        listed.set(name, { server, tools: tools.filter((tool) => isOffered(tool, config)) });
        publish();
      },
      onRelistFailed(reason) {
        const problem = `keeps its earlier tools, since its changed list could not be read: ${reason}`;
        report({ ...serverError(name, "list_failed", problem), severity: "warning" });
      },
    });
    return { name, upstream };
  });

  function publish(): void {
    const inOrder = entries.flatMap(([name]) => listed.get(name) ?? []);
    connection.servers = inOrder.map(({ server }) => server);
    connection.tools = inOrder.flatMap(({ tools }) => tools);
    if (isStarted) options.onToolsChanged?.(connection.tools);
  }

  async function close(): Promise<void> {
    await Promise.all(upstreams.map(({ upstream }) => upstream.close()));
  }

  const starts = upstreams.map(({ name, upstream }) =>
    upstream.start().catch((error) => {
      if (!signal?.aborted) report(serverError(name, "server_failed", `did not start: ${messageOf(error)}`));
    }),
  );
  try {
    await unlessAborted(Promise.all(starts), signal);
  } catch (error) {
    await close();
    throw error;
  }
  isStarted = true;
  return connection;
}

function isOffered({ name }: Tool, { enabledTools, disabledTools }: McpServerConfig): boolean {
  return (enabledTools?.includes(name) ?? true) && !disabledTools?.includes(name);
}
