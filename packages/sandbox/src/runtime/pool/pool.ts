// One pool serves every sandbox of a process. Workers hold nothing of a sandbox between runs.
import { availableParallelism } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { WorkerInfo } from "../../types.ts";
import { startWorker, type WorkerKind } from "./start-worker.ts";
import type { WorkerProcess } from "./worker-process.ts";

const IDLE_MS = 60_000;
/** For this long after a run, a worker is still making its next isolate. */
const PREPARING_MS = 2;
/** After this many runs in a row have waited for that, a second worker is started. */
const WAITS_BEFORE_SPARE = 20;
/** How long a script may wait for something, and keep its worker from a run that queues. */
const PATIENCE_MS = { most: 64, least: 2 };

/** A run, as the pool sees it. */
export interface Tenant {
  /** It has been given a place, which it must give back with `leave`. */
  admit(): void;
  /** From when it can give up its worker, on the clock of `performance`. */
  parkableAt(patienceMs: number): number;
  park(): void;
  readonly isParking: boolean;
}

interface IdleWorker {
  worker: WorkerProcess;
  since: number;
  timer: NodeJS.Timeout;
}

class Pool {
  private readonly size: number;
  private readonly admitted = new Set<Tenant>();
  private readonly newcomers: Tenant[] = [];
  /** Runs that were parked, and can go on. */
  private readonly returning: Tenant[] = [];
  private turns = 0;
  /** It shrinks while the runs that are parked stay so, since parking the next is then worth its replay too. */
  private patienceMs = PATIENCE_MS.most;
  private reviewTimer: NodeJS.Timeout | undefined;
  private readonly idle: IdleWorker[] = [];
  private preparation: Promise<WorkerInfo> | undefined;
  private waitsInARow = 0;

  constructor() {
    // A short wait for a tool is not worth a replay, so there are more workers than cores.
    const chosen = Math.floor(Number(process.env.TOOLSHAPE_WORKERS));
    this.size = chosen >= 1 ? chosen : Math.min(Math.max(2 * availableParallelism(), 6), 32);
  }

  /** @param parkedMs is how long the run was parked, if it was. */
  enter(tenant: Tenant, parkedMs?: number): void {
    if (parkedMs !== undefined && parkedMs < PATIENCE_MS.most) this.patienceMs = PATIENCE_MS.most;
    (parkedMs === undefined ? this.newcomers : this.returning).push(tenant);
    this.review();
  }

  /** Gives up a place, or the wait for one. */
  leave(tenant: Tenant): void {
    if (!this.admitted.delete(tenant)) {
      for (const queue of [this.newcomers, this.returning]) {
        if (queue.includes(tenant)) queue.splice(queue.indexOf(tenant), 1);
      }
    }
    this.review();
  }

  /** Fills the free places, and has scripts that only wait make room for the runs that still queue. */
  readonly review = (): void => {
    const { admitted, newcomers, returning } = this;
    while (admitted.size < this.size && newcomers.length + returning.length > 0) {
      const tenant = this.next();
      admitted.add(tenant);
      tenant.admit();
    }
    clearTimeout(this.reviewTimer);
    let wanted = newcomers.length + returning.length;
    if (wanted === 0) return;
    for (const { isParking } of admitted) if (isParking) wanted--;
    const now = performance.now();
    let soonest = Infinity;
    for (const tenant of admitted) {
      if (wanted <= 0) return;
      const time = tenant.parkableAt(this.patienceMs);
      if (time > now) soonest = Math.min(soonest, time);
      else {
        tenant.park();
        wanted--;
        this.patienceMs = Math.max(0.75 * this.patienceMs, PATIENCE_MS.least);
      }
    }
    if (soonest < Infinity) this.reviewTimer = setTimeout(this.review, soonest - now);
  };

  /** The queues take turns. In a flood of new runs the latest gets turns too, so that a quick one is not stuck behind it. */
  private next(): Tenant {
    const { newcomers, returning } = this;
    const turn = this.turns++ % 4;
    if (newcomers.length === 0 || (turn % 2 === 0 && returning.length > 0)) return returning.shift() as Tenant;
    return (turn === 1 && newcomers.length > 8 * this.size ? newcomers.pop() : newcomers.shift()) as Tenant;
  }

  async takeWorker(kind: WorkerKind): Promise<WorkerProcess> {
    if (this.preparation) await Promise.allSettled([this.preparation]);
    for (let entry = this.chooseIdle(kind); entry; entry = this.chooseIdle(kind)) {
      const worker = this.remove(entry);
      if (worker.isUsable) return worker;
      worker.kill();
    }
    return startWorker(kind);
  }

  /** Has a worker ready for the next run. A run that comes while it starts waits for it. */
  prepare(kind: WorkerKind): Promise<WorkerInfo> {
    this.preparation = this.takeWorker(kind)
      .then((worker) => {
        this.giveBack(worker);
        return worker.info;
      })
      .finally(() => {
        this.preparation = undefined;
      });
    return this.preparation;
  }

  giveBack(worker: WorkerProcess): void {
    if (!worker.isUsable) {
      worker.kill();
      return;
    }
    if (this.idle.length >= this.size) this.remove(this.idle[0] as IdleWorker).kill();
    worker.listen(undefined);
    const retire = (): void => this.remove(entry).kill();
    const entry: IdleWorker = { worker, since: performance.now(), timer: setTimeout(retire, IDLE_MS).unref() };
    this.idle.push(entry);
  }

  private remove(entry: IdleWorker): WorkerProcess {
    this.idle.splice(this.idle.indexOf(entry), 1);
    clearTimeout(entry.timer);
    return entry.worker;
  }

  /**
   * The latest worker of its kind, so that the others can retire. If that one is still preparing, it is the one before,
   * so runs that come back to back alternate between two.
   */
  private chooseIdle(kind: WorkerKind): IdleWorker | undefined {
    const [latest, previous] = this.idle.filter(({ worker }) => isDeepStrictEqual(worker.kind, kind)).reverse();
    if (!latest) return undefined;
    const isPreparing = performance.now() - latest.since < PREPARING_MS;
    if (isPreparing && previous) return previous;
    const isAlone = this.admitted.size === 1 && this.size > 1;
    this.waitsInARow = isPreparing && isAlone ? this.waitsInARow + 1 : 0;
    // A failure to start will be reported to the run that needs a new worker.
    if (this.waitsInARow === WAITS_BEFORE_SPARE)
      startWorker(kind).then(
        (spare) => this.giveBack(spare),
        () => {},
      );
    return latest;
  }
}

let pool: Pool | undefined;

export function sharedPool(): Pool {
  pool ??= new Pool();
  return pool;
}
