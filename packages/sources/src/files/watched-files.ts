import { existsSync, statSync, unwatchFile, watchFile } from "node:fs";

const POLL_MS = 250;

/** Tells when a file is saved. Polling also sees one that an editor replaces, a link that is turned, and a mount. */
export class WatchedFiles {
  isStopped = false;
  private readonly paths: Set<string> = new Set();
  private readonly onSave: () => void;

  constructor(onSave: () => void) {
    this.onSave = onSave;
  }

  add(path: string, interval: number = POLL_MS): void {
    if (this.isStopped || this.paths.has(path) || isStream(path)) return;
    this.paths.add(path);
    watchFile(path, { interval, persistent: false }, this.onSave);
  }

  keepOnly(kept: ReadonlySet<string>): void {
    for (const path of this.paths) if (!kept.has(path) && this.paths.delete(path)) unwatchFile(path, this.onSave);
  }

  stop(): void {
    this.isStopped = true;
    this.keepOnly(new Set());
  }
}

/** Standard input or a pipe, which gives its text once, or changes whenever it is read. */
export function isStream(path: string): boolean {
  if (!existsSync(path)) return path === "-";
  const stats = statSync(path);
  return !stats.isFile() && !stats.isDirectory();
}
