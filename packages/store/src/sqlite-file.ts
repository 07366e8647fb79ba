import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { StoreError } from "./store.ts";

const FORMAT_VERSION = 1;
/** "tlsh" in ASCII. It tells our files from other programs' databases. */
const APPLICATION_ID = 0x746c7368;
const MAX_IDLE_WAL_BYTES = 4 * 2 ** 20;

const SCHEMA = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, text TEXT NOT NULL, expires_at REAL NOT NULL);
  CREATE INDEX IF NOT EXISTS entries_by_expiry ON entries (expires_at);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  COMMIT`;

const IDENTITY = `
  SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
  FROM pragma_application_id, pragma_user_version`;

export function openDatabase(path: string): DatabaseSync {
  const sqlite = loadSqlite();
  if (!sqlite) throw new StoreError("unsupported", "This runtime has no SQLite. Use Node 22.13 or later, or Redis.");
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new StoreError("unavailable", `${path} is a folder. Name a file as the store.`);
  // Only a new file is opened here: closing any handle on a database drops all of this process's locks on it.
  if (!found) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
  }
  return new sqlite.DatabaseSync(resolve(path));
}

/** Makes an empty file a store. One that is another program's, or a later release's, is left as it is. */
export function setUp(database: DatabaseSync, path: string): void {
  const { application, version, tables } = database.prepare(IDENTITY).get() ?? {};
  const isEmpty = application === 0 && tables === 0;
  if (!isEmpty && application !== APPLICATION_ID) {
    throw new StoreError("unreadable", `${path} is another program's database. Name another file as the store.`);
  }
  if (Number(version) > FORMAT_VERSION) {
    const problem = `has format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw new StoreError("too_new", `The store ${path} ${problem}. Upgrade toolshape, or name another file.`);
  }
  // Side files that SQLite makes later get the mode of the main one.
  for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) chmodSync(file, 0o600);
  // It takes effect only before anything else is written.
  if (isEmpty) database.exec("PRAGMA auto_vacuum = INCREMENTAL");
  // A write that was confirmed survives a power cut, and a token that was deleted is overwritten.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  database.exec(`PRAGMA journal_size_limit = ${MAX_IDLE_WAL_BYTES}`);
  if (isEmpty) database.exec(SCHEMA);
}

export function inTransaction<Value>(database: DatabaseSync, work: () => Value): Value {
  database.exec("BEGIN IMMEDIATE");
  try {
    const value = work();
    database.exec("COMMIT");
    return value;
  } catch (error) {
    try {
      database.exec("ROLLBACK");
    } catch {
      // After some errors, such as a full disk, SQLite has done that itself.
    }
    throw error;
  }
}

/** Some versions of Node print a warning when SQLite is loaded, and a library prints nothing. */
function loadSqlite(): typeof import("node:sqlite") | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule?.("node:sqlite");
  } finally {
    process.emitWarning = emitWarning;
  }
}
