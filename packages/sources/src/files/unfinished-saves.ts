import { existsSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** An editor removes a file for a moment. A shell's `>` empties it for as long as a command takes, or asks for a password. */
const PATIENCE_MS = { gone: 2000, empty: 15_000 };
const POLL_MS = 100;

/** Keeps a file that is being saved from counting as blank, which would drop its restrictions or its settings. */
export class UnfinishedSaves {
  /** For each file that has had content, since when it has lacked it. */
  private readonly blankSince = new Map<string, number>();
  private readonly stopped = new AbortController();

  /** Reads again, later, if a file that `read` tells of before reading it has just lost its content. */
  async readWhole<Content>(
    read: (onFile: (path: string) => void) => Promise<Content>,
    onFile?: (path: string) => void,
  ): Promise<Content> {
    const unfinished: string[] = [];
    const reading = read((path) => {
      onFile?.(path);
      if (this.isUnfinished(path)) unfinished.push(path);
    });
    await reading.catch(() => {});
    if (unfinished.length === 0) return reading;
    const { signal } = this.stopped;
    while (unfinished.some((path) => this.isUnfinished(path))) await sleep(POLL_MS, null, { signal });
    return this.readWhole(read, onFile);
  }

  stop(): void {
    this.stopped.abort();
  }

  private isUnfinished(path: string): boolean {
    const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (stats?.size) this.blankSince.set(path, Number.POSITIVE_INFINITY);
    if (stats?.size || !this.blankSince.has(path)) return false;
    const since = Math.min(this.blankSince.get(path) as number, Date.now());
    this.blankSince.set(path, since);
    return Date.now() - since < PATIENCE_MS[stats ? "empty" : "gone"];
  }
}
