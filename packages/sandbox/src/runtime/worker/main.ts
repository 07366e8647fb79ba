// The worker process: one script at a time, each in a fresh isolate.
import { resolveLimits } from "../../limits.ts";
import type { EngineName } from "../../types.ts";
import { type Job, ToHost, ToWorker } from "../wire/protocol.ts";
import { checkArguments } from "./check-arguments.ts";
import { Execution } from "./execution.ts";
import { giveUp, listenToHost, sendToHost } from "./host.ts";
import { loadEngine } from "./isolate.ts";
import { setComputingTime, setMaxResident, startWatchdog } from "./watchdog.ts";

const MEGABYTE = 2 ** 20;
/** Freed isolates leave memory behind. A worker that has grown past this is replaced. */
const MAX_IDLE_RESIDENT = 200 * MEGABYTE;

const engine = await loadEngine(process.argv[2] as EngineName | undefined).catch(giveUp);
let memoryLimitMb = resolveLimits({}).memoryLimitMb;
let execution = await Execution.prepare(engine, memoryLimitMb, onEnd);
let resident = process.memoryUsage.rss();
/** The frames that have come while the next isolate is being made. */
let backlog: [kind: number, text: string][] | undefined;

function onEnd(): void {
  void prepareNext();
}

async function prepareNext(job?: Job): Promise<void> {
  backlog = [];
  execution.dispose();
  execution = await Execution.prepare(engine, memoryLimitMb, onEnd);
  resident = process.memoryUsage.rss();
  if (resident > MAX_IDLE_RESIDENT) sendToHost(ToHost.overgrown);
  const frames = backlog;
  backlog = undefined;
  if (job) run(job);
  for (const frame of frames) onFrame(...frame);
}

function onFrame(kind: number, text: string): void {
  if (backlog) backlog.push([kind, text]);
  else if (kind === ToWorker.replies) execution.deliver(text);
  else if (kind === ToWorker.run) takeUp(JSON.parse(text));
  else if (kind === ToWorker.proceed) execution.proceed();
  else if (kind === ToWorker.pause) execution.pause(Number(text));
  else if (kind === ToWorker.park) execution.park();
  else sendToHost(ToHost.checked, checkArguments(text));
}

function takeUp(job: Job): void {
  sendToHost(ToHost.started);
  // An isolate keeps the time zone that it was made in.
  const hasMoved = moveToTimeZone(job.timeZone);
  // A script that failed the type check never ended, and leaves its isolate behind.
  const isFit = !execution.hasJob && !hasMoved && job.limits.memoryLimitMb === memoryLimitMb;
  memoryLimitMb = job.limits.memoryLimitMb;
  if (isFit) run(job);
  else void prepareNext(job);
}

function run(job: Job): void {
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

listenToHost(onFrame);
sendToHost(ToHost.ready, engine.name);
