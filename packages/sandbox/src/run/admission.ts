import { setImmediate } from "node:timers";

/** A call's place in the queue. */
export interface Place<Call> {
  /** Set for a write that must be recorded before it begins. */
  unrecorded: Call | undefined;
  hasLeft: boolean;
  /** Set once the call is ready to execute. */
  begin: (() => void) | undefined;
}

const SHARE_MS = 10;
const NOW = Promise.resolve();

/** Lets a run's calls begin in the order in which they were made, however long their checks take, and so many at once. */
export class Admission<Call> {
  readonly pacer: Pacer = new Pacer();
  executingCount = 0;
  private readonly maxConcurrentCalls: number;
  private readonly places: Place<Call>[] = [];
  private front = 0;
  /** A call has been let through and has yet to reach its tool, or is being recorded. */
  private isPassing = false;
  private readonly record: (writes: Call[]) => Promise<void>;

  /** @param record never rejects. */
  constructor(maxConcurrentCalls: number, record: (writes: Call[]) => Promise<void>) {
    this.record = record;
    this.maxConcurrentCalls = maxConcurrentCalls;
  }

  queue(): Place<Call> {
    const place = { hasLeft: false, begin: undefined, unrecorded: undefined };
    this.places.push(place);
    return place;
  }

  /** Lets the calls behind this place pass. */
  leave(place: Place<Call>): void {
    place.hasLeft = true;
    this.advance();
  }

  /** Calls `begin` when it is this place's turn. `release` must follow. A place that has left queues again. */
  admit(place: Place<Call>, unrecorded: Call | undefined, begin: () => void): void {
    const queued = place.hasLeft ? this.queue() : place;
    queued.begin = begin;
    queued.unrecorded = unrecorded;
    this.advance();
  }

  release(): void {
    this.executingCount--;
    this.advance();
  }

  private advance(): void {
    if (this.isPassing) return;
    while (this.places[this.front]?.hasLeft) this.front++;
    const place = this.places[this.front];
    if (!place) this.front = this.places.length = 0;
    else if (place.begin && this.executingCount < this.maxConcurrentCalls) {
      this.isPassing = true;
      // By then the calls that came with it have been checked too.
      if (place.unrecorded) process.nextTick(this.recordAhead);
      else {
        this.executingCount++;
        this.pacer.take(this.pass);
      }
    }
  }

  /** Records, in one batch, the writes among the calls that could begin now. */
  private readonly recordAhead = (): void => {
    const writes: Call[] = [];
    let room = this.maxConcurrentCalls - this.executingCount;
    for (let at = this.front; at < this.places.length && room > 0; at++) {
      const place = this.places[at] as Place<Call>;
      if (place.hasLeft) continue;
      if (!place.begin) break;
      if (place.unrecorded) writes.push(place.unrecorded);
      place.unrecorded = undefined;
      room--;
    }
    void this.record(writes).then(this.afterPassing);
  };

  private readonly pass = (): void => {
    const place = this.places[this.front++] as Place<Call>;
    place.begin?.();
    // It holds the call, and so its result.
    place.begin = undefined;
    // A tick later, so that the next call cannot get ahead of this one on the way to its tool.
    void NOW.then(this.afterPassing);
  };

  private readonly afterPassing = (): void => {
    this.isPassing = false;
    this.advance();
  };
}

/**
 * Gives one run's work in the host a share of each turn of the event loop. Synchronous tools follow each other through
 * microtasks alone, so a flood of them would hold up every timer, the run's own timeout among them.
 */
class Pacer {
  private readonly waiting: (() => void)[] = [];
  private next = 0;
  private shareEndsAt: number | undefined;

  /** Takes a step now, or in a later turn. Steps keep their order. */
  take(step: () => void): void {
    if (this.waiting.length === 0 && this.hasTime()) step();
    else this.waiting.push(step);
  }

  private hasTime(): boolean {
    const now = performance.now();
    if (this.shareEndsAt === undefined) {
      this.shareEndsAt = now + SHARE_MS;
      setImmediate(() => this.beginTurn());
    }
    return now < this.shareEndsAt;
  }

  private beginTurn(): void {
    this.shareEndsAt = undefined;
    while (this.next < this.waiting.length && this.hasTime()) this.waiting[this.next++]?.();
    if (this.next < this.waiting.length) return;
    this.waiting.length = 0;
    this.next = 0;
  }
}
