import { spawnSync } from "node:child_process";
import { workersOf } from "@toolshape/testing/processes";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSandbox, liveWorkers, outputOf } from "./own-pool.ts";
import { as, echo, tool } from "./support.ts";

const WORKERS = 3;
vi.stubEnv("TOOLSHAPE_WORKERS", String(WORKERS));

test("200 concurrent runs with runaways among them all end correctly", async () => {
  const patient = createSandbox([echo], { timeout: 100_000, memoryLimitMb: 16 });
  const hasty = createSandbox([echo], { timeout: 200, memoryLimitMb: 16 });
  const runaways = [
    [hasty, "while (true) {}", "timeout"],
    [patient, "const m = new Map(); while (true) m.set(m.size, [])", "memory_limit"],
    [patient, "await new Promise(() => {})", "never_settles"],
    [patient, "const f = () => 1 + f(); f()", "stack_overflow"],
    [patient, "while (true) echo()", "too_many_calls"],
  ] as const;
  let peak = 0;

  await Promise.all(
    Array.from({ length: 200 }, async (_, n) => {
      const runaway = n % 20 === 0 && runaways[(n / 20) % runaways.length];
      if (runaway) expect((await runaway[0].run(runaway[1])).error?.code).toBe(runaway[2]);
      else {
        const result = await patient.run(`console.log(${n}); (await echo({ n: ${n} })).n`);
        expect(result).toMatchObject({ output: n, logs: [`${n}`], toolCalls: [{ args: { n } }] });
      }
      peak = Math.max(peak, liveWorkers().length);
    }),
  );
  expect(peak).toBeLessThanOrEqual(WORKERS);
});

test("runs that wait for approval keep no other waiting", async () => {
  const verdict = Promise.withResolvers<boolean>();
  const onApproval = vi.fn(() => verdict.promise);
  const sandbox = createSandbox([tool("pay", () => "paid", { needsApproval: true })], { onApproval });
  const waiting = Array.from({ length: WORKERS + 1 }, () => sandbox.run("pay()"));
  await vi.waitUntil(() => onApproval.mock.calls.length === waiting.length, 100_000);
  expect(await outputOf("1")).toBe(1);

  verdict.resolve(true);
  for (const { output } of await Promise.all(waiting)) expect(output).toBe("paid");
  expect(liveWorkers().length).toBeLessThanOrEqual(WORKERS);
});

test("a run queues behind scripts that compute, and can be aborted there", async () => {
  const execute = vi.fn();
  const sandbox = createSandbox([tool("start", execute)]);
  const holding = new AbortController();
  const hold = () => sandbox.run("await start(); while (true) {}", { signal: holding.signal });
  const holders = Array.from({ length: WORKERS }, hold);
  await vi.waitUntil(() => execute.mock.calls.length === WORKERS, 100_000);

  const queued = sandbox.run("1");
  const aborted = await sandbox.run("start()", { signal: AbortSignal.timeout(100) });
  expect(aborted).toMatchObject({ error: { code: "aborted" }, toolCalls: [] });
  holding.abort();
  await Promise.all(holders);
  expect((await queued).output).toBe(1);
});

test("an idle worker that was stopped hangs no run", async () => {
  // As the next test's caller, so that by then the caller of those above no longer counts as present.
  const run = (code) => createSandbox([]).run(code, as("ann"));
  await run("1");
  const pids = (await workersOf(process.pid)).map(({ pid }) => String(pid));
  // Unlike `process.kill`, it goes on past a worker that has ended.
  const signalWorkers = (signal: string) => void spawnSync("kill", [`-${signal}`, ...pids]);
  signalWorkers("STOP");
  onTestFinished(() => signalWorkers("CONT"));
  expect((await run("2")).output).toBe(2);
});

test("a caller whose scripts compute in every worker, and queue for more, keeps no other caller waiting", async () => {
  const execute = vi.fn();
  const sandbox = createSandbox([tool("start", execute)], { timeout: 100_000 });
  const flood = new AbortController();
  const options = { ...as("ann"), signal: flood.signal };
  const runs = Array.from({ length: 2 * WORKERS }, () => sandbox.run("await start(); while (true) {}", options));
  await vi.waitUntil(() => execute.mock.calls.length === WORKERS, 100_000);
  const others = await Promise.all([1, 2, 3].map((n) => sandbox.run(`${n}`, as("bob"))));
  expect(others.map(({ output }) => output)).toEqual([1, 2, 3]);
  expect(execute).toHaveBeenCalledTimes(WORKERS);
  flood.abort();
  await Promise.all(runs);
});
