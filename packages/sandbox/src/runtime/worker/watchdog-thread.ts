// A script holds the worker's main thread, so this one watches what the isolate's own limits miss.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { LastWords } from "../wire/protocol.ts";

const INTERVAL_MS = 20;

const { bounds, hostPid } = workerData as { bounds: Float64Array; hostPid: number };

function kill(lastWords: string): void {
  try {
    writeSync(2, lastWords);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

setInterval(() => {
  const [maxResident = 0, deadline = 0] = bounds;
  if (process.ppid !== hostPid) kill("");
  if (process.memoryUsage.rss() > maxResident) kill(LastWords.memory);
  if (Date.now() > deadline) kill(LastWords.time);
}, INTERVAL_MS);
