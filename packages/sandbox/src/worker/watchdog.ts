import thread from "bundle:./watchdog-thread.ts";
import { Worker } from "node:worker_threads";

const NONE = Number.POSITIVE_INFINITY;

/** The most resident memory, in bytes, and the time by which the script must yield. */
const bounds = new Float64Array(new SharedArrayBuffer(16)).fill(NONE);

export function startWatchdog(): void {
  // With its own `stdout` and `stderr`, the thread leaves the process's pipes in blocking mode.
  new Worker(thread, { eval: true, stdout: true, stderr: true, workerData: { bounds, hostPid: process.ppid } }).unref();
}

export function setMaxResident(bytes: number): void {
  bounds[0] = bytes;
}

export function setDeadline(time: number = NONE): void {
  bounds[1] = time;
}
