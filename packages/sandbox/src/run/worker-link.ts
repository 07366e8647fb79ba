import { type Countdown, messageOf } from "@toolshape/schema-ast/internal";
import { type Limits, memoryError, timeoutError } from "../limits.ts";
import { ReplyLog } from "../record/reply-log.ts";
import type { Tenant } from "../runtime/pool/lane.ts";
import { sharedPool } from "../runtime/pool/pool.ts";
import { startWorker, type WorkerKind } from "../runtime/pool/start-worker.ts";
import type { WorkerExit, WorkerListener, WorkerProcess } from "../runtime/pool/worker-process.ts";
import { pack, unpack } from "../runtime/wire/encode.ts";
import {
  type CheckResponse,
  type Job,
  LastWords,
  type Parking,
  ToHost,
  ToWorker,
  type Trace,
} from "../runtime/wire/protocol.ts";
import type { RunError } from "../types.ts";

/** An idle worker that takes longer to take up a job has been stopped or is stuck, and is replaced. */
const TAKE_UP_MS = 2000;
/** A script that has had its worker for this long is parked in its next wait, however short. */
const TURN_MS = 500;
/** Past this, results wait as they are until the script has a worker again. */
const MAX_HELD_LENGTH = 2 ** 20;
/** What V8 and isolated-vm print before they abort. */
const OUT_OF_MEMORY = /out of memory|is_heap_oom|invalid (array length|table size|size error)|allocation failed/i;

interface LinkEvents {
  onFrame(kind: number, text: string): void;
  /** Whether the script has nothing to do until one of its timers is due. */
  onSleeping(isSleeping: boolean): void;
  /** The run has its first place in the pool. */
  onAdmitted(): void;
  onLost(error: RunError): void;
}

/**
 * A run's line to its script. While the script only waits, the pool may park it: its worker drops it, and another
 * replays it once there is something to tell it or a timer is due. The run sees nothing of that.
 */
export class WorkerLink implements WorkerListener, Tenant {
  readonly caller: string;
  readonly replyLog: ReplyLog;
  private readonly pool = sharedPool();
  private readonly job: Job;
  private readonly workerKind: WorkerKind;
  private readonly clock: Countdown;
  private readonly events: LinkEvents;
  private state: "live" | "parking" | "parked" | "waking" | "closed" = "live";
  private worker: WorkerProcess | undefined;
  private hasStarted = false;
  /** Of the current worker. */
  private framesOfCalls = 0;
  private heldSince = 0;
  private idleSince: number | undefined;
  private notParkableUntil = 0;
  private parked: { trace: Trace; since: number } | undefined;
  private wokenAt = 0;
  /** Waits for a worker to take up the job, or for the next timer of a parked script. */
  private timer: NodeJS.Timeout | undefined;
  /** What waits until the script is live again. */
  private held: [kind: number, text: string][] = [];
  private heldLength = 0;
  private wantsPause = false;
  private readonly awaitingLife: (() => void)[] = [];
  /** The worker answers in order. */
  private readonly awaitedChecks: ((response: CheckResponse) => void)[] = [];

  constructor(caller: string, job: Job, workerKind: WorkerKind, clock: Countdown, events: LinkEvents) {
    this.caller = caller;
    this.job = job;
    this.workerKind = workerKind;
    this.clock = clock;
    this.events = events;
    this.replyLog = new ReplyLog(job.replay?.replies, job.isPausable);
  }

  start(): void {
    this.pool.places.enter(this);
  }

  /** Set while the script is behind with reading. Awaiting it keeps large results from piling up as text. */
  get congestion(): Promise<void> | undefined {
    if (this.heldLength > MAX_HELD_LENGTH) return new Promise((resolve) => this.awaitingLife.push(resolve));
    return this.worker?.congestion;
  }

  send(kind: number, text = ""): void {
    if (this.state === "closed") return;
    // The worker blocks until it has an answer.
    if (this.state !== "live" && kind !== ToWorker.answer) {
      this.held.push([kind, text]);
      this.heldLength += text.length;
      this.wake();
      return;
    }
    this.worker?.send(kind, text);
    if (kind !== ToWorker.replies) return;
    this.replyLog.add(text);
    this.noteBusy();
  }

  checkArguments(schema: string, args: unknown): Promise<CheckResponse> {
    this.send(ToWorker.check, pack({ schema, args }));
    return new Promise((resolve) => this.awaitedChecks.push(resolve));
  }

  /** Has the worker answer with `paused`, unless the script makes further calls first. */
  pause(): void {
    this.wantsPause = this.state !== "live";
    if (this.wantsPause) this.wake();
    else this.send(ToWorker.pause, String(this.framesOfCalls));
  }

  /** Gives the worker back to the pool, or kills it if its script may still be running. */
  close(isScriptOver: boolean): void {
    this.state = "closed";
    clearTimeout(this.timer);
    if (!isScriptOver) this.worker?.kill();
    this.leavePool();
  }

  admit(): void {
    void this.dispatch(true);
    if (!this.parked) this.events.onAdmitted();
  }

  get isParking(): boolean {
    return this.state === "parking";
  }

  get isIdle(): boolean {
    return this.idleSince !== undefined;
  }

  parkableAt(patienceMs: number): number {
    const { state, idleSince, awaitedChecks, replyLog } = this;
    if (state !== "live" || idleSince === undefined || awaitedChecks.length > 0 || !replyLog.isWhole) return Infinity;
    return Math.max(Math.min(idleSince + patienceMs, this.heldSince + TURN_MS), this.notParkableUntil);
  }

  park(): void {
    this.send(ToWorker.park);
    this.state = "parking";
  }

  onFrame(kind: number, text: string): void {
    if (kind === ToHost.started) this.onStarted();
    else if (kind === ToHost.pauseClock) this.clock.pause();
    else if (kind === ToHost.resumeClock) this.clock.resume();
    else if (kind === ToHost.busy) this.noteBusy();
    else if (kind === ToHost.parked) this.onParked(JSON.parse(text));
    else if (kind === ToHost.idle) {
      this.events.onSleeping(text !== "");
      this.noteIdle();
    } else if (kind === ToHost.checked) {
      this.awaitedChecks.shift()?.(unpack(text));
      this.pool.places.review();
    } else if (kind === ToHost.calls) {
      this.framesOfCalls++;
      this.wantsPause = false;
      this.noteIdle();
      this.events.onFrame(kind, text);
    } else if (kind === ToHost.replayed && this.state === "waking") {
      this.clock.resume();
      this.goLive();
    }
    // A replay logs again what the run has already.
    else if (kind !== ToHost.log || this.state !== "waking") this.events.onFrame(kind, text);
  }

  onExit(exit: WorkerExit): void {
    // A worker that died while it was idle has run nothing.
    if (this.hasStarted) this.events.onLost(explainExit(exit, this.job.limits));
    else void this.dispatch(false);
  }

  private async dispatch(isFirstTry: boolean): Promise<void> {
    clearTimeout(this.timer);
    this.worker?.kill();
    this.hasStarted = false;
    try {
      const worker = await (isFirstTry ? this.pool.takeWorker(this.workerKind) : startWorker(this.workerKind));
      if (this.state === "closed") return this.pool.giveBack(worker);
      worker.listen(this);
      this.worker = worker;
      worker.send(ToWorker.run, JSON.stringify(this.currentJob()));
      if (isFirstTry) this.timer = setTimeout(() => void this.dispatch(false), TAKE_UP_MS);
    } catch (error) {
      this.events.onLost({ code: "unavailable", message: messageOf(error) });
    }
  }

  private currentJob(): Job {
    if (!this.parked) return this.job;
    // Timers stand still from the waking on, so that none overtakes a reply which came before it was due.
    const replay = { trace: this.parked.trace, replies: this.replyLog.all(), pausedAt: this.wokenAt };
    return { ...this.job, typeCheck: false, replay };
  }

  private onStarted(): void {
    clearTimeout(this.timer);
    this.hasStarted = true;
    this.heldSince = performance.now();
    this.framesOfCalls = 0;
    if (this.state === "live") this.clock.resume();
  }

  private noteIdle(): void {
    this.idleSince = performance.now();
    if (this.state === "live") this.pool.places.review();
  }

  private noteBusy(): void {
    this.idleSince = undefined;
    this.events.onSleeping(false);
  }

  private onParked(parking: Parking): void {
    if ("notForMs" in parking) {
      this.notParkableUntil = performance.now() + parking.notForMs;
      this.goLive();
      this.pool.places.review();
      return;
    }
    this.state = "parked";
    this.parked = { trace: parking.trace, since: performance.now() };
    this.idleSince = undefined;
    this.leavePool();
    if (this.held.length > 0 || this.wantsPause) this.wake();
    else if (parking.timerMs !== undefined) {
      this.timer = setTimeout(() => this.wake(), parking.timerMs);
    }
  }

  private wake(): void {
    if (this.state !== "parked" || !this.parked) return;
    this.state = "waking";
    this.wokenAt = Date.now();
    clearTimeout(this.timer);
    this.clock.pause();
    this.pool.places.enter(this, performance.now() - this.parked.since);
  }

  private goLive(): void {
    this.state = "live";
    this.heldLength = 0;
    for (const [kind, text] of this.held.splice(0)) this.send(kind, text);
    if (this.wantsPause) this.pause();
    for (const resolve of this.awaitingLife.splice(0)) resolve();
  }

  private leavePool(): void {
    if (this.worker) this.pool.giveBack(this.worker);
    this.worker = undefined;
    this.pool.places.leave(this);
  }
}

/** Why a worker died during a run, from its last words. */
function explainExit({ cause, stderr }: WorkerExit, limits: Limits): RunError {
  if (stderr.includes(LastWords.time)) return timeoutError(limits);
  if (stderr.includes(LastWords.memory) || OUT_OF_MEMORY.test(stderr)) return memoryError(limits);
  return { code: "worker_crashed", message: `The sandbox's worker ended unexpectedly (${cause}).` };
}
