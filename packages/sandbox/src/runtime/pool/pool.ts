// One pool serves every sandbox of a process. Workers hold nothing of a sandbox between runs.
import { isDeepStrictEqual } from "node:util";
import type { WorkerInfo } from "../../types.ts";
import { Places } from "./places.ts";
import { startWorker, type WorkerKind } from "./start-worker.ts";
import type { WorkerProcess } from "./worker-process.ts";

const IDLE_MS = 60_000;
/** For this long after a run, a worker is still making its next isolate. */
const PREPARING_MS = 2;
/** After this many runs in a row have waited for that, a second worker is started. */
const WAITS_BEFORE_SPARE = 20;

interface IdleWorker {
  worker: WorkerProcess;
  since: number;
  timer: NodeJS.Timeout;
}

class Pool {
  readonly places: Places = new Places();
  private readonly idle: IdleWorker[] = [];
  private preparation: Promise<WorkerInfo> | undefined;
  private waitsInARow = 0;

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
    if (this.idle.length >= this.places.size) this.remove(this.idle[0] as IdleWorker).kill();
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
    const isAlone = this.places.taken === 1 && this.places.size > 1;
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
