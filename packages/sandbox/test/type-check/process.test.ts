import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Catalog } from "@toolshape/catalog";
import { fromRoot } from "@toolshape/testing/paths";
import { hasReferenceData } from "@toolshape/testing/reference-data";
import { allRealTools } from "@toolshape/testing/search-requests";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createSandbox } from "../../src/index.ts";
import { OPERATORS } from "../../src/runtime/wire/operators.ts";
import { createTypeChecker } from "../../src/type-check/index.ts";
import { tools } from "./tools.ts";

const checkerOf = (tools) => createTypeChecker(new Catalog(tools));

const check = checkerOf(tools);
const WRONG = "await add({ a: 1 })";
const PATIENCE = { timeout: 30_000 };

/** Each line is a union of 90,000 strings. */
const EXPLOSIVE = [
  "type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;",
  ...Array.from({ length: 2000 }, (_, n) => `let a${n}: \`${n}:\${D}\${D}\${D}\${D}\${Exclude<D, 9>}\`;`),
].join("\n");

function liveProcesses() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(" ") }));
}

const earlierPids = liveProcesses().map(({ pid }) => pid);

/** The checking processes that a host has started for this file, each followed by its compiler. */
function checkersOf(host) {
  const all = liveProcesses().filter(({ pid }) => !earlierPids.includes(pid));
  const workers = all.filter(({ parent, command }) => parent === host && command.includes("type-check-worker"));
  return workers.flatMap(({ pid }) => [pid, ...all.filter(({ parent }) => parent === pid).map((child) => child.pid)]);
}

const expectToEnd = (pids) =>
  vi.waitFor(() => expect(liveProcesses().filter(({ pid }) => pids.includes(pid))).toEqual([]), PATIENCE);

/** A program that makes one check, prints its outcome, and then goes on with `rest`. */
async function startHost(rest) {
  const program = `import { createSandbox } from "@toolshape/sandbox";
    const sandbox = createSandbox([], { typeCheck: true });
    console.log((await sandbox.run("nope()")).error.code);
    ${rest}`;
  const host = spawn(process.execPath, ["--input-type=module"], { cwd: fromRoot("packages/sandbox") });
  onTestFinished(() => host.kill("SIGKILL"));
  const exit = once(host, "exit");
  host.stdin.end(program);
  expect(String((await once(host.stdout, "data"))[0])).toBe("type_error\n");
  return { host, exit };
}

describe("in a sandbox", () => {
  const execute = vi.fn(() => 3);
  const sandbox = createSandbox(
    tools.map(({ inputSchema, ...tool }) => ({ ...tool, description: "", parameters: inputSchema, execute })),
    { typeCheck: true },
  );

  it("refuses before any tool has run, at the line as the model wrote it", async () => {
    const result = await sandbox.run(`\`\`\`ts\nawait add({ a: 1, b: 2 });\n${WRONG}\n\`\`\``);
    expect(result).toMatchObject({ success: false, toolCalls: [], error: { code: "type_error", line: 3 } });
    expect(execute).not.toHaveBeenCalled();
    expect((await sandbox.run("async () => add({ a: 1, b: 2 })")).output).toBe(3);
  });

  it("knows every global that a script has, and no tool hides one", async () => {
    const { output } = await createSandbox([]).run("Object.getOwnPropertyNames(globalThis)");
    const calls = output.filter((name) => name !== "tools" && name !== OPERATORS).map((name) => `${name}.call();`);
    expect(await check(calls.join("\n"))).toBeUndefined();
    const { spellings } = new Catalog(output.map((name) => ({ name })));
    expect(spellings.filter((name) => name !== OPERATORS && output.includes(name))).toEqual([]);
  });
});

describe("the checking process", () => {
  it("answers concurrent checks for different tools, each by its own", async () => {
    const other = checkerOf([{ name: "add", inputSchema: { type: "object" } }]);
    const results = await Promise.all(Array.from({ length: 20 }, (_, n) => (n % 2 ? other : check)(WRONG)));
    expect(results.map(Boolean)).toEqual(results.map((_, n) => n % 2 === 0));
  });

  it("remembers nothing of an earlier script", async () => {
    const wrongType = 'await add({ a: "1", b: 2 })';
    for (const [source, isRefused] of [
      [WRONG, true],
      ["await add({ a: 1, b: 2 })", false],
      [wrongType, true],
      ["", false],
    ]) {
      await check("}); function nope() {} (async function () { add");
      expect(Boolean(await check(source))).toBe(isRefused);
      expect((await check("add; nope()")).message).toContain("nope is not defined");
    }
  });

  it("reads no file that a script names", async () => {
    const folder = mkdtempSync(join(tmpdir(), "toolshape-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = JSON.stringify(join(folder, "private.ts"));
    writeFileSync(JSON.parse(file), 'export const word = "hidden" as const;');
    // Had the file been read, the argument would be a string, and refused with its value.
    const scripts = [`(await import(${file})).word`, `null as typeof import(${file}).word`];
    for (const value of scripts) {
      expect(await check(`/// <reference path=${file} />\nawait add({ a: ${value}, b: 1 })`)).toBeUndefined();
    }
  });

  it.each([
    ["it", 0],
    ["its compiler", 1],
  ])("is replaced when %s is killed, idle or at work", async (_, which) => {
    await check(WRONG);
    for (const isAtWork of [false, true]) {
      const pids = checkersOf(process.pid);
      const early = isAtWork && check(WRONG);
      process.kill(pids[which], "SIGKILL");
      expect((await (early || check(WRONG))).message).toContain("args.b is required");
      await expectToEnd(pids);
    }
  });

  it("refuses types that explode, and checks other scripts meanwhile", async () => {
    await check(WRONG);
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const explosion = check(EXPLOSIVE);
    expect((await check(WRONG)).message).toContain("args.b is required");
    const [passDeadline] = timers.mock.calls.find(([, ms]) => ms === 10_000);
    passDeadline();
    expect((await explosion).message).toContain("too complex to check in 10 s");
    await vi.waitFor(() => expect(checkersOf(process.pid)).toHaveLength(2), PATIENCE);
  });

  it("refuses types that fill the memory", async () => {
    const doublings = Array.from({ length: 24 }, (_, n) => `type S${n + 1} = \`\${S${n}}\${S${n}}\`;`);
    const copies = Array.from({ length: 120 }, (_, n) => `let a${n}: \`${n}\${S24}\`;`);
    // On a slow machine the time runs out first.
    expect((await check(['type S0 = "x";', ...doublings, ...copies].join("\n"))).message).toMatch(/1024 MB|10 s/);
  });

  it("ends a slow check that is aborted", async () => {
    await check(WRONG);
    const pids = checkersOf(process.pid);
    await expect(check(EXPLOSIVE, AbortSignal.timeout(50))).rejects.toMatchObject({ name: "TimeoutError" });
    await expect(check(WRONG, AbortSignal.abort())).rejects.toMatchObject({ name: "AbortError" });
    await expectToEnd(pids);
  });

  it("does not hold its host open", async () => {
    const { exit } = await startHost("");
    expect(await exit).toEqual([0, null]);
  });

  it("dies with its host, even in the middle of a check", async () => {
    const { host } = await startHost(`await sandbox.run(${JSON.stringify(EXPLOSIVE)});`);
    await sleep(500);
    const pids = checkersOf(host.pid);
    expect(pids).toHaveLength(2);
    host.kill("SIGKILL");
    await expectToEnd(pids);
  });
});

it.skipIf(!hasReferenceData)("checks a script among the real servers' tools", async () => {
  const checkReal = checkerOf(allRealTools());
  const read = 'const file = await filesystem.read_text_file({ path: "a" });';
  expect(await checkReal(`${read} await tools.ms365["list-mail-messages"]({}); return file.content`)).toBeUndefined();
  expect((await checkReal(`${read} return file.text`)).message).toBe("file has no field text. It has: content.");
});
