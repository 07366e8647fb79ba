import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { callerOf, memoryStore, newId, records } from "../src/index.ts";

const notesIn = (store, options) => records(store, { kind: "note", version: 1, ...options });

test("a record is reached only by its kind, caller and id", async () => {
  const store = memoryStore();
  const notes = notesIn(store);
  expect([await notes.add("a:b", "c", ["\ud83d"]), await notes.add("a:b", "c", 2)]).toEqual([true, false]);
  await notes.delete("other", "c");
  expect(await notes.get("a:b", "c")).toEqual(["\ud83d"]);
  expect(await notes.get("a", "b:c")).toBeUndefined();
  expect(await notesIn(store, { kind: "other" }).get("a:b", "c")).toBeUndefined();
});

test("a record expires, unless its write says otherwise", async () => {
  const notes = notesIn(memoryStore(), { ttlMs: 1 });
  await notes.set("ada", "short", 1);
  await notes.add("ada", "long", 2, 60_000);
  await sleep(10);
  expect([await notes.get("ada", "short"), await notes.get("ada", "long")]).toEqual([undefined, 2]);
});

test("a value over the limit is refused", async () => {
  const notes = notesIn(memoryStore(), { maxLength: 5 });
  await notes.set("ada", "n", "abc");
  await expect(notes.set("ada", "n", "abcd")).rejects.toThrow("The note has 6 characters as JSON. The limit is 5.");
  expect(await notes.get("ada", "n")).toBe("abc");
});

test("a later version is neither read, replaced nor deleted", async () => {
  const store = memoryStore();
  const [older, newer] = [notesIn(store), notesIn(store, { version: 2 })];
  await newer.set("ada", "n", "new");
  for (const method of ["get", "set", "delete"]) {
    await expect(older[method]("ada", "n", "old")).rejects.toMatchObject({ code: "too_new" });
  }
  expect([await older.add("ada", "n", "old"), await newer.get("ada", "n")]).toEqual([false, "new"]);
});

test("an earlier version is read through its migration", async () => {
  const store = memoryStore();
  await notesIn(store).set("ada", "n", "old");
  const migrate = (text, version) => ({ text, version });
  expect(await notesIn(store, { version: 2, migrate }).get("ada", "n")).toEqual({ text: "old", version: 1 });
});

test("a damaged record is not quoted, and can be replaced", async () => {
  const store = memoryStore();
  await store.set('note:["ada","n"]', "secret");
  await expect(notesIn(store).get("ada", "n")).rejects.toThrow("The stored note is not a record of format version 1.");
  await notesIn(store).set("ada", "n", 1);
});

test("an id has 128 bits", () => {
  expect(newId()).toMatch(/^[\da-f]{32}$/);
  expect(newId()).not.toBe(newId());
});

describe("callerOf", () => {
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const jwt = (claims) => ({ clientId: "app", token: `${encode({ alg: "ES256" })}.${encode(claims)}.signature` });

  test("outlasts a token's renewal", () => {
    const ada = callerOf({ clientId: "app", token: "one", extra: { iss: "a", sub: "ada" } });
    expect(callerOf({ clientId: "app", token: "two", extra: { iss: "a", sub: "ada" } })).toBe(ada);
    expect(callerOf(jwt({ iss: "a", sub: "ada", jti: 3 }))).toBe(ada);
  });

  test("is part of every stored key, so it never changes", () => {
    expect(callerOf(jwt({ iss: "a", sub: "ada" }))).toMatchInlineSnapshot(
      `"SUIBjg9_XguYb4QMcImD84_HlyMTBi-iKIeMbjHtClc"`,
    );
    expect(callerOf(undefined)).toBe("local");
  });

  test("tells apart users, issuers, clients, and tokens that name nobody", () => {
    const callers = [
      undefined,
      jwt({ iss: "a", sub: "ada" }),
      jwt({ iss: "a", sub: "bob" }),
      jwt({ iss: "b", sub: "ada" }),
      { ...jwt({ iss: "a", sub: "ada" }), clientId: "other" },
      jwt(null),
      { clientId: "app", token: "one" },
      { clientId: "app", token: "two" },
      { clientId: "app", token: "", extra: { email: "ada@example.com" } },
      { clientId: "app", token: "", extra: { email: "bob@example.com" } },
    ];
    expect(new Set(callers.map((auth) => callerOf(auth))).size).toBe(callers.length);
  });
});
