import thread from "bundle:./watchdog-thread.ts";
import { threads } from "./builtins.ts";

const NONE = Number.POSITIVE_INFINITY;

/** The most resident memory, in bytes, and the time by which the script must yield. */
const bounds = new Float64Array(new SharedArrayBuffer(16)).fill(NONE);
let computingTime = NONE;

export function startWatchdog(): void {
  // With its own `stdout` and `stderr`, the thread leaves the process's pipes in blocking mode.
  new threads.Worker(thread, {
    eval: true,
    stdout: true,
    stderr: true,
    workerData: { bounds, hostPid: process.ppid },
  }).unref();
}

export function setMaxResident(bytes: number): void {
  bounds[0] = bytes;
}

/** The host's clock stops for an approval. This limit keeps a run from computing for free meanwhile. */
export function setComputingTime(milliseconds: number): void {
  computingTime = milliseconds;
}

/** Does a run's work, and takes the time from its computing time. The worker is killed if that runs out. */
export function charged<Value>(work: () => Value): Value {
  const deadline = Date.now() + computingTime;
  bounds[1] = deadline;
  try {
    return work();
  } finally {
    bounds[1] = NONE;
    computingTime = deadline - Date.now();
  }
}
