import { count } from "../count.ts";
import { printable } from "./text.ts";

const NOTICEABLE_MS = 300;
const REDRAW_MS = 100;

/** Shows a spinner on a terminal once the work has taken long enough to notice. */
export async function withProgress<Result>(text: string, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work;
  const { default: createSpinner } = await import("yocto-spinner");
  const spinner = createSpinner({ text: printable(text), handleSignals: false });
  const timer = setTimeout(() => spinner.start(), NOTICEABLE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    spinner.stop();
  }
}

/** `Checking: 1,200 of 10,000 tools` on a terminal. It needs no timer, so it also counts in work that never waits. */
export class Counter {
  private readonly doing: string;
  private readonly total: string;
  /** Since the process began. */
  private dueAt = NOTICEABLE_MS;

  constructor(doing: string, tools: number) {
    this.doing = doing;
    this.total = count(tools, "tool");
  }

  show(done: number, detail = ""): void {
    if (!process.stderr.isTTY || performance.now() < this.dueAt) return;
    this.dueAt = performance.now() + REDRAW_MS;
    const line = printable(`${this.doing}: ${done.toLocaleString("en-US")} of ${this.total} ${detail}`);
    this.clear();
    process.stderr.write(line.replace(/\s+/g, " ").slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
