import { sharedPool } from "./pool.ts";
import type { WorkerListener, WorkerProcess } from "./worker-process.ts";

/** One run's claim on the pool: a place in it, and a worker. */
export class Lease {
  worker: WorkerProcess | undefined;
  private readonly pool = sharedPool();
  private isAdmitted = false;
  private isReleased = false;
  private absences = 0;

  /** Waits for a place and gives a worker, or nothing if the lease was released meanwhile. */
  async acquire(listener: WorkerListener): Promise<WorkerProcess | undefined> {
    if (!this.isAdmitted) {
      await this.pool.slots.take();
      if (this.isReleased) return void this.pool.slots.give();
      this.isAdmitted = true;
    }
    const worker = await this.pool.takeWorker();
    if (this.isReleased) return void this.pool.giveBack(worker);
    worker.listen(listener);
    this.worker = worker;
    return worker;
  }

  /** Keeps the worker but lets another run have the place, for a wait that may be long. */
  async standAsideFor<Value>(wait: Promise<Value>): Promise<Value> {
    if (this.absences++ === 0 && !this.isReleased) this.pool.slots.give();
    try {
      return await wait;
    } finally {
      if (--this.absences === 0 && !this.isReleased) this.pool.slots.overdraw();
    }
  }

  /** Kills the worker, whatever it is doing. */
  revoke(): void {
    this.worker?.kill();
  }

  release(): void {
    this.isReleased = true;
    if (this.worker) this.pool.giveBack(this.worker);
    this.worker = undefined;
    if (this.isAdmitted && this.absences === 0) this.pool.slots.give();
  }
}
