import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { records } from "../src/index.ts";
import { inProcess, opened, scratchFile } from "./support.ts";

const FORMATS = join(import.meta.dirname, "formats");
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

function runSql(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

test.each([
  ["a new file", (file) => join(dirname(file), "new", "folder", "store.db")],
  ["an empty file that others can read", (file) => writeFileSync(file, "", { mode: 0o644 }) ?? file],
  ["a link to a file that is not there yet", (file) => symlinkSync(`${file}.real`, file) ?? file],
])("only the user can read %s, or its side files", async (_, prepare) => {
  const file = prepare(scratchFile());
  await (await opened(file)).set("token", "secret");
  const names = readdirSync(dirname(file));
  expect(names).toContainEqual(expect.stringMatching(/-wal$/));
  expect(new Set(names.map((name) => modeOf(join(dirname(file), name))))).toEqual(new Set(["600"]));
  expect(modeOf(dirname(file))).toBe("700");
});

test("what is deleted, or has expired, does not stay in the file", async () => {
  const file = scratchFile();
  const first = await opened(file);
  await first.set("a", "deleted-secret");
  await first.set("b", "expired-secret", 1);
  await first.delete("a");
  await first.close();
  await sleep(10);
  const second = await opened(file);
  await second.set("c", "kept-secret");
  await second.close();
  expect(readFileSync(file, "latin1").match(/(deleted|expired|kept)-secret/g)).toEqual(["kept-secret"]);
});

test.each([
  ["a new file", () => {}],
  ["a file of the first release", (file) => copyFileSync(join(FORMATS, "v1.db"), file)],
])("%s shrinks once its records have expired", async (_, prepare) => {
  const file = scratchFile();
  prepare(file);
  const first = await opened(file);
  await first.set("lasting", "kept");
  await Promise.all(Array.from({ length: 200 }, (_, n) => first.set(`${n}`, "x".repeat(50_000), 1)));
  await first.close();
  expect(statSync(file).size).toBeGreaterThan(10e6);
  await sleep(5);
  const second = await opened(file);
  await second.set("a", "b");
  await vi.waitUntil(() => statSync(file).size + statSync(`${file}-wal`).size < 100_000, 20_000);
  expect(await second.get("lasting")).toBe("kept");
});

test("a write waits for another connection's lock without blocking the event loop", async () => {
  const file = scratchFile();
  const store = await opened(file);
  const other = new DatabaseSync(file);
  other.exec("BEGIN IMMEDIATE");
  const writing = store.set("k", "x");
  const closing = store.close();
  await sleep(30);
  other.close();
  await Promise.all([writing, closing]);
  expect(await (await opened(file)).get("k")).toBe("x");
});

test.each(readdirSync(FORMATS).filter((name) => name.endsWith(".db")))("the kept file %s still opens", async (name) => {
  const file = scratchFile();
  copyFileSync(join(FORMATS, name), file);
  const store = await opened(file);
  expect(await records(store, { kind: "note", version: 1 }).get("ada", "first")).toEqual({ text: "Grüße" });
  expect([await store.get("expired"), await store.add("lasting", "again")]).toEqual([undefined, false]);
});

test.each([
  [
    /format version 2, .* Upgrade/,
    (file) => copyFileSync(join(FORMATS, "v1.db"), file) ?? runSql(file, "PRAGMA user_version = 2"),
  ],
  [/another program's database/, (file) => runSql(file, "CREATE TABLE orders (id)")],
  [/not a database/, (file) => writeFileSync(file, '{ "mcpServers": {} }')],
])("a file is left as it is: %s", async (message, prepare) => {
  const file = scratchFile();
  prepare(file);
  const stateOf = () => [readdirSync(dirname(file)), modeOf(file), readFileSync(file, "hex")];
  const before = stateOf();
  await expect(opened(file)).rejects.toThrow(message);
  expect(stateOf()).toEqual(before);
});

test("a folder is named as the cause", async () => {
  await expect(opened(dirname(scratchFile()))).rejects.toThrow(/is a folder/);
});

test("a runtime without SQLite says so, and makes no file", async () => {
  const file = scratchFile();
  const code = `await api.openStore(${JSON.stringify(file)}).catch((error) => console.log(error.code));`;
  expect((await inProcess(code, "--no-experimental-sqlite")).stdout).toBe("unsupported\n");
  expect(existsSync(file)).toBe(false);
});
