import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { workerRuntime } from "../runtime/pool/start-worker.ts";
import { workerFile } from "../worker-file.ts";
import {
  type CheckRequest,
  MAX_CHECK_SECONDS,
  MAX_COMPILER_MEGABYTES,
  type Problem,
  type WorkerMessage,
} from "./protocol.ts";

/** The compiler is a Go program with a small heap, which by default it would collect every few checks. */
const COLLECTOR = { GOGC: "400", GOMEMLIMIT: `${MAX_COMPILER_MEGABYTES / 2}MiB` };

/** A process that checks one script at a time. It holds the host open only while it is asked something. */
export class CheckerProcess {
  private readonly child: ChildProcess;
  private readonly messages: AsyncIterator<WorkerMessage[]>;
  private isReady = false;

  constructor(compiler: string) {
    this.child = fork(workerFile("type-check-worker.js"), [compiler], {
      execPath: workerRuntime(),
      // Under Yarn's Plug'n'Play, only the loader that these options name can find the compiler.
      env: { ...COLLECTOR, NODE_OPTIONS: process.versions.pnp && process.env.NODE_OPTIONS },
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.messages = on(this.child, "message", { close: ["exit"] });
  }

  get isAlive(): boolean {
    // A process can have exited before its channel is seen to close.
    const { connected, killed, exitCode, signalCode } = this.child;
    return connected && !killed && exitCode === null && signalCode === null;
  }

  /** Rejects if the process fails or is killed. `onStart` is called once the compiler has warmed up. */
  async check(request: CheckRequest, onStart: () => void): Promise<Problem[]> {
    let deadline: NodeJS.Timeout | undefined;
    let isLate = false;
    this.child.ref();
    try {
      this.isReady ||= (await this.receive()).kind === "ready";
      onStart();
      deadline = setTimeout(() => {
        isLate = true;
        this.kill();
      }, MAX_CHECK_SECONDS * 1000);
      // Sending fails only if the process has ended, which `receive` reports.
      this.child.send(request, () => {});
      const reply = await this.receive();
      if (reply.kind === "checked") return reply.problems;
      this.kill();
      return tooComplex(`${MAX_COMPILER_MEGABYTES} MB`);
    } catch (error) {
      this.kill();
      if (isLate) return tooComplex(`${MAX_CHECK_SECONDS} s`);
      throw error;
    } finally {
      clearTimeout(deadline);
      this.child.unref();
      this.child.channel?.unref?.();
    }
  }

  /** The compiler, a child of this process, ends when its input closes. */
  kill(): void {
    this.child.kill("SIGKILL");
  }

  private async receive(): Promise<WorkerMessage> {
    const { done, value } = await this.messages.next();
    if (done) throw new Error(`The type check's process ended with ${this.child.signalCode ?? this.child.exitCode}.`);
    const message = value[0] as WorkerMessage;
    if (message.kind === "failed") throw new Error(`The type check failed: ${message.reason}`);
    return message;
  }
}

function tooComplex(limit: string): Problem[] {
  const message = `The script's types are too complex to check in ${limit}. Write it with simpler types or none.`;
  return [{ message, line: 1, column: 1 }];
}
