import { availableParallelism } from "node:os";
import { Lane, type Tenant } from "./lane.ts";

/** How long a script may wait for something, and keep its worker from a run that queues. */
const PATIENCE_MS = { most: 64, least: 2 };
/** A caller counts as present for this long after their last run. */
const PRESENCE_MS = 2000;

/** Decides which runs have a worker. A lone caller gets them all, and no caller can keep another waiting for long. */
export class Places {
  readonly size: number;
  private readonly admitted = new Set<Tenant>();
  /** Of the callers who are present. */
  private readonly lanes = new Map<string, Lane>();
  /** What a flood may use while others are present. */
  private readonly coresOfFlood = Math.max(availableParallelism() - 1, 1);
  private readonly queueing = new Set<Lane>();
  /** It shrinks while the runs that are parked stay so, since parking the next is then worth its replay too. */
  private patienceMs = PATIENCE_MS.most;
  private reviewTimer: NodeJS.Timeout | undefined;

  constructor() {
    // A short wait for a tool is not worth a replay, so there are more workers than cores.
    const chosen = Math.floor(Number(process.env.TOOLSHAPE_WORKERS));
    this.size = chosen >= 1 ? chosen : Math.min(Math.max(2 * availableParallelism(), 6), 32);
  }

  get taken(): number {
    return this.admitted.size;
  }

  /** @param parkedMs is how long the run was parked, if it was. */
  enter(tenant: Tenant, parkedMs?: number): void {
    if (parkedMs !== undefined && parkedMs < PATIENCE_MS.most) this.patienceMs = PATIENCE_MS.most;
    const lane = this.lanes.get(tenant.caller) ?? new Lane();
    this.lanes.set(tenant.caller, lane);
    clearTimeout(lane.expiry);
    (parkedMs === undefined ? lane.newcomers : lane.returning).push(tenant);
    this.queueing.add(lane);
    this.review();
  }

  /** Gives up a place, or the wait for one. */
  leave(tenant: Tenant): void {
    const lane = this.lanes.get(tenant.caller);
    if (!lane) return;
    this.admitted.delete(tenant);
    lane.remove(tenant);
    if (lane.queued === 0) this.queueing.delete(lane);
    if (lane.queued + lane.admitted.size === 0) {
      clearTimeout(lane.expiry);
      lane.expiry = setTimeout(() => this.lanes.delete(tenant.caller) && this.review(), PRESENCE_MS).unref();
    }
    this.review();
  }

  /** Fills the free places, and has scripts that only wait make room for the runs that still queue. */
  readonly review = (): void => {
    for (let lane = this.nextLane(); lane && this.hasPlaceFor(lane); lane = this.nextLane()) {
      const tenant = lane.admitNext(8 * this.size);
      if (lane.queued === 0) this.queueing.delete(lane);
      this.admitted.add(tenant);
      tenant.admit();
    }
    clearTimeout(this.reviewTimer);
    let wanted = 0;
    for (const lane of this.queueing) if (!this.isHeldBack(lane)) wanted += lane.queued;
    if (wanted > 0) this.park(wanted);
  };

  /** The caller with the fewest places, and of those the one who has waited longest. */
  private nextLane(): Lane | undefined {
    let next: Lane | undefined;
    for (const lane of this.queueing) {
      const order = next ? lane.admitted.size - next.admitted.size || lane.servedAt - next.servedAt : -1;
      if (order < 0 && !this.isHeldBack(lane)) next = lane;
    }
    return next;
  }

  /** A caller who wants more than the whole pool leaves a core to the others. */
  private isHeldBack(lane: Lane): boolean {
    return this.lanes.size > 1 && lane.queued + lane.admitted.size > this.size && lane.computing >= this.coresOfFlood;
  }

  /** A script that computes cannot be parked. So while a few callers hold every place, any other gets one more. */
  private hasPlaceFor(lane: Lane): boolean {
    if (this.admitted.size < this.size) return true;
    return lane.admitted.size === 0 && new Set(Array.from(this.admitted, ({ caller }) => caller)).size <= this.size / 2;
  }

  private park(count: number): void {
    let wanted = count;
    for (const { isParking } of this.admitted) if (isParking) wanted--;
    const now = performance.now();
    let soonest = Infinity;
    for (const tenant of this.admitted) {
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
  }
}
