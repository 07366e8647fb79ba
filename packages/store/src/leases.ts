import { setTimeout as sleep } from "node:timers/promises";
import { newId, records } from "./records.ts";
import type { Store } from "./store.ts";

/** So many renewals fall into a lease's time, so that one which is late or fails does not end it. */
const RENEWALS = 4;
const POLL_MS = 20;

/** Claims that last while their holder's process lives, and run out `ttlMs` after it has died. */
export interface Leases {
  /** Gives the lease, unless another holds it. It is renewed until it is released. */
  take(caller: string, id: string): Promise<Lease | undefined>;
  isHeld(caller: string, id: string): Promise<boolean>;
  /** Waits for the lease, and holds it while the work lasts. */
  during<Result>(caller: string, id: string, work: () => Promise<Result>): Promise<Result>;
}

export interface Lease {
  /** Never rejects: if the store fails, the lease runs out. */
  release(): Promise<void>;
}

export function leases(store: Store, { kind, ttlMs }: { kind: string; ttlMs: number }): Leases {
  const holders = records<string>(store, { kind, version: 1, ttlMs });

  function hold(caller: string, id: string, holder: string): Lease {
    let lastStep: Promise<unknown> = Promise.resolve();
    // In order, so that no renewal comes after the release.
    const inTurn = (step: (current: string | undefined) => unknown): Promise<unknown> => {
      lastStep = lastStep.then(async () => step(await holders.get(caller, id))).catch(() => {});
      return lastStep;
    };
    // One that ran out while the store was away is taken again, if nobody else has it.
    const renew = (current: string | undefined): unknown =>
      current === holder ? holders.set(caller, id, holder) : holders.add(caller, id, holder);
    const renewal = setInterval(() => inTurn(renew), ttlMs / RENEWALS).unref();
    return {
      async release() {
        clearInterval(renewal);
        await inTurn((current) => current === holder && holders.delete(caller, id));
      },
    };
  }

  async function take(caller: string, id: string): Promise<Lease | undefined> {
    const holder = newId();
    return (await holders.add(caller, id, holder)) ? hold(caller, id, holder) : undefined;
  }

  return {
    take,
    async during(caller, id, work) {
      let lease = await take(caller, id);
      while (!lease) lease = await sleep(POLL_MS).then(() => take(caller, id));
      return Promise.resolve().then(work).finally(lease.release);
    },
    isHeld: async (caller, id) => (await holders.get(caller, id)) !== undefined,
  };
}
