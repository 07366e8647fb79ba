/** A page's state, and the parts of the page that follow it. */
export class Store<State extends object> {
  readonly state: State;
  private readonly watchers: [keys: (keyof State)[], update: () => void][] = [];

  constructor(state: State) {
    this.state = state;
  }

  set(change: Partial<State>): void {
    const changed = (Object.keys(change) as (keyof State)[]).filter((key) => change[key] !== this.state[key]);
    Object.assign(this.state, change);
    for (const [keys, update] of this.watchers) if (keys.some((key) => changed.includes(key))) update();
  }

  onChange(keys: (keyof State)[], update: () => void): void {
    this.watchers.push([keys, update]);
  }

  /** Runs `update` now, and whenever one of the keys changes. */
  watch(keys: (keyof State)[], update: () => void): void {
    this.onChange(keys, update);
    update();
  }
}
