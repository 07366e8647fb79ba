import { sharedPool } from "./pool.ts";
import { startWorker } from "./start-worker.ts";
import type { WorkerListener, WorkerProcess } from "./worker-process.ts";

/** One run's claim on the pool: a place in it, and a worker. */
export class Lease {
  worker: WorkerProcess | undefined;
  private readonly pool = sharedPool();
  private isAdmitted = false;
  private isReleased = false;
  /** The waits for which it has given up its place. It holds the place while there are none. */
  private waitsAside = 0;
  private isWaitingForTools = false;

  /**
   * Waits for a place and gives a worker, or nothing if the lease was released meanwhile.
   * Called again, it replaces the worker with a new process.
   */
  async acquire(listener: WorkerListener): Promise<WorkerProcess | undefined> {
    const isReplacing = this.worker !== undefined;
    this.revoke();
    if (!this.isAdmitted) {
      await this.pool.slots.take();
      if (this.isReleased) return void this.pool.slots.give();
      this.isAdmitted = true;
    }
    const worker = await (isReplacing ? startWorker() : this.pool.takeWorker());
    if (this.isReleased) return void this.pool.giveBack(worker);
    worker.listen(listener);
    this.worker = worker;
    return worker;
  }

  /** Keeps the worker but lets another run have the place, for a wait that may be long. */
  async standAsideFor<Value>(wait: Promise<Value>): Promise<Value> {
    if (this.waitsAside++ === 0 && !this.isReleased) this.pool.slots.give();
    try {
      return await wait;
    } finally {
      if (--this.waitsAside === 0 && !this.isReleased) this.pool.slots.overdraw();
    }
  }

  /** Lets another run have the place for good, if there is memory for one more worker. */
  standAsideForTools(): void {
    if (this.isWaitingForTools || this.isReleased || this.pool.roomToWait <= 0) return;
    this.isWaitingForTools = true;
    this.pool.roomToWait--;
    if (this.waitsAside++ === 0) this.pool.slots.give();
  }

  /** Kills the worker, whatever it is doing. */
  revoke(): void {
    this.worker?.kill();
  }

  release(): void {
    this.isReleased = true;
    if (this.isWaitingForTools) this.pool.roomToWait++;
    if (this.worker) this.pool.giveBack(this.worker);
    this.worker = undefined;
    if (this.isAdmitted && this.waitsAside === 0) this.pool.slots.give();
  }
}
