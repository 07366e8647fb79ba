/** A page's state, and the parts of the page that follow it. */
export class Store<State extends object> {
  readonly state: State;
  private readonly watchers = new Map<() => void, (keyof State)[]>();

  constructor(state: State) {
    this.state = state;
  }

  set(change: Partial<State>): void {
    const changed = (Object.keys(change) as (keyof State)[]).filter((key) => change[key] !== this.state[key]);
    Object.assign(this.state, change);
    for (const [update, keys] of this.watchers) if (keys.some((key) => changed.includes(key))) update();
  }

  onChange(keys: (keyof State)[], update: () => void): void {
    this.watchers.set(update, keys);
  }

  /** Runs `update` now, and whenever one of the keys changes, until the signal aborts. */
  watch(keys: (keyof State)[], update: () => void, signal?: AbortSignal): void {
    this.onChange(keys, update);
    signal?.addEventListener("abort", () => this.watchers.delete(update));
    update();
  }
}
