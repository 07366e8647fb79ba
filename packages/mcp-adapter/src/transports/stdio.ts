import { once } from "node:events";
import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { JSONRPCMessage, Transport, TransportSendOptions } from "@modelcontextprotocol/client";
import { stringifyJson } from "@toolshape/schema-ast";
import { maskFailure } from "@toolshape/schema-ast/internal";
import type { StdioServerConfig } from "../config/server-config.ts";
import { UndeliveredError } from "../failure.ts";
import { serverEnvironment } from "./environment.ts";
import { MessageReader } from "./message-reader.ts";
import { OutputSplitter } from "./output-splitter.ts";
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
  readonly reader = new MessageReader();

  private readonly config: StdioServerConfig;
  private readonly output = new OutputSplitter();
  private tree: ProcessTree | undefined;
  private stderr = "";
  /** The server let go of a pipe before the host did. */
  private hasHungUp = false;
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
    const lines = maskFailure(stripVTControlCharacters(this.stderr)).trim().split(/\r?\n/);
    return lines.slice(-STDERR_SHOWN.lines).join("\n").slice(-STDERR_SHOWN.characters);
  }

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.config;
    if (this.isClosing) throw new Error("the connection was closed");
    // `spawn` would blame the command.
    if (cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${cwd}`);
    this.tree = new ProcessTree(command, args, { cwd, env: serverEnvironment(env) });
    const { root } = this.tree;
    root.on("error", ({ code }: NodeJS.ErrnoException) => {
      const problem = code === "ENOENT" ? "was not found" : `cannot be run (${code})`;
      // What follows a flag or an equals sign, in a command line given as the command, may be a secret.
      this.endBecause(`the command ${JSON.stringify(command.replace(/(=| -).*/s, "$1…"))} ${problem}`);
    });
    root.on("exit", (code, signal) =>
      this.endBecause(signal ? `it was ended by ${signal}` : `it exited with code ${code}`),
    );
    root.stdin.on("error", () => this.onHangUp());
    root.stdout.on("end", () => this.onHangUp());
    root.stdout.on("data", (chunk: Buffer) => this.read(chunk));
    root.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_KEPT_CHARACTERS);
    });
    await once(root, "spawn");
  }

  send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    this.reader.noteSent(message, options?.relatedRequestId);
    return new Promise((resolve, reject) => {
      const { stdin } = (this.tree as ProcessTree).root;
      // Queued messages are written as one, so their failure does not tell which arrived. They fail at `onclose`.
      const isQueued = stdin.writable && stdin.writableLength > 0;
      stdin.write(asLine(message), (error) => {
        if (error && !isQueued) reject(new UndeliveredError("it closed its input"));
        else resolve();
      });
    });
  }

  close(): Promise<void> {
    this.closing ??= Promise.resolve(this.tree?.end()).then(() => this.onclose?.());
    return this.closing;
  }

  private endBecause(reason: string): void {
    if (!this.isClosing || this.hasHungUp) this.endReason ??= reason;
    void this.close();
  }

  /** The reason is left to the exit that follows, which says more. */
  private onHangUp(): void {
    this.hasHungUp ||= !this.isClosing;
    void this.close();
  }

  private read(chunk: Buffer): void {
    const isTooLong = (): boolean => this.output.heldBytes > MAX_MESSAGE_MIB * 2 ** 20;
    if (isTooLong()) return;
    for (const text of this.output.split(chunk)) {
      for (const message of this.reader.read(text)) this.onmessage?.(message);
    }
    if (isTooLong()) this.endBecause(`it sent a message of more than ${MAX_MESSAGE_MIB} MiB`);
  }
}

/** JSON may hold Unicode's line ends as they are, but Node's `readline` and Python's `splitlines` split at them. */
function asLine(message: JSONRPCMessage): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${stringifyJson(message).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}
