import { setTimeout as sleep } from "node:timers/promises";
import { SdkError, SdkErrorCode } from "@modelcontextprotocol/client";
import { type McpToolDefinition, type ToolContext, ToolError } from "@toolshape/schema-ast";
import type { McpServerConfig } from "./config/server-config.ts";
import { messageOf, serverLabel } from "./diagnostics.ts";
import { describeFailure } from "./failure.ts";
import { callTool, listDefinitions, type Result } from "./requests.ts";
import { Session } from "./session.ts";
import { MAX_DELAY_MS, unlessAborted } from "./time.ts";
import { type Routes, routesTo } from "./transports/routes.ts";

const DEFAULT_STARTUP_TIMEOUT_MS = 30_000;
/** Between two readings of the tool list, so that a server which never stops announcing changes costs little. */
const RELIST_PAUSE_MS = 100;

export interface Listing {
  /** What the server calls itself. */
  serverName?: string;
  instructions?: string;
  /** The entries of `tools/list` exactly as they were sent, so some may be malformed. */
  definitions: McpToolDefinition[];
}

interface UpstreamEvents {
  /** Called after every reading of the tool list, changed or not. */
  onListing(listing: Listing): void;
  onRelistFailed(reason: string): void;
}

/** One configured server over its whole life: started, watched for changes, and started again when it has gone. */
export class Upstream {
  private readonly label: string;
  private readonly config: McpServerConfig;
  private readonly events: UpstreamEvents;
  private readonly lifetime = new AbortController();
  /** The current session, and earlier ones that have not finished closing. */
  private readonly sessions = new Set<Session>();
  private current: Session | undefined;
  private starting: Promise<Session> | undefined;
  private isListStale = false;
  private isRelisting = false;

  constructor(name: string, config: McpServerConfig, events: UpstreamEvents) {
    this.label = serverLabel(name);
    this.config = config;
    this.events = events;
  }

  /** The session to use, opened if there is none. It rejects with the reason, as the end of a sentence. */
  async start(): Promise<Session> {
    if (this.current?.isUsable) return this.current;
    this.starting ??= this.openSession().finally(() => {
      this.starting = undefined;
    });
    return this.starting;
  }

  async call(definition: McpToolDefinition, args: unknown, context: ToolContext, mayResend = true): Promise<Result> {
    const { signal } = context;
    signal?.throwIfAborted();
    const session = await unlessAborted(this.start(), signal).catch((error) => {
      throw this.callError(signal, `could not be started again: ${messageOf(error)}`);
    });
    try {
      return await session.use((client) => callTool(client, definition, args, context, this.config.callTimeout));
    } catch (error) {
      if (mayResend && session.wasNotDelivered(error)) return this.call(definition, args, context, false);
      if (error instanceof ToolError) throw error;
      const call = `the call of ${JSON.stringify(definition.name)}`;
      if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
        throw this.callError(signal, `did not answer ${call} in time, so it was cancelled.`);
      }
      const reason = describeFailure(error, this.config, session.transport);
      throw this.callError(signal, `failed during ${call}, which was not repeated: ${reason}`);
    }
  }

  async close(): Promise<void> {
    this.lifetime.abort();
    await Promise.all([...this.sessions].map((session) => session.close()));
  }

  private callError(signal: AbortSignal | undefined, problem: string): unknown {
    if (signal?.aborted) return signal.reason;
    return new ToolError(`${this.label} ${this.lifetime.signal.aborted ? "has been closed." : problem}`);
  }

  private async openSession(): Promise<Session> {
    const { startupTimeout = DEFAULT_STARTUP_TIMEOUT_MS } = this.config;
    const deadline = new AbortController();
    const giveUp = (): void => deadline.abort(new Error(`it was not ready within ${startupTimeout / 1000} s`));
    const timer = setTimeout(giveUp, Math.min(startupTimeout, MAX_DELAY_MS));
    try {
      return await this.tryRoutes(routesTo(this.config), AbortSignal.any([deadline.signal, this.lifetime.signal]));
    } finally {
      clearTimeout(timer);
    }
  }

  private async tryRoutes([route, ...others]: Routes, signal: AbortSignal): Promise<Session> {
    this.lifetime.signal.throwIfAborted();
    const session: Session = new Session(route, {
      onToolsChanged: () => void this.relist(),
      onClosed: () => this.sessions.delete(session),
    });
    this.sessions.add(session);
    try {
      await unlessAborted(session.open(signal), signal);
      await this.readList(session, signal);
    } catch (thrown) {
      const error = signal.aborted ? signal.reason : thrown;
      await session.close();
      const failure = new Error(describeFailure(error, this.config, session.transport));
      const hadHandshake = session.client.getServerCapabilities() !== undefined;
      const next = hadHandshake ? -1 : others.findIndex((other) => other.mends?.(error));
      if (next === -1) throw failure;
      // The later routes are guesses, so the first failure says the most.
      return this.tryRoutes(others.slice(next) as Routes, signal).catch(() => Promise.reject(failure));
    }
    this.current = session;
    if (this.isListStale) void this.relist();
    return session;
  }

  private async readList(session: Session, signal?: AbortSignal): Promise<void> {
    this.isListStale = false;
    const options = signal ? { signal, timeout: MAX_DELAY_MS } : {};
    const definitions = await session.use((client) => listDefinitions(client, options));
    this.events.onListing({
      serverName: session.client.getServerVersion()?.name,
      instructions: session.client.getInstructions(),
      definitions: definitions as McpToolDefinition[],
    });
  }

  /** One reading at a time, so that an older list never replaces a newer one. */
  private async relist(): Promise<void> {
    this.isListStale = true;
    if (this.isRelisting) return;
    this.isRelisting = true;
    while (this.isListStale && this.current?.isUsable) {
      const session = this.current;
      await this.readList(session).catch((error) => {
        if (session.isUsable) this.events.onRelistFailed(describeFailure(error, this.config, session.transport));
      });
      if (this.isListStale) await sleep(RELIST_PAUSE_MS, undefined, { ref: false });
    }
    this.isRelisting = false;
  }
}
