import { workerData } from "node:worker_threads";
import { ProgressLine } from "./progress-line.ts";

const REDRAW_MS = 100;

const line = new ProgressLine(workerData);
setInterval(() => {
  const seconds = Math.floor(process.uptime());
  if (seconds > 0) line.draw(` (${seconds} s)`);
}, REDRAW_MS);
