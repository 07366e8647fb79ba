/** A run, as the pool sees it. */
export interface Tenant {
  readonly caller: string;
  /** It has been given a place, which it must give back with `leave`. */
  admit(): void;
  /** From when it can give up its worker, on the clock of `performance`. */
  parkableAt(patienceMs: number): number;
  park(): void;
  readonly isParking: boolean;
  /** It has a worker, and waits for a tool or a timer. */
  readonly isIdle: boolean;
}

/** One caller's runs: those that have a place in the pool, and those that queue for one. */
export class Lane {
  readonly admitted: Set<Tenant> = new Set();
  readonly newcomers: Tenant[] = [];
  /** Runs that were parked, and can go on. */
  readonly returning: Tenant[] = [];
  /** When it was last given a place, on the clock of `performance`. */
  servedAt = 0;
  expiry: NodeJS.Timeout | undefined;
  private turns = 0;

  get queued(): number {
    return this.newcomers.length + this.returning.length;
  }

  get computing(): number {
    let count = 0;
    for (const { isIdle } of this.admitted) if (!isIdle) count++;
    return count;
  }

  /** The queues take turns. Past `longQueue` new runs the latest gets turns too, so that a quick one is not stuck. */
  admitNext(longQueue: number): Tenant {
    const { newcomers, returning } = this;
    const turn = this.turns++ % 4;
    const queue = newcomers.length === 0 || (turn % 2 === 0 && returning.length > 0) ? returning : newcomers;
    const isLatestsTurn = turn === 1 && newcomers.length > longQueue;
    const tenant = (isLatestsTurn ? queue.pop() : queue.shift()) as Tenant;
    this.admitted.add(tenant);
    this.servedAt = performance.now();
    return tenant;
  }

  remove(tenant: Tenant): void {
    if (this.admitted.delete(tenant)) return;
    for (const queue of [this.newcomers, this.returning]) {
      if (queue.includes(tenant)) queue.splice(queue.indexOf(tenant), 1);
    }
  }
}
