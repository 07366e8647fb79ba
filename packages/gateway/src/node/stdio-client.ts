import { PassThrough } from "node:stream";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  STDIO_DEFAULT_MAX_BUFFER_SIZE as MAX_LINE_LENGTH,
  type McpServer,
  PARSE_ERROR,
  parseJSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { isObject, parseJson } from "@toolshape/schema-ast/internal";
import type { Gateway } from "../create-gateway.ts";
import { departures } from "../runs/departures.ts";
import { untilAborted } from "../wait.ts";

// Requests that were piped in all at once are still answered, if the servers are quick to start.
const STARTING_MS = 3_000;
// A client that has closed stdin soon kills its server, and by then the upstream servers must have been ended.
const LEAVING_MS = 1_000;

/**
 * The client on this process's stdio. It is read from the start, since its leaving shows only after all that it has
 * sent. The SDK's own transport would round long integers.
 */
export class StdioClient implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onerror?: (error: Error) => void;
  onclose?: () => void;
  private readonly input = process.stdin.pipe(new PassThrough({ encoding: "utf8" }));
  private readonly hasSentAll = new Promise((resolve) => process.stdin.once("end", resolve));
  private readonly left = new AbortController();
  private line = "";
  /** Of the last message, and so of all before it. */
  private wasWritten = Promise.resolve(true);
  /** Aborts once there is nobody to answer. */
  readonly signal: AbortSignal = this.left.signal;

  constructor() {
    void this.hasSentAll
      .then(() => sleep(STARTING_MS, null, { ref: false }))
      .then(() => this.left.abort(new Error("stdin was closed before the servers had started.")));
  }

  /** Answers the client until it leaves, or until `stop` aborts and the gateway has closed. */
  async serve(gateway: Gateway, stop: AbortSignal): Promise<void> {
    const createServer = (): McpServer => {
      const made = gateway.createServer();
      departures.set(made.server, () => this.wasWritten);
      return made;
    };
    const connection = serveStdio(createServer, { transport: this });
    await Promise.race([this.hasSentAll, untilAborted(this.signal), untilAborted(stop)]);
    // One turn reads what was piped in.
    await setImmediate();
    await gateway.close(stop.aborted ? {} : { grace: LEAVING_MS });
    await connection.close();
  }

  async start(): Promise<void> {
    process.stdout.on("error", () => this.close());
    this.input.on("data", (text: string) => {
      const [rest = "", ...lines] = text.split("\n");
      if (this.line.length <= MAX_LINE_LENGTH) this.line += rest;
      for (const next of lines) {
        this.deliver(this.line);
        this.line = next;
      }
    });
    this.input.on("end", () => this.deliver(this.line));
  }

  send(message: JSONRPCMessage): Promise<void> {
    const written = new Promise<void>((resolve, reject) => {
      process.stdout.write(`${JSON.stringify(message)}\n`, (error) => (error ? reject(error) : resolve()));
    });
    this.wasWritten = written.then(
      () => true,
      () => false,
    );
    return written;
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.input.destroy();
    this.left.abort();
    this.onclose?.();
  }

  private deliver(line: string): void {
    if (line.length > MAX_LINE_LENGTH) {
      this.refuse(INVALID_REQUEST, `A message may have at most ${MAX_LINE_LENGTH} characters.`);
      return;
    }
    // Trimming also takes off the byte order mark that PowerShell puts before what it pipes.
    const text = line.trim();
    let json: unknown;
    try {
      if (!text) return;
      json = parseJson(text);
      this.onmessage?.(parseJSONRPCMessage(json));
    } catch {
      if (json === undefined) this.refuse(PARSE_ERROR, "The line is not JSON.");
      else this.refuse(INVALID_REQUEST, "The line is no JSON-RPC message.", isObject(json) && json.method && json.id);
    }
  }

  /** Unanswered, a client would wait for ever. The other calls go on. */
  private refuse(code: number, message: string, id?: unknown): void {
    const isId = typeof id === "string" || typeof id === "number";
    this.send({ jsonrpc: "2.0", id: isId ? id : undefined, error: { code, message } }).catch(() => {});
  }
}
