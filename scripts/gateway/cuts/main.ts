// Usage: node main.ts [SEED] [ROUNDS]. Cuts random scripts at random points, and sends again those whose answer was
// lost. No write may arrive twice, and the answers and the history must agree with the server that got the writes.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { historyIn } from "@toolshape/sandbox/history";
import { openStore } from "@toolshape/store";
import { scratchConfig } from "@toolshape/testing/gateway";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import fc from "fast-check";
import { AUTHORIZATION, type Replica } from "../cluster.ts";
import { type Random, type RandomScript, randomScript } from "./random-script.ts";
import { startLedger } from "./recording-ledger.ts";
import { behindNginx, onSqlite, type Setup } from "./setups.ts";

const [seed = 1, rounds = 1] = process.argv.slice(2).map(Number);
const SCRIPTS_AT_ONCE = 8;
const OUTAGE_MS = 1500;
const PATIENCE_MS = 120_000;

const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4000 * rounds });
const random: Random = (below) => (draws.pop() as number) % below;

/** How a client comes to miss its answer. A timeout sends a cancellation, and a hang-up does not. */
type Leaving = "timeout" | "hang-up" | undefined;

interface Cut {
  name: string;
  /** Each client does one of these at the cut. */
  leavings: Leaving[];
  strike?(setup: Setup, victim: Replica): Promise<unknown>;
}

const ANY: Leaving[] = ["timeout", "hang-up", undefined];
const CUTS: Cut[] = [
  { name: "timeout", leavings: ["timeout"] },
  { name: "hang-up", leavings: ["hang-up"] },
  { name: "killed worker", leavings: ANY, strike: async (_, victim) => victim.killChildren() },
  {
    name: "killed gateway",
    leavings: [undefined],
    strike: (_, victim) => victim.stop("SIGKILL").then(() => victim.start()),
  },
  {
    name: "lost store",
    leavings: ANY,
    strike: ({ loseStore }) => sleep(OUTAGE_MS, loseStore()).then((restore) => restore()),
  },
];

interface Summary {
  success: boolean;
  toolCallSummary: string[];
  notes?: string[];
}

const ledger = await startLedger();
const writesOf = ({ name }: RandomScript): string[] => ledger.writes.filter((key) => key.startsWith(`${name}.`));

/** One request by a new client. `undefined` if no answer came. */
async function send(
  url: URL,
  code: string,
  era: "2025" | "2026",
  left?: Promise<Leaving>,
): Promise<Summary | undefined> {
  const { client, execute, HttpTransport } = gatewayClient(era, {});
  const [timeout, hangUp] = [new AbortController(), new AbortController()];
  void left?.then((leaving) => leaving && (leaving === "timeout" ? timeout : hangUp).abort());
  const fetchUntilHangUp: typeof fetch = (address, init) =>
    fetch(address, { ...init, signal: AbortSignal.any([hangUp.signal, ...(init?.signal ? [init.signal] : [])]) });
  // A 2025 client would wait out its timeout on a stream that has broken.
  const broken = new Promise<undefined>((resolve) => {
    client.onerror = () => resolve(undefined);
    hangUp.signal.addEventListener("abort", () => resolve(undefined));
  });
  try {
    await client.connect(
      new HttpTransport(url, { requestInit: { headers: AUTHORIZATION }, fetch: fetchUntilHangUp }) as never,
    );
    const summary = await Promise.race([execute(code, { signal: timeout.signal } as object), broken]);
    return summary?.toolCallSummary && !summary.status ? summary : undefined;
  } catch {
    return undefined;
  } finally {
    // A cancellation is a request of its own, which must get out first.
    void sleep(200).then(() => client.close());
  }
}

function countIn({ toolCallSummary }: Summary, statuses: string): number {
  const line = toolCallSummary.find((text) => /^ledger\.write: \d/.test(text)) ?? "";
  return [...line.matchAll(new RegExp(`(\\d+) (?:${statuses})`, "g"))].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
}

/** As a model does: it sends the script again while it has no answer, or reads that no write was sent. */
async function sendUntilAnswered(
  url: URL,
  { code }: RandomScript,
  era: "2025" | "2026",
  left: Promise<Leaving>,
): Promise<Summary> {
  let summary = await send(url, code, era, left);
  while (!summary || countIn(summary, "completed|unknown|aborted") === 0)
    summary = await sleep(100).then(() => send(url, code, era));
  return summary;
}

async function cutScripts(setup: Setup, cut: Cut, prefix: string): Promise<[RandomScript, Summary][]> {
  const [released, struck] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const players = Array.from({ length: SCRIPTS_AT_ONCE }, (_, index) => ({
    script: randomScript(`${prefix}-${index}`, random),
    era: index % 2 ? ("2025" as const) : ("2026" as const),
    leaving: cut.leavings[random(cut.leavings.length)],
    lagMs: random(60),
    calls: 0,
    arrived: Promise.withResolvers<void>(),
    left: Promise.withResolvers<Leaving>(),
  }));
  // Each script is held at its point until all are at theirs. They go on one by one, and the cut comes in the midst.
  ledger.onCall = async (tool, name) => {
    const player = players.find(({ script }) => script.name === name);
    if (tool === "finish") return struck.promise;
    if (!player || ++player.calls !== player.script.cutAt) return;
    player.arrived.resolve();
    await released.promise.then(() => sleep(player.lagMs));
  };
  const answers = players.map(async ({ script, era, left }): Promise<[RandomScript, Summary]> => {
    return [script, await sendUntilAnswered(setup.url, script, era, left.promise)];
  });
  await Promise.all(players.map(({ arrived }) => arrived.promise));
  released.resolve();
  await sleep(random(60));
  for (const { left, leaving } of players) left.resolve(leaving);
  const striking = cut.strike?.(setup, setup.replicas[random(setup.replicas.length)] as Replica);
  await sleep(100).then(struck.resolve);
  await striking;
  return Promise.all(answers);
}

async function check(setup: Setup, answered: [RandomScript, Summary][]): Promise<void> {
  assert.deepEqual(
    ledger.writes.filter((key, index) => ledger.writes.indexOf(key) !== index),
    [],
    "A write arrived twice.",
  );
  const store = await openStore(setup.store);
  const history = historyIn(store);
  const entries = await history.list({ limit: 100_000 });
  const records = await Promise.all(entries.map(({ caller, id }) => history.wait(caller, id)));
  await store.close();

  for (const [script, summary] of answered) {
    const arrived = writesOf(script);
    const runs = records.filter((record) => record?.code === script.code);
    const evidence = JSON.stringify({ seed, script, arrived, summary, runs }, null, 1);
    const [made, perhaps] = [countIn(summary, "completed"), countIn(summary, "unknown|aborted")];
    assert(made <= arrived.length && arrived.length <= made + perhaps, `An answer was not true: ${evidence}`);

    const calls = runs.flatMap((run) => run?.toolCalls ?? []).filter(({ name }) => name === "write");
    const keysOf = (...statuses: string[]): string[] =>
      calls.filter(({ status }) => statuses.includes(status)).map(({ args }) => (args as { key: string }).key);
    const possible = keysOf("completed", "unknown", "aborted");
    assert(
      keysOf("completed").every((key) => arrived.includes(key)),
      `The history has a write too many: ${evidence}`,
    );
    assert(
      arrived.every((key) => possible.includes(key)),
      `The history lacks a write: ${evidence}`,
    );
  }
}

setTimeout(() => assert.fail(`The scripts of seed ${seed} did not end.`), 2 * rounds * PATIENCE_MS).unref();
const { folder } = scratchConfig();
for (const [place, start] of [
  ["on SQLite", onSqlite],
  ["behind nginx on Redis", behindNginx],
] as const) {
  const setup = await start(folder, ledger.url);
  for (let round = 0; round < rounds; round++) {
    for (const [index, cut] of CUTS.entries()) {
      const answered = await cutScripts(setup, cut, `${start.name}-${round}-${index}`);
      await check(setup, answered);
      const reports = answered.filter(([, { notes }]) =>
        notes?.some((note) => note.includes("was not run again")),
      ).length;
      const successes = answered.filter(([, { success }]) => success).length;
      console.log(
        `✓ ${place}, ${cut.name}: of ${answered.length} scripts, ${reports} got an earlier run's report, and ${successes} succeeded`,
      );
    }
  }
  await setup.close();
}
await ledger.close();
