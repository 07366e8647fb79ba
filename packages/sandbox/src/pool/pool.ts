// One pool serves every sandbox of a process. Workers hold nothing of a sandbox between runs.
import { availableParallelism } from "node:os";
import { Slots } from "../slots.ts";
import { startWorker } from "./start-worker.ts";
import type { WorkerProcess } from "./worker-process.ts";

const IDLE_MS = 60_000;

class Pool {
  /** A run holds one for as long as it counts against the pool's size. */
  readonly slots: Slots;
  private readonly size: number;
  private readonly idle: { worker: WorkerProcess; timer: NodeJS.Timeout }[] = [];

  constructor() {
    // Scripts mostly wait for their tools, so there are more workers than cores.
    const chosen = Math.floor(Number(process.env.TOOLSHAPE_WORKERS));
    this.size = chosen >= 1 ? chosen : Math.min(Math.max(2 * availableParallelism(), 8), 32);
    this.slots = new Slots(this.size);
  }

  async takeWorker(): Promise<WorkerProcess> {
    for (let entry = this.idle.pop(); entry; entry = this.idle.pop()) {
      clearTimeout(entry.timer);
      if (entry.worker.isUsable) return entry.worker;
      entry.worker.kill();
    }
    return startWorker();
  }

  giveBack(worker: WorkerProcess): void {
    if (!worker.isUsable || this.idle.length >= this.size) {
      worker.kill();
      return;
    }
    worker.listen(undefined);
    const retire = (): void => {
      this.idle.splice(this.idle.indexOf(entry), 1);
      worker.kill();
    };
    const entry = { worker, timer: setTimeout(retire, IDLE_MS).unref() };
    this.idle.push(entry);
  }
}

let pool: Pool | undefined;

export function sharedPool(): Pool {
  pool ??= new Pool();
  return pool;
}
