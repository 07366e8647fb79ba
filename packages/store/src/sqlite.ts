import type { DatabaseSync } from "node:sqlite";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { inTransaction, openDatabase, setUp } from "./sqlite-file.ts";
import { Tidying } from "./sqlite-tidy.ts";
import { type Store, StoreError, withCommonRules } from "./store.ts";

const BUSY_TIMEOUT_MS = 30_000;
const REWRITE_TURN_MS = 20;
const SQLITE_BUSY = 5;
const SQLITE_FULL = 13;

export async function openSqlite(path: string): Promise<Store> {
  const database = await whenFree(path, () => openDatabase(path));
  try {
    return await whenFree(path, () => {
      setUp(database, path);
      return storeIn(database, path);
    });
  } catch (error) {
    database.close();
    throw error;
  }
}

function storeIn(database: DatabaseSync, path: string): Store {
  // Read as bytes, because some versions of Node end a text at its first NUL.
  const select = database.prepare("SELECT CAST(text AS BLOB) AS bytes FROM entries WHERE key = ? AND expires_at > ?");
  const upsert = database.prepare(`
    INSERT INTO entries (key, text, expires_at) VALUES (?, ?, ?)
    ON CONFLICT (key) DO UPDATE SET text = excluded.text, expires_at = excluded.expires_at WHERE expires_at <= ?`);
  const remove = database.prepare("DELETE FROM entries WHERE key = ?");
  const tidying = new Tidying(database);
  let next: { changes: (() => unknown)[]; results: Promise<unknown[]> } | undefined;
  let lastCommit: Promise<unknown> = Promise.resolve();

  /** The changes of one turn of the event loop share a transaction, and so its wait for the disk. */
  async function change<Value>(action: () => Value): Promise<Value> {
    next ??= { changes: [], results: commitSoon() };
    const index = next.changes.push(action) - 1;
    return (await next.results)[index] as Value;
  }

  function commitSoon(): Promise<unknown[]> {
    const results = Promise.all([nextTurn(), lastCommit]).then(() => {
      const changes = next?.changes ?? [];
      next = undefined;
      return whenFree(path, () => inTransaction(database, () => changes.map((action) => action())));
    });
    lastCommit = results.then(
      () => tidying.start(),
      () => {},
    );
    return results;
  }

  function write(replaces: "any" | "expired", key: string, text: string, ttlMs = Infinity): Promise<boolean> {
    return change(() => {
      const now = Date.now();
      return upsert.run(key, text, now + ttlMs, replaces === "any" ? Infinity : now).changes === 1;
    });
  }

  return withCommonRules({
    isShared: true,
    async get(key) {
      const row = await whenFree(path, () => select.get(key, Date.now()));
      return row && textOf(row.bytes);
    },
    set: async (key, text, ttlMs) => void (await write("any", key, text, ttlMs)),
    add: (key, text, ttlMs) => write("expired", key, text, ttlMs),
    delete: (key) => change(() => void remove.run(key)),
    rewrite: (changeText) => rewrite(database, path, changeText),
    async close() {
      tidying.stop();
      database.close();
    },
  });
}

async function rewrite(
  database: DatabaseSync,
  path: string,
  change: (key: string, text: string) => string,
): Promise<void> {
  const select = database.prepare(`
    SELECT rowid, CAST(key AS BLOB) AS key, CAST(text AS BLOB) AS text FROM entries WHERE rowid > ? ORDER BY rowid LIMIT 1`);
  const update = database.prepare("UPDATE entries SET text = ? WHERE rowid = ?");
  /** Gives the last row that it came to, unless that was the end. */
  function takeTurn(after: number): number | undefined {
    const end = performance.now() + REWRITE_TURN_MS;
    for (let row = select.get(after); row; row = select.get(row.rowid as number)) {
      const text = textOf(row.text);
      const changed = change(textOf(row.key), text);
      if (changed !== text) update.run(changed, row.rowid as number);
      if (performance.now() > end) return row.rowid as number;
    }
    return undefined;
  }
  for (let last: number | undefined = 0; last !== undefined; await sleep(1)) {
    const after: number = last;
    last = await whenFree(path, () => inTransaction(database, () => takeTurn(after)));
  }
  // Until then, the file still has the old texts.
  await whenFree(path, () => database.exec("PRAGMA wal_checkpoint(TRUNCATE)"));
}

function textOf(bytes: unknown): string {
  return Buffer.from(bytes as Uint8Array).toString();
}

/** Waits while another process has the file locked. SQLite's own waiting would block the event loop. */
async function whenFree<T>(path: string, action: () => T): Promise<T> {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  while (true) {
    try {
      return action();
    } catch (error) {
      if (error instanceof StoreError) throw error;
      const { errcode = 0, message } = error as Error & { errcode?: number };
      const primaryCode = errcode & 0xff;
      if (primaryCode !== SQLITE_BUSY || performance.now() > deadline) {
        const code = primaryCode === SQLITE_FULL ? "full" : "unavailable";
        throw new StoreError(code, `The store ${path} cannot be used: ${message}`, { cause: error });
      }
    }
    await sleep(1 + Math.random() * 10);
  }
}
