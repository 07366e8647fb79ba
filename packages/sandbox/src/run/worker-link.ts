import { messageOf } from "@toolshape/schema-ast/internal";
import { type Limits, memoryError, timeoutError } from "../limits.ts";
import { Lease } from "../runtime/pool/lease.ts";
import type { WorkerExit, WorkerListener } from "../runtime/pool/worker-process.ts";
import { pack, unpack } from "../runtime/wire/encode.ts";
import { type CheckResponse, type Job, LastWords, ToHost, ToWorker } from "../runtime/wire/protocol.ts";
import type { RunError } from "../types.ts";

/** An idle worker that takes longer to take up a job has been stopped or is stuck, and is replaced. */
const TAKE_UP_MS = 2000;

interface LinkEvents extends WorkerListener {
  onUnavailable(reason: string): void;
}

/** A run's line to a worker. It finds one that takes up the job, and passes on what that worker says. */
export class WorkerLink implements WorkerListener {
  readonly lease = new Lease();
  private readonly events: LinkEvents;
  /** The worker answers in order. */
  private readonly awaitedChecks: ((response: CheckResponse) => void)[] = [];
  private job = "";
  private hasStarted = false;
  private takeUpTimer: NodeJS.Timeout | undefined;

  constructor(events: LinkEvents) {
    this.events = events;
  }

  start(job: Job): void {
    this.job = JSON.stringify(job);
    void this.dispatch(true);
  }

  send(kind: number, text?: string): void {
    this.lease.worker?.send(kind, text);
  }

  checkArguments(schema: string, args: unknown): Promise<CheckResponse> {
    this.send(ToWorker.check, pack({ schema, args }));
    return new Promise((resolve) => this.awaitedChecks.push(resolve));
  }

  onFrame(kind: number, text: string): void {
    if (kind === ToHost.started) {
      this.hasStarted = true;
      clearTimeout(this.takeUpTimer);
    }
    if (kind === ToHost.checked) this.awaitedChecks.shift()?.(unpack(text));
    else this.events.onFrame(kind, text);
  }

  onExit(exit: WorkerExit): void {
    // A worker that died while it was idle has run nothing.
    if (this.hasStarted) this.events.onExit(exit);
    else void this.dispatch(false);
  }

  /** Gives the worker back to the pool, or kills it if its script may still be running. */
  close(isScriptOver: boolean): void {
    clearTimeout(this.takeUpTimer);
    if (!isScriptOver) this.lease.revoke();
    this.lease.release();
  }

  private async dispatch(isFirstTry: boolean): Promise<void> {
    clearTimeout(this.takeUpTimer);
    try {
      const worker = await this.lease.acquire(this);
      worker?.send(ToWorker.run, this.job);
      if (worker && isFirstTry) this.takeUpTimer = setTimeout(() => void this.dispatch(false), TAKE_UP_MS);
    } catch (error) {
      this.events.onUnavailable(messageOf(error));
    }
  }
}

/** What V8 and isolated-vm print before they abort. */
const OUT_OF_MEMORY = /out of memory|is_heap_oom|invalid (array length|table size|size error)|allocation failed/i;

/** Why a worker died during a run, from its last words. */
export function explainExit({ cause, stderr }: WorkerExit, limits: Limits): RunError {
  if (stderr.includes(LastWords.time)) return timeoutError(limits);
  if (stderr.includes(LastWords.memory) || OUT_OF_MEMORY.test(stderr)) return memoryError(limits);
  return { code: "worker_crashed", message: `The sandbox's worker ended unexpectedly (${cause}).` };
}
