import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loginCommandFor } from "../src/login-command.ts";
import { openCommandStore } from "../src/store.ts";
import { folder } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

test("without SQLite the default store is memory, and says so once", async () => {
  vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  const print = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const store = await openCommandStore();
  await Promise.all([store.set("a", "1"), store.add("b", "2")]);
  expect(await store.get("a")).toBe("1");
  expect(print.mock.calls).toEqual([[expect.stringMatching(/stays in memory.* no SQLite/)]]);
});

test.each([
  [{ config: ["/a b/it's.json"] }, `'my notes' --config '/a b/it'\\''s.json'`],
  [
    { url: "https://notes.example/mcp", store: "redis://cache" },
    "--url https://notes.example/mcp --store redis://cache",
  ],
  [{ url: "https://notes.example/mcp?key=secret", store: "redis://:secret@cache" }, "--url URL --store REDIS_URL"],
  [{ url: "https://notes.example/mcp", store: "memory" }, "--url https://notes.example/mcp --store FILE"],
])("the command to sign in to %j can be pasted into a shell, and holds no secret", (options, words) => {
  expect(loginCommandFor(options)("my notes")).toBe(`toolshape login ${words}`);
});

test.each([["runs"], ["logout", "--url", "https://notes.example/mcp"]])(
  "%s refuses a mistyped --store, and makes no file",
  async (...command) => {
    const file = join(folder, "typo.db");
    const { code, stderr } = await inProcess([...command, "--store", file]);
    expect([code, existsSync(file)]).toEqual([2, false]);
    expect(stderr).toContain(`There is no store at ${file}.`);
  },
);
