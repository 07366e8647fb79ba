import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { parse } from "node:path";
import type { WorkerInfo } from "../../types.ts";
import { createFrameReader, encodeFrame } from "../wire/frames.ts";
import { Polling } from "../wire/polling.ts";
import { ToHost, ToWorker } from "../wire/protocol.ts";
import type { WorkerKind } from "./start-worker.ts";

const MAX_STDERR_LENGTH = 8000;

export interface WorkerListener {
  onFrame(kind: number, text: string): void;
  onExit(exit: WorkerExit): void;
}

export interface WorkerExit {
  /** A signal's name, an exit code, or why the process could not start. */
  cause: string;
  stderr: string;
}

/** A child process that runs scripts. It holds the host open only while it has a listener. */
export class WorkerProcess {
  /** Whether it can take another job. */
  isUsable = true;
  readonly kind: WorkerKind;
  /** Known once it has started. */
  info!: WorkerInfo;
  private readonly child: ChildProcess;
  private readonly pipes: [input: Socket, output: Socket, errors: Socket, answers: Socket];
  private readonly polling = new Polling();
  private listener: WorkerListener | undefined;
  private holdsHost = true;
  private drained: Promise<void> | undefined;

  /** Resolves once the worker has loaded its engine, and rejects with its `WorkerExit` if it cannot. */
  static start(command: string[], kind: WorkerKind): Promise<WorkerProcess> {
    return new Promise((resolve, reject) => {
      const worker = new WorkerProcess(command, kind);
      const onFrame = (_: number, engine: string): void => resolve(Object.assign(worker, { info: { engine } }));
      worker.listen({ onFrame, onExit: reject });
    });
  }

  private constructor([program = "", ...args]: string[], kind: WorkerKind) {
    this.kind = kind;
    this.child = spawn(program, args, {
      // A program that Bun has compiled is Bun itself only when it is told so.
      env: { TZ: process.env.TZ, BUN_BE_BUN: process.versions.bun && "1" },
      // Keeps the core dump of an aborted worker out of the user's folder.
      cwd: parse(program).root,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      windowsHide: true,
    });
    let stderr = "";
    const exit = (cause: string): void => {
      this.isUsable = false;
      this.listener?.onExit({ cause, stderr });
    };
    this.child.on("error", (error) => exit(error.message));
    this.child.on("close", (code, signal) => exit(signal ?? `exit code ${code}`));

    this.pipes = this.child.stdio as unknown as typeof this.pipes;
    // A broken pipe means that the worker is gone, which `close` reports.
    for (const pipe of this.pipes) pipe.on("error", () => {});
    const [, output, errors, answers] = this.pipes;
    const onFrame = (kind: number, text: string): void => {
      this.polling.arrived();
      if (kind === ToHost.overgrown) this.isUsable = false;
      else this.listener?.onFrame(kind, text);
    };
    output.on("data", createFrameReader(onFrame));
    errors.on("data", (chunk) => {
      if (stderr.length < MAX_STDERR_LENGTH) stderr += chunk;
    });
    answers.resume();
  }

  /** While the worker is behind with reading, a promise that it has caught up. */
  get congestion(): Promise<void> | undefined {
    const [input] = this.pipes;
    if (!input.writableNeedDrain) return undefined;
    this.drained ??= new Promise((resolve) => {
      input.once("drain", () => {
        this.drained = undefined;
        resolve();
      });
    });
    return this.drained;
  }

  listen(listener: WorkerListener | undefined): void {
    this.listener = listener;
    // Bun counts a pipe's references, so each `ref` must follow an `unref`.
    if (this.holdsHost === Boolean(listener)) return;
    this.holdsHost = !this.holdsHost;
    for (const handle of [this.child, ...this.pipes]) handle[listener ? "ref" : "unref"]?.();
  }

  send(kind: number, text = ""): void {
    const [input, , , answers] = this.pipes;
    (kind === ToWorker.answer ? answers : input).write(encodeFrame(kind, text));
    if (kind === ToWorker.replies) this.polling.expect();
  }

  kill(): void {
    this.isUsable = false;
    this.listen(undefined);
    this.child.kill("SIGKILL");
  }
}
