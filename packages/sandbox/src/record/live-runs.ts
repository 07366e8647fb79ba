import { newId, type Store } from "@toolshape/store";
import { EVERYONE, type Lease, type Leases } from "@toolshape/store/internal";
import type { RunRef } from "./archive.ts";
import type { Recording } from "./recording.ts";

const TICK_MS = 500;

/** The runs of this process whose outcome the store has yet to take. One lease and one timer serve them all. */
export class LiveRuns {
  private readonly store: Store;
  private readonly owners: Leases;
  private readonly runs = new Map<string, Recording>();
  private ticker: NodeJS.Timeout | undefined;
  private presence: Promise<{ id: string; lease: Lease | undefined }> | undefined;

  constructor(store: Store, owners: Leases) {
    this.store = store;
    this.owners = owners;
  }

  get all(): Recording[] {
    return [...this.runs.values()];
  }

  find([caller, id]: RunRef): Recording | undefined {
    const recording = this.runs.get(id);
    return recording?.ref[0] === caller ? recording : undefined;
  }

  add(recording: Recording): void {
    this.runs.set(recording.ref[1], recording);
    this.ticker ??= setInterval(() => {
      for (const live of this.all) void live.tick();
    }, TICK_MS).unref();
  }

  /** Never rejects. */
  async delete(recording: Recording): Promise<void> {
    if (this.find(recording.ref) === recording) this.runs.delete(recording.ref[1]);
    if (this.runs.size > 0) return;
    const { presence } = this;
    clearInterval(this.ticker);
    this.ticker = this.presence = undefined;
    await presence?.then(({ lease }) => lease?.release()).catch(() => {});
  }

  /** The id of the lease which shows that this process lives. */
  async owner(): Promise<string> {
    this.presence ??= this.takeLease();
    return (await this.presence).id;
  }

  holdOpen(work: Promise<unknown>): void {
    this.store.holdOpen?.(work);
  }

  private takeLease(): NonNullable<LiveRuns["presence"]> {
    const id = newId();
    const taking: NonNullable<LiveRuns["presence"]> = this.owners.take(EVERYONE, id).then(
      (lease) => ({ id, lease }),
      (error) => {
        if (this.presence === taking) this.presence = undefined;
        throw error;
      },
    );
    return taking;
  }
}
