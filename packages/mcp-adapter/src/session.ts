import { Client, SdkHttpError, SseError, type Transport } from "@modelcontextprotocol/client";
import { shieldToolList } from "./requests.ts";
import { MAX_DELAY_MS, withinGrace } from "./time.ts";
import { HttpTransport } from "./transports/http.ts";
import type { Route } from "./transports/routes.ts";
import { StdioTransport, UndeliveredError } from "./transports/stdio.ts";

const CLIENT_INFO = { name: "toolshape", version: "1.0.0" };

interface SessionEvents {
  onToolsChanged(): void;
  onClosed(): void;
}

/** One connection to a server, from its handshake to its end. */
export class Session {
  readonly client: Client;
  readonly transport: Transport;
  private readonly events: SessionEvents;
  private requestsInFlight = 0;
  private isRetired = false;
  private closing: Promise<void> | undefined;

  constructor(route: Route, events: SessionEvents) {
    this.events = events;
    this.transport = route.createTransport();
    // The client calls a handler that it finds on the transport before its own.
    this.transport.onmessage = shieldToolList;
    this.client = new Client(CLIENT_INFO, { versionNegotiation: { mode: route.negotiation } });
    this.client.setNotificationHandler("notifications/tools/list_changed", events.onToolsChanged);
    this.client.onclose = () => void this.close();
  }

  /** Whether a new request can be sent. */
  get isUsable(): boolean {
    return !this.isRetired && !(this.transport instanceof StdioTransport && this.transport.isClosing);
  }

  /** Has no time limit of its own: `close` ends it. */
  async open(signal: AbortSignal): Promise<void> {
    await this.client.connect(this.transport, { signal, timeout: MAX_DELAY_MS });
    // An SSE session ends with its stream. Left alone, the stream would reopen as a session that had no handshake.
    this.client.onerror = (error) => {
      if (error instanceof SseError) void this.close();
    };
    if (this.client.getProtocolEra() === "modern" && this.client.getServerCapabilities()?.tools?.listChanged) {
      // A proxy that buffers streams never confirms the subscription, and must not hold up the tools.
      await withinGrace(this.subscribeToChanges());
    }
  }

  async use<T>(request: (client: Client) => Promise<T>): Promise<T> {
    this.requestsInFlight++;
    try {
      return await request(this.client);
    } catch (error) {
      if (this.wasNotDelivered(error)) this.isRetired = true;
      throw error;
    } finally {
      this.requestsInFlight--;
      if (this.isRetired) this.retire();
    }
  }

  /** Whether a request failed before the server could act on it, so that a new session may send it again. */
  wasNotDelivered(error: unknown): boolean {
    if (error instanceof UndeliveredError) return true;
    if (!(error instanceof SdkHttpError) || this.transport.sessionId === undefined) return false;
    // The server does not know the session. MCP says 404 for that; many servers say 400.
    return error.status === 404 || (error.status === 400 && /session|not initialized/i.test(error.message));
  }

  close(): Promise<void> {
    this.isRetired = true;
    // Deferred, because a transport may call back into `close` at once.
    this.closing ??= Promise.resolve().then(async () => {
      if (this.transport instanceof HttpTransport) await withinGrace(this.transport.terminateSession());
      await this.transport.close();
      this.events.onClosed();
    });
    return this.closing;
  }

  /** In 2026, changes are sent only on request. Once that stream ends, the next call has to connect again. */
  private async subscribeToChanges(): Promise<void> {
    const subscription = await this.client.listen({ toolsListChanged: true });
    void subscription.closed.then(() => this.retire());
  }

  /** Takes no more requests, and closes after those in flight. */
  private retire(): void {
    this.isRetired = true;
    if (this.requestsInFlight === 0) void this.close();
  }
}
