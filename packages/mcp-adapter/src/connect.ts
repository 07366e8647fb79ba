import { setTimeout as sleep } from "node:timers/promises";
import type { Diagnostic, Tool, ToolAuth } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject, LONGEST_TIMER, unlessAborted } from "@toolshape/schema-ast/internal";
import { memoryStore, type Store } from "@toolshape/store";
import { Accounts } from "./accounts/accounts.ts";
import { PerUserServer } from "./accounts/per-user-server.ts";
import type { PerUserConfig } from "./accounts/stored-accounts.ts";
import { readEntries } from "./config/entries.ts";
import type { McpServerConfig, OpenApiConfig } from "./config/server-config.ts";
import { withoutRepeats } from "./diagnostics.ts";
import { CONNECT_OPTIONS, type ConnectOptions } from "./options.ts";
import { ConfiguredServer, type McpServerInfo } from "./servers/configured-server.ts";
import { JoinedLists } from "./servers/joined-lists.ts";
import type { Member, MemberEvents } from "./servers/member.ts";

export interface Configuration {
  mcpServers: Record<string, McpServerConfig>;
  /** Only `openSources` of @toolshape/sources opens these. */
  apis?: Record<string, OpenApiConfig>;
}

type AnyConfig = McpServerConfig | OpenApiConfig;
type CreateApi = (name: string, config: OpenApiConfig, events: MemberEvents, store: Store) => Member<OpenApiConfig>;

export interface McpConnection {
  /** The current tools, in the configuration's order. A change makes a new array. */
  readonly tools: Tool[];
  /** The servers that have connected. */
  readonly servers: McpServerInfo[];
  /** The servers that are still starting, or failed to. Each `reason` is a sentence for a model. */
  readonly down: { name: string; namespace?: string; reason: string; isPerUser?: true }[];
  /** `tools`, with those of the caller's own accounts. Callers with the same tools get the same array. */
  toolsFor(auth: ToolAuth | undefined): Promise<Tool[]>;
  /** `down` as this caller finds it after `toolsFor`. */
  downFor(auth: ToolAuth | undefined): McpConnection["down"];
  /** The tools that any user's own accounts have had so far, to check names against. One that its entry leaves out has only a name. */
  readonly usersTools: Tool[];
  /** The users' accounts at the entries with `accounts: "per-user"`. */
  readonly accounts: Accounts;
  /** The servers and tools that were left out, and results that miss their declared type. */
  readonly diagnostics: Diagnostic[];
  /** Tries now to start a server that is down, or to list the tools of one that is up. It never rejects. */
  retry(name: string, auth?: ToolAuth): Promise<void>;
  /** Starts, restarts and ends servers to match a changed configuration. Calls in flight finish. */
  update(config: Configuration): Promise<void>;
  /** Tells the servers to ask for the `roots` again. */
  notifyRootsChanged(): void;
  /** Ends every connection and process. Calls in flight fail. */
  close(): Promise<void>;
}

/** Starts servers in parallel and gives their tools. One that fails is a diagnostic and is tried again; the others work. */
export async function connectMcpServers(config: Configuration, options: ConnectOptions = {}): Promise<McpConnection> {
  assertKnownOptions("connectMcpServers", options, CONNECT_OPTIONS);
  return keepAlive(config, options);
}

/** Keeps one member alive for each entry. Without `createApi`, the configuration's APIs are passed over. */
export async function keepAlive(
  config: Configuration,
  options: ConnectOptions,
  createApi?: CreateApi,
): Promise<McpConnection> {
  const { startupTimeout, callTimeout, patience, signal, store = memoryStore() } = options;
  signal?.throwIfAborted();

  let servers = new Map<string, Member<AnyConfig>>();
  /** Those that have left the configuration, and may still be finishing calls. */
  let removed: Member<AnyConfig>[] = [];
  let isClosed = false;
  let onChange = (): void => {};

  const toolLists = new JoinedLists();
  const accounts = new Accounts(store, () =>
    [...servers.values()].flatMap(({ name, config, perUser }) =>
      perUser ? { name, config: config as PerUserConfig, accounts: perUser.accounts } : [],
    ),
  );

  const connection = {
    tools: [] as Tool[],
    servers: [] as McpServerInfo[],
    down: [] as McpConnection["down"],
    diagnostics: [] as Diagnostic[],
    usersTools: [] as Tool[],
    accounts,
    toolsFor,
    downFor,
    retry: async (name: string, auth?: ToolAuth) => servers.get(name)?.refresh(auth),
    update,
    notifyRootsChanged(): void {
      for (const server of servers.values()) server.notifyRootsChanged?.();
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
    connection.servers = all.flatMap(({ info, excluded }) => (info ? { ...info, excluded } : []));
    connection.usersTools = all.flatMap(({ perUser }) => [...(perUser?.seenTools?.values() ?? [])]);
    connection.down = downFor(undefined);
    onChange();
  }

  async function toolsFor(auth: ToolAuth | undefined): Promise<Tool[]> {
    const all = [...servers.values()];
    if (!auth || !all.some(({ perUser }) => perUser?.toolsFor)) return connection.tools;
    return toolLists.join(await Promise.all(all.map(({ perUser, tools }) => perUser?.toolsFor?.(auth) ?? tools)));
  }

  function downFor(auth: ToolAuth | undefined): McpConnection["down"] {
    return [...servers.values()].flatMap(({ name, namespace, downReason, perUser }) => {
      const reason = auth && perUser?.downReasonFor ? perUser.downReasonFor(auth) : downReason;
      return reason ? { name, namespace, reason, ...(perUser?.downReasonFor && { isPerUser: true as const }) } : [];
    });
  }

  async function update({ mcpServers, apis = {} }: Configuration): Promise<void> {
    if (!isObject(mcpServers)) throw new TypeError("`mcpServers` must be an object of servers by name.");
    if (isClosed) return;
    const events = { report, onChange: publish, advice: accounts };
    const earlier = [...servers.values()];
    const starts: (() => Promise<void>)[] = [];
    function memberFor<Config extends AnyConfig>(
      name: string,
      config: Config,
      create: () => Member<Config>,
    ): Member<AnyConfig> {
      const known = servers.get(name);
      const isKept = known !== undefined && kindOf(known.config) === kindOf(config);
      const member: Member<AnyConfig> = isKept ? known : create();
      starts.push(() => (isKept ? member.reconfigure(config) : member.refresh()));
      return member;
    }
    const members = [
      ...readEntries(mcpServers, report).map(([name, entry]) => {
        const config = { startupTimeout, callTimeout, ...entry };
        return "url" in config && config.accounts
          ? memberFor(name, config, () => new PerUserServer(name, config, { ...options, store }, events))
          : memberFor(name, config, () => new ConfiguredServer(name, config, options, events));
      }),
      ...Object.entries(apis).flatMap(([name, entry]) => {
        const config = { callTimeout, ...entry };
        return createApi ? memberFor(name, config, () => createApi(name, config, events, store)) : [];
      }),
    ];
    servers = new Map(members.map((member) => [member.name, member]));
    const leaving = earlier.filter((member) => servers.get(member.name) !== member);
    for (const member of leaving) member.retire();
    removed = [...removed, ...leaving].filter(({ isOver }) => !isOver);
    if (leaving.length > 0 || members.some((member, at) => member !== earlier[at])) publish();
    await Promise.all(starts.map((start) => start()));
  }

  const oneIsUp = new Promise<void>((resolve) => {
    onChange = () => connection.servers.length > 0 && resolve();
  });
  const waits: Promise<unknown>[] = [update(config)];
  if (patience !== undefined)
    waits.push(Promise.all([oneIsUp, sleep(Math.min(patience, LONGEST_TIMER), null, { ref: false })]));
  try {
    await unlessAborted(Promise.race(waits), signal);
  } catch (error) {
    await connection.close();
    throw error;
  }
  onChange = () => options.onToolsChanged?.(connection.tools);
  return connection;
}

/** An entry that becomes one of another kind needs another member. */
function kindOf(config: AnyConfig): string {
  return ["openapi" in config, "accounts" in config && config.accounts].join();
}
