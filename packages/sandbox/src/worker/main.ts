// The worker process: one script at a time, each in a fresh isolate.
import { resolveLimits } from "../limits.ts";
import { type Job, ToHost, ToWorker } from "../wire/protocol.ts";
import { checkArguments } from "./check-arguments.ts";
import { Execution } from "./execution.ts";
import { listenToHost, sendToHost } from "./host.ts";
import { setComputingTime, setMaxResident, startWatchdog } from "./watchdog.ts";

const MEGABYTE = 2 ** 20;
/** Freed isolates leave memory behind. */
const WORN_AT = 200 * MEGABYTE;

let execution = new Execution(resolveLimits({}).memoryLimitMb, prepareNext);
let resident = process.memoryUsage.rss();

function prepareNext(memoryLimitMb = execution.isolate.memoryLimitMb): void {
  execution.isolate.dispose();
  execution = new Execution(memoryLimitMb, prepareNext);
  resident = process.memoryUsage.rss();
  if (resident > WORN_AT) sendToHost(ToHost.worn);
}

function run(job: Job): void {
  sendToHost(ToHost.started);
  const { memoryLimitMb } = job.limits;
  // A script that failed the type check never ended, and leaves its isolate behind.
  if (execution.hasJob || memoryLimitMb !== execution.isolate.memoryLimitMb) prepareNext(memoryLimitMb);
  // An isolate overshoots its limit before it is stopped, and payloads have copies outside it.
  setMaxResident(resident + (3 * memoryLimitMb + 128) * MEGABYTE);
  setComputingTime(job.limits.timeout);
  execution.run(job);
}

// Ctrl-C reaches the whole process group. What becomes of a run is the host's decision.
process.on("SIGINT", () => {});
startWatchdog();

listenToHost((kind, text) => {
  if (kind === ToWorker.replies) execution.deliver(text);
  else if (kind === ToWorker.run) run(JSON.parse(text));
  else if (kind === ToWorker.proceed) execution.proceed();
  else checkArguments(JSON.parse(text)).then((response) => sendToHost(ToHost.checked, JSON.stringify(response)));
});
sendToHost(ToHost.ready);
