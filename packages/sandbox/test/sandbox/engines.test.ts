import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSandbox } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { fromRoot } from "@toolshape/testing/paths";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createFrameReader } from "../../src/runtime/wire/frames.ts";
import { ToHost } from "../../src/runtime/wire/protocol.ts";
import { echo, errorOf, outputOf, tool } from "./support.ts";

const ENGINES = ["isolated-vm", "quickjs"] as const;

const MOMENT = "new Date(1710054000123)";
const TIES = "Array.from({ length: 150 }, (_, id) => ({ id, day: (id * id) % 7 }))";
const EXPRESSIONS = [
  `${TIES}.sort((a, b) => (a.day > b.day ? 1 : -1)).map(({ id }) => id)`,
  `${TIES}.toSorted((a, b) => (a.day < b.day ? -1 : 1)).map(({ id }) => id)`,
  "[[3, 1, 2].sort((a, b) => a > b), Object.entries([3, , undefined, 1].sort((a, b) => a - b)), [10, 9].sort()]",
  "[1234567.891, -0, NaN, 10n ** 20n].map((n) => n.toLocaleString('de-DE'))",
  "(0.256).toLocaleString(undefined, { style: 'percent', minimumFractionDigits: 1 })",
  `[[1e6, null, ${MOMENT}], new Uint16Array([5000])].map((list) => list.toLocaleString('fr'))`,
  "['z', 'ä', 'Z', 'a', 'item10', 'item9'].sort((a, b) => a.localeCompare(b))",
  "['z', 'ä', 'item10', 'item9'].sort((a, b) => a.localeCompare(b, 'sv', { numeric: true }))",
  "['b', 'A', 'a'].sort(Intl.Collator('en', { caseFirst: 'upper' }).compare)",
  "['I'.toLocaleLowerCase('tr'), 'i'.toLocaleUpperCase(['tr'])]",
  "[5, 1e21].map(new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR' }).format)",
  "new Intl.NumberFormat('en', { notation: 'compact' }).formatToParts(1234n)",
  `${MOMENT}.toLocaleString('en-GB', { timeZone: 'Asia/Tokyo', dateStyle: 'full', timeStyle: 'long' })`,
  `new Intl.DateTimeFormat('en', { month: 'short' }).formatRange(new Date(0), ${MOMENT})`,
  "Intl.DateTimeFormat().resolvedOptions()",
  "new Intl.RelativeTimeFormat('es', { numeric: 'auto' }).format(-1, 'day')",
  "new Intl.ListFormat('en').format(new Set(['a', 'b', 'c']))",
  "[new Intl.PluralRules('pl').select(3), new Intl.DisplayNames('en', { type: 'region' }).of('XX')]",
  "[...new Intl.Segmenter('en', { granularity: 'word' }).segment('Hi 👩‍👩‍👧')]",
  "new Intl.Segmenter().segment('a👩‍👩‍👧').containing(3)",
  "[String(new Intl.Locale('zh').maximize()), (5).toLocaleString(new Intl.Locale('ar-EG'))]",
  "[Intl.getCanonicalLocales('EN-us'), Intl.Collator.supportedLocalesOf(['de']), Intl.supportedValuesOf('unit')[0]]",
  "new Intl.NumberFormat('en', { style: 'currency' })",
  `${MOMENT}.toLocaleDateString('en', { timeZone: 'Nowhere' })`,
  `[String(${MOMENT}), ${MOMENT}.toTimeString(), ${MOMENT}.getHours(), String(new Date(NaN))]`,
  "[1, 2, 3, 4].flatMap((hour) => [new Date(2024, 2, 10, hour, 30), new Date(2024, 10, 3, hour, 30)])",
  "['2024-03-10T03:30', '2024-03-10', 'March 10, 2024 3:30 PM', '2024-13-01', '1 Jan 24 EST'].map(Date.parse)",
  `((date) => [date.setHours(3, 30), date.setDate(0), date.setMonth(NaN), date.setFullYear(2020)])(${MOMENT})`,
  "((date) => [date, date.getDate(), date.getSeconds(), date.getDay()])(new Date(1800, 0, 1))",
  "[new (class extends Date {})(2024, 0, 1).getFullYear(), new Date(0) instanceof Date, new Date(0).constructor === Date]",
  "({}).a.b",
  "new Date(NaN).toISOString()",
  "1n + 1",
  "String(new RangeError('far').stack).split('\\n')[0]",
  "['\\ud800', '\\0', 'é😀']",
];

test.each(["America/New_York", "Europe/Berlin"])("in %s, each engine gives what Node gives", async (zone) => {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const attempts = EXPRESSIONS.map((expression) => `attempt(() => ${expression})`);
  const code = `const attempt = (work) => { try { return work() } catch (error) { return String(error) } };
    JSON.stringify([${attempts}])`;
  const inNode = execFileSync(process.execPath, ["-p", code], { env: { TZ: zone } });
  const named = (json) => Object.fromEntries(JSON.parse(json).map((result, at) => [EXPRESSIONS[at], result]));
  for (const engine of ENGINES) {
    expect(named(await outputOf(code, [], { engine })), engine).toEqual(named(String(inNode)));
  }
});

test.each(ENGINES)("on %s, a misspelt tool is known in a call of several lines", async (engine) => {
  const code = "const path = 'a';\nawait fs.raed({\n  path,\n})";
  expect((await errorOf(code, [{ ...echo, name: "read", namespace: "fs" }], { engine }))?.code).toBe("unknown_tool");
});

describe.each([ENGINES, ENGINES.toReversed()])("a run that was paused on %s and is resumed on %s", (first, second) => {
  async function pauseAndResume(code: string) {
    const execute = vi.fn((args) => args);
    const tools = [echo, tool("pay", execute, { needsApproval: true })];
    const store = memoryStore();
    const { paused } = await createSandbox(tools, { engine: first, store, pause: true }).run(code);
    return { paused, execute, result: await createSandbox(tools, { engine: second, store }).resume(paused.id, true) };
  }

  test("goes on", async () => {
    const { paused, result } = await pauseAndResume(`const { n } = await echo({ n: Math.random() });
      await new Promise((resolve) => setTimeout(resolve, 2));
      pay({ n: n.toLocaleString("de"), id: crypto.randomUUID(), at: Date(), day: Intl.DateTimeFormat().format() })`);
    expect(result.output).toEqual(paused.calls[0].args);
  });

  test("stops before any call if the engines differ", async () => {
    const { execute, result } = await pauseAndResume("pay({ stack: new Error().stack })");
    expect(result.error?.code).toBe("diverged");
    expect(execute).not.toHaveBeenCalled();
  });
});

test("where isolated-vm is missing QuickJS takes over, unless isolated-vm was asked for", () => {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const worker = join(folder, "worker.mjs");
  cpSync(fromRoot("packages/sandbox/dist/worker.js"), worker);
  // The worker ends with its input.
  const start = (...args: string[]) => spawnSync(process.execPath, [worker, ...args], { env: {} });
  const onFrame = vi.fn();
  createFrameReader(onFrame)(start().stdout);
  expect(onFrame.mock.calls).toEqual([[ToHost.ready, "quickjs"]]);
  expect(String(start("isolated-vm").stderr)).toContain("Cannot find module 'isolated-vm'");
});

test("an engine that does not exist is refused", () => {
  expect(() => createSandbox([], { engine: "v8" as never })).toThrow('must be "isolated-vm" or "quickjs", but is "v8"');
});

test("QuickJS says that it keeps no last match", async () => {
  const { error } = await createSandbox([], { engine: "quickjs" }).run('/(a)/.test("a"); return RegExp.$1');
  expect(error?.message).toContain("Use what match() or exec() returns");
});
