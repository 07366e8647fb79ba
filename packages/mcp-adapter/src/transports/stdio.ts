import { once } from "node:events";
import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { redactSecrets } from "../config/secrets.ts";
import type { StdioServerConfig } from "../config/server-config.ts";
import { ProcessTree } from "./process-tree.ts";

const MAX_MESSAGE_MIB = 256;
const STDERR_KEPT_CHARACTERS = 16_000;
const STDERR_SHOWN = { lines: 20, characters: 2000 };

/** The SDK's own stdio transport ends only the first process of a tree, and cannot say why a server went. */
export class StdioTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the connection ended, unless the host ended it. */
  endReason: string | undefined;

  private readonly config: StdioServerConfig;
  private readonly buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_MIB * 2 ** 20 });
  private tree: ProcessTree | undefined;
  private stderr = "";
  private closing: Promise<void> | undefined;

  constructor(config: StdioServerConfig) {
    this.config = config;
  }

  get isClosing(): boolean {
    return this.closing !== undefined;
  }

  /** The last lines that the server wrote to stderr. */
  get stderrTail(): string {
    // Secrets go before the cut, which could leave half of one.
    const lines = redactSecrets(stripVTControlCharacters(this.stderr), this.config).trim().split(/\r?\n/);
    return lines.slice(-STDERR_SHOWN.lines).join("\n").slice(-STDERR_SHOWN.characters);
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.config;
    if (this.isClosing) throw new Error("the connection was closed");
    // `spawn` would blame the command.
    if (cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${cwd}`);
    this.tree = new ProcessTree(command, args, { cwd, env: { ...getDefaultEnvironment(), ...env } });
    const { root } = this.tree;
    root.on("error", ({ code }: NodeJS.ErrnoException) => {
      const problem = code === "ENOENT" ? "was not found" : `cannot be run (${code})`;
      this.endBecause(`the command ${JSON.stringify(command)} ${problem}`);
    });
    root.on("exit", (code, signal) =>
      this.endBecause(signal ? `it was ended by ${signal}` : `it exited with code ${code}`),
    );
    // A broken pipe means that the server is going, and its exit says more.
    root.stdin.on("error", () => {});
    root.stdout.on("data", (chunk: Buffer) => this.read(chunk));
    root.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_KEPT_CHARACTERS);
    });
    await once(root, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.tree?.root.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.closing ??= Promise.resolve(this.tree?.end()).then(() => this.onclose?.());
    return this.closing;
  }

  private endBecause(reason: string): void {
    if (this.isClosing) return;
    this.endReason = reason;
    void this.close();
  }

  private read(chunk: Buffer): void {
    try {
      this.buffer.append(chunk);
    } catch {
      this.endBecause(`it sent a message of more than ${MAX_MESSAGE_MIB} MiB`);
    }
    for (;;) {
      try {
        const message = this.buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch (error) {
        // Servers log to stdout by mistake. The line is spent, and the next may be a message.
        this.onerror?.(error as Error);
      }
    }
  }
}
