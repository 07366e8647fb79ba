import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { RequestOptions } from "@modelcontextprotocol/client";
import type { ListRoots } from "../calls/call.ts";
import { isModern } from "../calls/call-tool.ts";
import { readList, type WholeList } from "../calls/lists.ts";
import type { McpServerConfig } from "../config/server-config.ts";
import { describeFailure } from "../describe-failure.ts";
import type { Lapse } from "../options.ts";
import type { Credentials } from "../transports/remote.ts";
import type { Route } from "../transports/routes.ts";
import { Backoff } from "./backoff.ts";
import { openSession, StartError } from "./open-session.ts";
import { Session } from "./session.ts";

/** Between two readings of the tool list, so that a server which never stops announcing changes costs little. */
const RELIST_PAUSE_MS = 100;
const RELIST_TIMEOUT_MS = 30_000;
/** So that a server joins soon after its user has signed in. */
const SIGN_IN_POLL_MS = 4000;
/** A list counts as fresh for this long, whatever its `ttlMs`. */
const LEAST_TTL_MS = 1000;

interface UpstreamHooks {
  /** Called after every reading of the tool list, changed or not. */
  onList(list: WholeList, session: Session): void;
  onOtherListChanged(kind: "resources" | "prompts"): void;
  onRelistFailed(reason: string): void;
  onStartFailed(error: StartError): void;
  onLapse: ((lapse: Lapse) => void) | undefined;
  credentials: Credentials;
  /** Gives an equal list that is already in memory, or this one. */
  shareList?(entries: unknown[]): unknown[];
  listRoots: ListRoots | undefined;
}

/** Keeps one server connected and its tool list fresh: started, watched for changes, and started again when it has gone. */
export class Upstream {
  private readonly config: McpServerConfig;
  private readonly hooks: UpstreamHooks;
  private readonly lifetime = new AbortController();
  /** The current session, and earlier ones that have not finished closing. */
  private readonly sessions = new Set<Session>();
  private readonly backoff = new Backoff(() => void this.refresh());
  private current: Session | undefined;
  private starting: Promise<Session> | undefined;
  private relisting: Promise<void> | undefined;
  private entries: unknown[] | undefined;
  private isListStale = false;
  private listExpiresAt = Number.POSITIVE_INFINITY;

  constructor(config: McpServerConfig, hooks: UpstreamHooks) {
    this.config = config;
    this.hooks = hooks;
  }

  /** Whether all its sessions have closed, and it will open no more. */
  get isOver(): boolean {
    return this.lifetime.signal.aborted && this.sessions.size === 0;
  }

  /** The session to use, unless one has to be checked or opened first. */
  readySession(): Session | undefined {
    if (!this.current?.isUsable || this.current.isInDoubt) return undefined;
    if (Date.now() > this.listExpiresAt && !this.relisting) void this.relist();
    return this.current;
  }

  /** The session to use, opened if there is none. It rejects with a `StartError`. */
  async session(): Promise<Session> {
    await this.current?.checkLife();
    if (this.current?.isUsable) return this.current;
    this.starting ??= this.start().finally(() => {
      this.starting = undefined;
    });
    return this.starting;
  }

  /** Connects if need be, and reads the tool list. Failures go to the hooks. */
  async refresh(): Promise<void> {
    const earlier = this.current;
    // An attempt that is under way may yet fail for a cause that has since been mended.
    await this.starting?.catch(() => {});
    const session = await this.session().catch(() => undefined);
    if (session && session === earlier) await (this.relisting ?? this.relist());
  }

  /** One reading at a time, so that an older list never replaces a newer one. */
  relist(): Promise<void> {
    this.isListStale = true;
    this.relisting ??= this.readWhileStale().finally(() => {
      this.relisting = undefined;
      if (this.isListStale && this.current?.isUsable) void this.relist();
    });
    return this.relisting;
  }

  /** In 2026 a server asks for the roots with each call that needs them. */
  notifyRootsChanged(): void {
    for (const { client } of this.sessions) if (!isModern(client)) client.sendRootsListChanged().catch(() => {});
  }

  /** Opens no more sessions, and lets the calls in flight finish. */
  retire(): void {
    this.lifetime.abort();
    this.backoff.cancel();
    this.current?.retire();
  }

  async close(): Promise<void> {
    this.retire();
    await Promise.all([...this.sessions].map((session) => session.close()));
    await this.hooks.credentials.settled?.();
  }

  private async start(): Promise<Session> {
    const { config, hooks, lifetime } = this;
    try {
      this.current = await openSession({
        config,
        credentials: hooks.credentials,
        signal: lifetime.signal,
        createSession: (route) => this.createSession(route),
        prepare: (session, signal) => this.readTools(session, { signal }),
      });
    } catch (thrown) {
      const error = thrown instanceof StartError ? thrown : new StartError(thrown, config);
      this.backoff.cancel();
      if (error.needsSignIn) this.backoff.shortenTo(SIGN_IN_POLL_MS);
      this.tryLater(error.retryAfter);
      if (!lifetime.signal.aborted) hooks.onStartFailed(error);
      throw error;
    }
    if (lifetime.signal.aborted) this.current.retire();
    else if (this.isListStale) void this.relist();
    return this.current;
  }

  private createSession(route: Route): Session {
    const session: Session = new Session(route, {
      listRoots: this.hooks.listRoots,
      onListChanged: (kind) => (kind === "tools" ? void this.relist() : this.hooks.onOtherListChanged(kind)),
      onStreamLost: () => this.tryLater(),
      onLapse: this.hooks.onLapse,
      onClosed: () => this.sessions.delete(session),
    });
    this.sessions.add(session);
    return session;
  }

  private async readWhileStale(): Promise<void> {
    while (this.isListStale && this.current?.isUsable) {
      const session = this.current;
      await this.readTools(session, { timeout: RELIST_TIMEOUT_MS }).catch((error) => {
        if (session.isUsable) this.hooks.onRelistFailed(describeFailure(error, this.config, session.transport));
        this.tryLater();
      });
      if (this.isListStale) await sleep(RELIST_PAUSE_MS, undefined, { ref: false });
    }
  }

  private async readTools(session: Session, options: RequestOptions): Promise<void> {
    await session.subscribeToChanges();
    this.isListStale = false;
    this.listExpiresAt = Number.POSITIVE_INFINITY;
    const list = await session.use((client) => readList(client, "tools", options));
    if (this.lifetime.signal.aborted) return;
    if (!isDeepStrictEqual(list.entries, this.entries)) this.backoff.shortenTo(0);
    list.entries = this.hooks.shareList?.(list.entries) ?? list.entries;
    this.entries = list.entries;
    // Zero is what the SDK sends by default, also for a server that announces each change.
    const announcesChanges = session.client.getServerCapabilities()?.tools?.listChanged;
    if (list.ttlMs !== undefined && (list.ttlMs > 0 || !announcesChanges)) {
      this.listExpiresAt = Date.now() + Math.max(list.ttlMs, LEAST_TTL_MS);
      this.tryLater(list.ttlMs);
    }
    this.hooks.onList(list, session);
  }

  private tryLater(atLeastMs?: number): void {
    if (!this.lifetime.signal.aborted) this.backoff.schedule(atLeastMs);
  }
}
