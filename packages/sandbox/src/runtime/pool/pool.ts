// One pool serves every sandbox of a process. Workers hold nothing of a sandbox between runs.
import { availableParallelism, totalmem } from "node:os";
import { Slots } from "../../slots.ts";
import { startWorker } from "./start-worker.ts";
import type { WorkerProcess } from "./worker-process.ts";

const IDLE_MS = 60_000;
/** For this long after a run, a worker is still making its next isolate. */
const PREPARING_MS = 2;
/** After this many runs in a row have waited for that, a second worker is started. */
const WAITS_BEFORE_SPARE = 20;
const WORKER_BYTES = 64 * 2 ** 20;
/** Runs that wait for slow tools may hold this many workers for each place in the pool, and a quarter of the memory. */
const WAITING_PER_PLACE = 16;

interface IdleWorker {
  worker: WorkerProcess;
  since: number;
  timer: NodeJS.Timeout;
}

class Pool {
  /** A run holds one for as long as it counts against the pool's size. */
  readonly slots: Slots;
  /** How many more runs may give up their place to wait for slow tools. */
  roomToWait: number;
  private readonly idle: IdleWorker[] = [];
  private waitsInARow = 0;

  constructor() {
    // Scripts mostly wait for their tools, so there are more workers than cores.
    const chosen = Math.floor(Number(process.env.TOOLSHAPE_WORKERS));
    this.slots = new Slots(chosen >= 1 ? chosen : Math.min(Math.max(2 * availableParallelism(), 8), 32));
    const memory = Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY);
    this.roomToWait = Math.min(WAITING_PER_PLACE * this.slots.size, Math.floor(memory / 4 / WORKER_BYTES));
  }

  async takeWorker(): Promise<WorkerProcess> {
    while (this.idle.length > 0) {
      const [{ worker, timer }] = this.idle.splice(this.chooseIdle(), 1) as [IdleWorker];
      clearTimeout(timer);
      if (worker.isUsable) return worker;
      worker.kill();
    }
    return startWorker();
  }

  giveBack(worker: WorkerProcess): void {
    if (!worker.isUsable || this.idle.length >= this.slots.size) {
      worker.kill();
      return;
    }
    worker.listen(undefined);
    const retire = (): void => {
      this.idle.splice(this.idle.indexOf(entry), 1);
      worker.kill();
    };
    const entry = { worker, since: performance.now(), timer: setTimeout(retire, IDLE_MS).unref() };
    this.idle.push(entry);
  }

  /**
   * An index from the end of `idle`. It is the latest worker's, so that the others can retire. If that one is still
   * preparing, it is the one before, so runs that come back to back alternate between two.
   */
  private chooseIdle(): number {
    const isPreparing = performance.now() - (this.idle.at(-1) as IdleWorker).since < PREPARING_MS;
    if (isPreparing && this.idle.length > 1) return -2;
    const isAlone = this.slots.taken === 1 && this.slots.size > 1;
    this.waitsInARow = isPreparing && isAlone ? this.waitsInARow + 1 : 0;
    // A failure to start will be reported to the run that needs a new worker.
    if (this.waitsInARow === WAITS_BEFORE_SPARE)
      startWorker().then(
        (spare) => this.giveBack(spare),
        () => {},
      );
    return -1;
  }
}

let pool: Pool | undefined;

export function sharedPool(): Pool {
  pool ??= new Pool();
  return pool;
}
