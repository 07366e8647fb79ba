import { isDeepStrictEqual } from "node:util";
import { Offer } from "@toolshape/policy/internal";
import type { McpToolDefinition, Tool, ToolContext } from "@toolshape/schema-ast";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import type { ListRoots } from "../calls/call.ts";
import { type ListedTool, usesParamHeaders } from "../calls/call-tool.ts";
import { CIRCULAR_PAGES, type WholeList } from "../calls/lists.ts";
import { withoutRestrictions } from "../config/restrictions.ts";
import { rememberSecretsOf } from "../config/secrets.ts";
import type { McpServerConfig } from "../config/server-config.ts";
import { serverError, serverLabel, serverPath, serverWarning } from "../diagnostics.ts";
import { createAuthorizer } from "../oauth/authorizer.ts";
import type { ConnectOptions } from "../options.ts";
import { toTools } from "../tools.ts";
import { withHelperHeaders } from "../transports/headers-helper.ts";
import type { Credentials } from "../transports/remote.ts";
import type { Member, MemberEvents } from "./member.ts";
import type { StartError } from "./open-session.ts";
import { resourceTools } from "./resource-tools.ts";
import { type McpPrompts, type McpResources, promptsOf, resourcesOf } from "./resources.ts";
import { rootsFor } from "./roots.ts";
import { type CallTarget, ServerCalls } from "./server-calls.ts";
import type { Session } from "./session.ts";
import { Upstream } from "./upstream.ts";

export interface McpServerInfo {
  /** The server's key in the configuration. */
  name: string;
  /** The namespace of its tools. */
  namespace?: string;
  /** What the server calls itself. */
  serverName?: string;
  instructions?: string;
  /** The entries of `tools/list` exactly as they were sent, so some may be malformed. */
  definitions: McpToolDefinition[];
  /** The names among them that the server's entry leaves out. */
  excluded: string[];
  /** Absent if the server has none. */
  resources?: McpResources;
  prompts?: McpPrompts;
}

/** What differs for the connection of one user among many. */
interface OfUser {
  credentials: Credentials;
  shareList(entries: unknown[]): unknown[];
}

type Events = Pick<MemberEvents, "report" | "onChange">;

/** An MCP server of the configuration, and what it offers. */
export class ConfiguredServer implements Member<McpServerConfig>, CallTarget {
  readonly name: string;
  readonly namespace: string | undefined;
  readonly label: string;
  readonly listRoots: ListRoots | undefined;
  config: McpServerConfig;
  upstream: Upstream;
  isClosed = false;
  info: Member<McpServerConfig>["info"];
  tools: Tool[] = [];
  excluded: string[] = [];
  downReason: string | undefined;

  private readonly options: ConnectOptions;
  private readonly events: Events;
  private readonly ofUser: OfUser | undefined;
  private readonly calls = new ServerCalls(this);
  private readonly changes = new EventTarget();
  private readonly resources = resourcesOf(this.calls.read, this.changes);
  private readonly prompts = promptsOf(this.calls.read, this.changes);
  /** The upstreams of its earlier configurations, which may still be finishing calls. */
  private retired: Upstream[] = [];
  private listed = new Map<string, ListedTool>();
  private offer: Offer | undefined;
  private usesParamHeaders = false;
  private hasReportedOutage = false;

  constructor(name: string, config: McpServerConfig, options: ConnectOptions, events: Events, ofUser?: OfUser) {
    this.name = name;
    this.namespace = options.namespaces === false ? undefined : name;
    this.label = serverLabel(name);
    this.config = config;
    this.options = options;
    this.events = events;
    this.ofUser = ofUser;
    const { roots } = options;
    this.listRoots = roots && (async () => rootsFor(this.config, await roots()));
    this.upstream = this.createUpstream();
    this.downReason = `${this.label} is still starting.`;
  }

  get isOver(): boolean {
    return [this.upstream, ...this.retired].every(({ isOver }) => isOver);
  }

  refresh(): Promise<void> {
    return this.upstream.refresh();
  }

  notifyRootsChanged(): void {
    this.upstream.notifyRootsChanged();
  }

  findTool(name: string): ListedTool | undefined {
    return this.listed.get(name);
  }

  report(code: string, problem: string): void {
    this.events.report(serverError(this.name, code, problem));
  }

  async reconfigure(config: McpServerConfig): Promise<void> {
    if (isDeepStrictEqual(config, this.config)) return;
    const isSameServer = isDeepStrictEqual(withoutRestrictions(config), withoutRestrictions(this.config));
    this.config = config;
    this.offerTools();
    if (isSameServer) return;
    this.upstream.retire();
    this.retired = [...this.retired, this.upstream].filter(({ isOver }) => !isOver);
    this.upstream = this.createUpstream();
    this.hasReportedOutage = false;
    await this.upstream.refresh();
  }

  retire(): void {
    this.isClosed = true;
    this.upstream.retire();
  }

  async close(): Promise<void> {
    this.retire();
    await Promise.all([this.upstream, ...this.retired].map((upstream) => upstream.close()));
  }

  private createUpstream(): Upstream {
    const { name, config, options } = this;
    rememberSecretsOf(config);
    return new Upstream(config, {
      listRoots: this.listRoots,
      credentials: this.ofUser?.credentials ?? credentialsFor(name, config, options),
      shareList: this.ofUser?.shareList,
      onList: (list, session) => this.onList(list, session),
      onOtherListChanged: (kind) => this.changes.dispatchEvent(new Event(kind)),
      onStartFailed: (error) => this.onStartFailed(error),
      onLapse: options.onLapse && ((lapse) => options.onLapse?.(lapse, name)),
      onRelistFailed: (reason) =>
        this.warn("list_failed", `keeps its earlier tools, since its changed list could not be read: ${reason}`),
    });
  }

  private onList({ entries, mayBeIncomplete }: WholeList, { client }: Session): void {
    const { resources, prompts } = client.getServerCapabilities() ?? {};
    const info = {
      name: this.name,
      namespace: this.namespace,
      serverName: client.getServerVersion()?.name,
      instructions: maskSecrets(client.getInstructions()),
      definitions: maskSecrets(entries) as McpToolDefinition[],
      ...(resources && { resources: this.resources }),
      ...(prompts && { prompts: this.prompts }),
    };
    if (mayBeIncomplete) this.warn("list_incomplete", `${CIRCULAR_PAGES}.`);
    if (this.downReason === undefined && isDeepStrictEqual(info, this.info)) return;
    this.info = info;
    this.usesParamHeaders = usesParamHeaders(client);
    this.downReason = undefined;
    this.hasReportedOutage = false;
    this.offerTools();
  }

  private onStartFailed({ message, stderr, needsSignIn }: StartError): void {
    const code = needsSignIn ? "sign_in_required" : "server_failed";
    // Once for each outage, since stderr may differ at every attempt.
    if (!this.hasReportedOutage) this.report(code, `did not start: ${message}${stderr}`);
    this.hasReportedOutage = true;
    const reason = `${this.label} is down: ${message}`;
    if (reason === this.downReason) return;
    this.downReason = reason;
    this.events.onChange();
  }

  private offerTools(): void {
    const { name, namespace, info, options } = this;
    if (!info) return;
    const assertAllowed = (toolName: string): void => this.offer?.assertAllows(toolName, offer, this.label);
    const { tools, listed } = toTools(info.definitions, {
      namespace,
      instructions: info.instructions,
      timeout: this.config.callTimeout,
      usesParamHeaders: this.usesParamHeaders,
      path: `${serverPath(name)}.tools`,
      report: this.events.report,
      // With the entry's `readOnlyTools`, which need not take turns.
      call: (tool, args, context) =>
        this.calls.callTool({ ...tool, annotations: offer.find(tool.name)?.annotations }, args, context, () =>
          assertAllowed(tool.name),
        ),
    });
    const readers = info.resources ? resourceTools(info.resources, namespace) : [];
    const added = readers
      .filter((tool) => !listed.has(tool.name))
      .map((tool) => ({
        ...tool,
        execute: async (args: unknown, context?: ToolContext) => {
          assertAllowed(tool.name);
          return tool.execute(args, context);
        },
      }));
    const known = [...listed.keys(), ...added.map((tool) => tool.name)].map((toolName) => ({ name: toolName }));
    const offer: Offer = new Offer(options.resourceTools ? [...tools, ...added] : tools, this.config, name, known);
    for (const problem of offer.problems) this.warn("unmatched_pattern", problem);
    this.listed = listed;
    this.offer = offer;
    this.tools = offer.tools;
    this.excluded = offer.excluded;
    this.events.onChange();
  }

  private warn(code: string, problem: string): void {
    this.events.report(serverWarning(this.name, code, problem));
  }
}

function credentialsFor(name: string, config: McpServerConfig, options: ConnectOptions): Credentials {
  if (!("url" in config)) return {};
  const authProvider = options.authProvider?.(name, config);
  const credentials: Credentials = authProvider ? { authProvider } : createAuthorizer(name, config, options);
  const { headersHelper, url } = config;
  if (!headersHelper) return credentials;
  return { ...credentials, fetch: withHelperHeaders(headersHelper, { name, url }, credentials.fetch ?? fetch) };
}
