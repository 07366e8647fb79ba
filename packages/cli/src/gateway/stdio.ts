import { PassThrough } from "node:stream";
import { aborted } from "node:util";
import type { McpServerFactory } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";

// Requests that were piped in all at once are still answered, if the servers are quick.
const GRACE_MS = 3_000;

/** The client on stdio. It is read from the start, since its leaving shows only after all that it has sent. */
export class StdioClient extends StdioServerTransport {
  private readonly left = new AbortController();
  /** Aborts once there is nobody to answer. */
  readonly signal: AbortSignal = this.left.signal;

  constructor() {
    super(process.stdin.pipe(new PassThrough()));
    process.stdin.once("end", () => {
      setTimeout(
        () => this.left.abort(new Error("stdin was closed before the servers had started.")),
        GRACE_MS,
      ).unref();
    });
  }

  /** Answers the client until it leaves, or `stop` aborts. */
  async serve(factory: McpServerFactory, stop: AbortSignal): Promise<void> {
    const connection = serveStdio(factory, { transport: this });
    await aborted(AbortSignal.any([this.signal, stop]), this);
    await connection.close();
  }

  /** The SDK also calls this, when stdin ends, stdout breaks or a message is too large. */
  override close(): Promise<void> {
    process.stdin.destroy();
    this.left.abort();
    return super.close();
  }
}
