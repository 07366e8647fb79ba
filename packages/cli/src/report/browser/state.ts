import type { Form, ReportedTool, Verdict } from "../model.ts";

export interface State {
  query: string;
  /** Only tools with at least this verdict are listed. */
  severity: Verdict;
  order: "listed" | "tokens" | "severity";
  /** The form whose tokens the chart shows. */
  form: Form;
  tool: ReportedTool | undefined;
  /** The one target whose findings are shown; all of them if absent. */
  target: string | undefined;
  showsMinor: boolean;
}

export class Store {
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

  /** Runs `update` now, and whenever one of the keys changes. */
  watch(keys: (keyof State)[], update: () => void): void {
    this.watchers.push([keys, update]);
    update();
  }
}
