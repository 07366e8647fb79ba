// The entry of the process that drives the compiler, which is a native program and a child of this one.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import pidusage from "pidusage";
import { type CheckRequest, MAX_COMPILER_MEGABYTES, type WorkerMessage } from "../protocol.ts";
import { Compiler } from "./compiler.ts";

const MEMORY_POLL_MS = 200;

const send = (message: WorkerMessage): void => void process.send?.(message);
const fail = (error: unknown): void => send({ kind: "failed", reason: String(error) });

process.on("disconnect", () => process.exit());
process.on("uncaughtException", fail);

// The compiler's API keeps its process to itself, and would wait for ever on one that has died.
let native: ChildProcess | undefined;
subscribe("child_process", (message) => {
  native ??= (message as { process: ChildProcess }).process.on("exit", () => fail("The compiler ended."));
});

async function watchMemory(): Promise<void> {
  // Where the system will not say, the limit on time still holds.
  const usage = await pidusage(native?.pid as number).catch(() => undefined);
  if (usage && usage.memory > MAX_COMPILER_MEGABYTES * 2 ** 20) send({ kind: "out-of-memory" });
}

const compiler = await Compiler.start();
process.on("message", async (request: CheckRequest) => {
  const watch = setInterval(watchMemory, MEMORY_POLL_MS);
  const problems = await compiler.check(request);
  clearInterval(watch);
  send({ kind: "checked", problems });
});
send({ kind: "ready" });
