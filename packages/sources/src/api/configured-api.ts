import { isDeepStrictEqual } from "node:util";
import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import {
  Backoff,
  type Member,
  type MemberEvents,
  type PerUser,
  StoredAccounts,
  serverError,
  withoutRestrictions,
} from "@toolshape/mcp-adapter/internal";
import { assertStillAllowed } from "@toolshape/policy";
import { Offer } from "@toolshape/policy/internal";
import { type Diagnostic, type Tool, type ToolAuth, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { LONGEST_TIMER, messageOf, unlessAborted } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { WatchedFiles } from "../files/watched-files.ts";
import { CallLimits } from "./limit-calls.ts";
import { assertSameOperation, withFormerNames } from "./reloaded-operations.ts";
import { sendingOwnKeys, withOwnKey } from "./user-keys.ts";

/** A document may refer to thousands of files. Past the first, they are looked at less often. */
const MANY_FILES = { count: 100, pollMs: 5000 };

export interface ApiOptions {
  /** `false` reads the files once. By default, a saved change holds within a second. */
  follow?: boolean;
  /** What an API's tools are named after, unless its entry says. */
  toolNames?: OpenApiConfig["toolNames"];
  /** `false` declares no result types for an API, which makes its list much smaller. */
  outputSchemas?: boolean;
  namespaces?: boolean;
}

/** An `openapi` entry. One whose document cannot be read is tried again, as a server is. */
export class ConfiguredApi implements Member<OpenApiConfig> {
  readonly name: string;
  readonly namespace: string | undefined;
  config: OpenApiConfig;
  tools: Tool[] = [];
  excluded: string[] = [];
  info: Member<OpenApiConfig>["info"];
  downReason: string | undefined;
  /** Its calls are requests of their own, with nothing to close. */
  isOver = false;

  private readonly label: string;
  private readonly options: ApiOptions & { store: Store };
  private readonly events: MemberEvents;
  private readonly backoff = new Backoff(() => void this.refresh());
  private readonly limits = new CallLimits();
  /** All that the document has, and what the entry offers of it. */
  private operations: Tool[] | undefined;
  private offer: Offer | undefined;
  private loading: { done: Promise<void>; stop: AbortController } | undefined;
  private files: WatchedFiles | undefined;
  /** Why some of the document's other files are not in `operations`. */
  private gaps = new Set<string>();
  /** Every name that each operation has had, by its method and path. */
  private readonly names = new Map<string, string[]>();
  private hasReportedOutage = false;

  constructor(name: string, config: OpenApiConfig, options: ConfiguredApi["options"], events: MemberEvents) {
    this.name = name;
    this.namespace = options.namespaces === false ? undefined : name;
    this.label = `The API ${JSON.stringify(name)}`;
    this.config = config;
    this.options = options;
    this.events = events;
    this.downReason = `${this.label} is still loading.`;
  }

  /** Its document is the same for all, so only a call needs the caller's key. */
  get perUser(): PerUser | undefined {
    return this.config.accounts && { accounts: new StoredAccounts(this.options.store, this.config) };
  }

  async refresh(): Promise<void> {
    if (this.operations || this.isOver) return;
    if (!this.loading) this.startLoading();
    // A save starts it anew.
    while (this.loading) await this.loading.done;
  }

  async reconfigure(config: OpenApiConfig): Promise<void> {
    if (isDeepStrictEqual(config, this.config)) return;
    const isSameApi = isDeepStrictEqual(withoutRestrictions(config), withoutRestrictions(this.config));
    this.config = config;
    if (!isSameApi) {
      // Its operations still lead to the old address, with the old headers.
      this.leaveDocument();
      this.operations = undefined;
      this.info = undefined;
      this.downReason = `${this.label} is still loading.`;
      this.hasReportedOutage = false;
    }
    this.offerTools();
    if (!isSameApi) await this.refresh();
  }

  retire(): void {
    this.isOver = true;
    this.leaveDocument();
  }

  async close(): Promise<void> {
    this.retire();
  }

  private startLoading(): void {
    this.stopLoading();
    if (this.options.follow !== false) this.files ??= new WatchedFiles(() => this.startLoading());
    const stop = new AbortController();
    this.loading = { stop, done: this.load(stop.signal) };
  }

  private leaveDocument(): void {
    this.stopLoading();
    this.files?.stop();
    this.files = undefined;
  }

  private stopLoading(): void {
    this.backoff.cancel();
    this.loading?.stop.abort();
    this.loading = undefined;
  }

  private async load(stopped: AbortSignal): Promise<void> {
    const { name, namespace, config, options, events, files } = this;
    const accounts = this.perUser?.accounts;
    const limit = config.startupTimeout
      ? [AbortSignal.timeout(Math.min(Math.ceil(config.startupTimeout), LONGEST_TIMER))]
      : [];
    const [paths, gaps] = [new Set<string>(), new Set<string>()];
    const broken = new AbortController();
    const onDiagnostic = (diagnostic: Diagnostic): void => {
      const { code, message } = diagnostic;
      if (code === "unreadable_file") gaps.add(message);
      // To go on without a file would drop its operations, and the checks of its schemas.
      if (this.operations && gaps.has(message) && !this.gaps.has(message)) broken.abort(new Error(message));
      else events.report(diagnostic);
    };
    try {
      const { loadApi } = await import("./load-api.ts");
      const { tools, definitions } = await loadApi(
        { toolNames: options.toolNames, outputSchemas: options.outputSchemas, ...config },
        {
          namespace,
          signal: AbortSignal.any([stopped, broken.signal, ...limit]),
          sending: accounts && sendingOwnKeys(accounts, config.headers),
          onFile: (path) => files?.add(path, paths.add(path).size > MANY_FILES.count ? MANY_FILES.pollMs : undefined),
          onDiagnostic,
        },
      );
      if (stopped.aborted) return;
      const describeLack = (auth?: ToolAuth): string => events.advice.describeLack(name, auth);
      const named = withFormerNames(tools, this.names);
      this.operations = accounts ? named.map((tool) => withOwnKey(tool, accounts, describeLack)) : named;
      this.gaps = gaps;
      files?.keepOnly(paths);
      this.info = { name, namespace, definitions };
      this.downReason = undefined;
    } catch (error) {
      if (stopped.aborted) return;
      this.fail(messageOf(error));
    }
    this.loading = undefined;
    this.offerTools();
  }

  private fail(problem: string): void {
    if (this.operations) {
      this.report("warning", "unreadable_file", `stays as it was: ${problem}`);
      return;
    }
    if (!this.hasReportedOutage) this.report("error", "server_failed", `was not loaded: ${problem}`);
    this.hasReportedOutage = true;
    this.downReason = `${this.label} is down: its document could not be read.`;
    this.backoff.schedule();
  }

  private offerTools(): void {
    const offer = this.operations && new Offer(this.operations, this.config, this.name);
    for (const problem of offer?.problems ?? []) this.report("warning", "unmatched_pattern", problem);
    this.offer = offer;
    this.excluded = offer?.excluded ?? [];
    this.tools = (offer?.tools ?? []).map((tool) => ({
      ...tool,
      timeout: this.config.callTimeout,
      execute: (args, context = {}) =>
        this.limits.run(this.config, () => this.presentForm(tool, args, context), args, context),
    }));
    this.events.onChange();
  }

  /** A script keeps the tools that it started with, and the entry may have changed since. */
  private async presentForm(held: Tool, args: unknown, { signal }: ToolContext): Promise<Tool> {
    // A new token makes it load again, which must not fail a script half way.
    await unlessAborted(this.refresh(), signal).catch(() => {});
    if (this.isOver) throw new ToolError(`${this.label} has been closed.`, { effect: "none" });
    if (this.downReason) throw new ToolError(this.downReason, { effect: "none" });
    const now = this.offer?.find(held.name);
    assertStillAllowed(this.label, held, now);
    await assertSameOperation(this.label, held, now as Tool, args);
    return now as Tool;
  }

  private report(severity: "error" | "warning", code: string, problem: string): void {
    this.events.report({ ...serverError(this.name, code, problem), severity, message: `${this.label} ${problem}` });
  }
}
