import { PassThrough } from "node:stream";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { aborted } from "node:util";
import type { McpServerFactory } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";

// Requests that were piped in all at once are still answered, if the servers are quick to start.
const GRACE_MS = 3_000;

/** The client on stdio. It is read from the start, since its leaving shows only after all that it has sent. */
export class StdioClient extends StdioServerTransport {
  private readonly hasSentAll = new Promise((resolve) => process.stdin.once("end", resolve));
  private readonly left = new AbortController();
  /** Aborts once there is nobody to answer. */
  readonly signal: AbortSignal = this.left.signal;

  constructor() {
    super(process.stdin.pipe(new PassThrough(), { end: false }));
    void this.hasSentAll
      .then(() => sleep(GRACE_MS, null, { ref: false }))
      .then(() => this.left.abort(new Error("stdin was closed before the servers had started.")));
  }

  /** Answers the client until it leaves, or `stop` aborts. */
  async serve(factory: McpServerFactory, stop: AbortSignal): Promise<void> {
    const connection = serveStdio(factory, { transport: this });
    await Promise.race([this.hasSentAll, aborted(this.signal, this), aborted(stop, this)]);
    // One turn answers whatever waits for nothing, such as a piped-in `tools/list`.
    await setImmediate();
    await connection.close();
  }

  /** The SDK also calls this, when stdout breaks or a message is too large. */
  override close(): Promise<void> {
    process.stdin.destroy();
    this.left.abort();
    return super.close();
  }
}
