// The worker process: one script at a time, each in a fresh isolate.
import { resolveLimits } from "../../limits.ts";
import { type Job, ToHost, ToWorker } from "../wire/protocol.ts";
import { checkArguments } from "./check-arguments.ts";
import { Execution } from "./execution.ts";
import { listenToHost, sendToHost } from "./host.ts";
import { setComputingTime, setMaxResident, startWatchdog } from "./watchdog.ts";

const MEGABYTE = 2 ** 20;
/** Freed isolates leave memory behind. A worker that has grown past this is replaced. */
const MAX_IDLE_RESIDENT = 200 * MEGABYTE;

let execution = new Execution(resolveLimits({}).memoryLimitMb, prepareNext);
let resident = process.memoryUsage.rss();

function prepareNext(memoryLimitMb = execution.isolate.memoryLimitMb): void {
  execution.isolate.dispose();
  execution = new Execution(memoryLimitMb, prepareNext);
  resident = process.memoryUsage.rss();
  if (resident > MAX_IDLE_RESIDENT) sendToHost(ToHost.overgrown);
}

function run(job: Job): void {
  sendToHost(ToHost.started);
  const { memoryLimitMb } = job.limits;
  // An isolate keeps the time zone that it was made in.
  const hasMoved = moveToTimeZone(job.timeZone);
  // A script that failed the type check never ended, and leaves its isolate behind.
  if (execution.hasJob || hasMoved || memoryLimitMb !== execution.isolate.memoryLimitMb) prepareNext(memoryLimitMb);
  // An isolate overshoots its limit before it is stopped, and payloads have copies outside it.
  setMaxResident(resident + (3 * memoryLimitMb + 128) * MEGABYTE);
  setComputingTime(job.limits.timeout);
  execution.run(job);
}

function moveToTimeZone(timeZone: string | undefined): boolean {
  if (process.env.TZ === timeZone) return false;
  if (timeZone === undefined) delete process.env.TZ;
  else process.env.TZ = timeZone;
  return true;
}

// A terminal or a service manager signals the whole process group. What becomes of a run is the host's decision.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
startWatchdog();

listenToHost((kind, text) => {
  if (kind === ToWorker.replies) execution.deliver(text);
  else if (kind === ToWorker.run) run(JSON.parse(text));
  else if (kind === ToWorker.proceed) execution.proceed();
  else if (kind === ToWorker.pause) execution.pause(Number(text));
  else if (kind === ToWorker.park) execution.park();
  else checkArguments(text).then((response) => sendToHost(ToHost.checked, response));
});
sendToHost(ToHost.ready);
