import type { DatabaseSync, StatementSync } from "node:sqlite";
import { inTransaction } from "./sqlite-file.ts";

const SWEEP_INTERVAL_MS = 60_000;
/** SQLite works on the main thread, so tidying takes short turns with rests between them. */
const TURN_MS = 5;
const REST_MS = 10;
/** About a megabyte: what one turn gives back, and the least that is worth it. */
const PAGES_AT_ONCE = 256;
/** A file that cannot shrink in steps is rebuilt once, when it holds no more than this. */
const MAX_PAGES_TO_REBUILD = 8192;

/** Deletes what has expired, and gives the free space back to the disk. */
export class Tidying {
  private readonly database: DatabaseSync;
  private readonly removeOneExpired: StatementSync;
  private readonly space: StatementSync;
  private nextSweep = 0;
  private isShrinking = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(database: DatabaseSync) {
    this.database = database;
    this.removeOneExpired = database.prepare(
      "DELETE FROM entries WHERE rowid = (SELECT rowid FROM entries WHERE expires_at <= ? LIMIT 1)",
    );
    this.space = database.prepare(`
      SELECT page_count AS pages, freelist_count AS free, auto_vacuum AS canShrink
      FROM pragma_page_count, pragma_freelist_count, pragma_auto_vacuum`);
  }

  /** Takes a turn if there is work, and goes on by itself until it is done. */
  start(): void {
    if (this.timer) return;
    try {
      if (!this.sweep() && !this.shrink()) return;
    } catch {
      // The file is busy or full. The next write starts this again.
      return;
    }
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.start();
    }, REST_MS).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Tells whether there is more to do. */
  private sweep(): boolean {
    const now = Date.now();
    if (now < this.nextSweep) return false;
    const end = performance.now() + TURN_MS;
    const hasMore = inTransaction(this.database, () => {
      while (this.removeOneExpired.run(now).changes > 0) if (performance.now() > end) return true;
      return false;
    });
    if (!hasMore) this.nextSweep = now + SWEEP_INTERVAL_MS;
    return hasMore;
  }

  private shrink(): boolean {
    const { pages, free, canShrink } = this.space.get() as Record<"pages" | "free" | "canShrink", number>;
    // Some free space is kept for the next writes, so that a busy file does not shrink and grow all the time.
    if (!this.isShrinking && free < 4 * PAGES_AT_ONCE + pages / 4) return false;
    if (canShrink) this.database.exec(`PRAGMA incremental_vacuum(${PAGES_AT_ONCE})`);
    else if (pages - free > MAX_PAGES_TO_REBUILD) return false;
    else this.database.exec("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    this.isShrinking = Boolean(canShrink) && free > PAGES_AT_ONCE;
    // Only a checkpoint shortens the file.
    if (!this.isShrinking) this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    return this.isShrinking;
  }
}
