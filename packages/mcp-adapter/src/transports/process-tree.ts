import type { ChildProcess, ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import spawn from "cross-spawn";
import { withinGrace } from "../grace.ts";

const isWindows = process.platform === "win32";

/**
 * Ends a process group once its own input ends, which the system sees to however the host goes: by `process.exit`,
 * a crash or SIGKILL. No handler in the host could cover the last. Windows ends a host's children by itself.
 */
const WATCHDOG = 'read _; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';

/** A program and all that it starts, since `npx`, `uvx` and `sh -c` put the real server some levels down. */
export class ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  private readonly watchdog: ChildProcess | undefined;
  /** Settles once the root has exited and no descendant holds its pipes. */
  private readonly gone: Promise<void>;

  constructor(
    command: string,
    args: string[],
    options: { cwd?: string; env: Record<string, string>; shell?: boolean },
  ) {
    // On POSIX, `detached` makes the root lead a process group, which one signal reaches whole.
    this.root = spawn(command, args, {
      ...options,
      stdio: "pipe",
      detached: !isWindows,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    this.gone = closeOf(this.root);
    if (!isWindows && this.root.pid !== undefined) {
      const args = ["-c", WATCHDOG, "toolshape-watchdog", String(this.root.pid)];
      const env = { PATH: process.env.PATH };
      this.watchdog = spawn("/bin/sh", args, { env, stdio: ["pipe", "ignore", "ignore"], detached: true });
      // An image without a shell only loses the safeguard.
      this.watchdog.on("error", () => {}).unref();
    }
    // An idle server lets the host exit. A request in flight holds it with its timer. Bun's pipes have no `unref`.
    for (const handle of [this.root, ...this.root.stdio]) (handle as Partial<Socket> | undefined)?.unref?.();
  }

  /** Closes stdin, then sends SIGTERM and SIGKILL. It does so even if the root is gone, to reach its descendants. */
  async end(): Promise<void> {
    this.root.stdin.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      await withinGrace(this.gone);
      this.signal(signal);
    }
    await withinGrace(this.gone);
    for (const stream of this.root.stdio) stream?.destroy();
    if (this.watchdog?.kill("SIGKILL")) await withinGrace(closeOf(this.watchdog));
  }

  private signal(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.root;
    if (pid === undefined) return;
    try {
      if (!isWindows) process.kill(-pid, signal);
      else if (exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/T", "/F"]);
    } catch {
      // The group is empty already.
    }
  }
}

function closeOf(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once("close", () => resolve()));
}
