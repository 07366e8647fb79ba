// Usage: node load.ts [--write]. Holds 500 requests at once while upstream servers are killed and a replica restarts,
// and then holds each answer against the writes that were really made.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchConfig } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { median, publish } from "../bench/harness.ts";
import { AUTHORIZATION, startCluster } from "./cluster.ts";
import { ledgerIn } from "./ledger.ts";

const CLIENTS = 500;
const LARGE_REQUESTS = 150;
const MAX_HOST_MB = 400;
const SECONDS = 20;

/** What an answer says of an order: the writes that were made for certain, and those that may have been. */
interface Account {
  kind: "success" | "failure" | "refusal";
  made: string[];
  perhaps: string[];
}

const { folder } = scratchConfig();
const ledger = ledgerIn(folder);
const { url, replicas, close } = await startCluster(folder, { ledger: ledger.entry }, ["--answer-within", "110000"]);
const accounts = new Map<string, Account>();
const latencies: number[] = [];
let orders = 0;

async function placeOrder(padding = ""): Promise<Account["kind"]> {
  const order = String(orders++);
  const code = `await ledger.charge({ order: "${order}" }); return ledger.ship({ order: "${order}" }) // ${padding}`;
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "execute_code", arguments: { code } },
  });
  const headers = {
    ...AUTHORIZATION,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const began = performance.now();
  const response = await fetch(url, { method: "POST", headers, body });
  const account = accountIn(response.status, await response.text(), order);
  if (account.kind === "success") latencies.push(performance.now() - began);
  accounts.set(order, account);
  return account.kind;
}

function accountIn(status: number, text: string, order: string): Account {
  const refusal: Account = { kind: "refusal", made: [], perhaps: [] };
  // nginx answers 502 for a connection that the closing replica never took up.
  if (status === 502 || status === 503) return refusal;
  const { result } = JSON.parse(/^data: (.*)/m.exec(text)?.[1] ?? assert.fail(`No answer: HTTP ${status} ${text}`));
  if (result._meta?.["toolshape/effect"] === "none") return refusal;
  const { success, output, toolCallSummary } = JSON.parse(result.content[0].text);
  if (success) assert.equal(output, `ship ${order}`);
  const ended = (statuses: string): string[] =>
    ["charge", "ship"].filter((name) =>
      toolCallSummary.some((line: string) => line.match(`^ledger.${name}: 1 (${statuses})`)),
    );
  return { kind: success ? "success" : "failure", made: ended("completed"), perhaps: ended("unknown|aborted") };
}

function killUpstreamServers(): number {
  return ledger.takePids().filter((pid) => process.kill(pid, "SIGKILL")).length;
}

let isOver = false;
const clients = Array.from({ length: CLIENTS }, async () => {
  while (!isOver) if ((await placeOrder()) !== "success") await sleep(1000);
});
const quarter = (): Promise<void> => sleep(SECONDS * 250);
const began = performance.now();
await quarter();
let kills = killUpstreamServers();
await quarter();
const peaks = [replicas[0].peakMb];
kills += killUpstreamServers();
await replicas[0].stop();
await replicas[0].start();
await quarter();
await quarter();
isOver = true;
await Promise.all(clients);
const perSecond = Math.round(latencies.length / ((performance.now() - began) / 1000));
const medianSeconds = (median(latencies) / 1000).toFixed(1);
peaks.push(...replicas.map(({ peakMb }) => peakMb));

const padding = "x".repeat(990_000);
await Promise.all(Array.from({ length: LARGE_REQUESTS }, () => placeOrder(padding)));
const largePeak = Math.max(...replicas.map(({ peakMb }) => peakMb));
await close();

const writes = ledger.writes();
const made = new Set(writes);
assert.equal(made.size, writes.length, "A write was repeated.");
for (const [order, account] of accounts) {
  for (const name of ["charge", "ship"].filter((name) => !account.perhaps.includes(name))) {
    assert.equal(
      made.has(`${name} ${order}`),
      account.made.includes(name),
      `The answer for ${name} ${order} was not true.`,
    );
  }
}
const count = (kind: Account["kind"]): number =>
  [...accounts.values()].filter((account) => account.kind === kind).length;
assert(count("success") > 0, "Nothing succeeded.");
const figures = [
  ["Requests", accounts.size],
  ["Succeeded", count("success")],
  ["Failed, and said truly what they did", count("failure")],
  ["Refused, with nothing run", count("refusal")],
  ["Writes, none of them repeated", writes.length],
  ["Scripts a second", perSecond],
  ["Median wait for an answer", `${medianSeconds} s`],
  ["A gateway's own peak memory", `${Math.max(...peaks)} MB`],
  ["The same, after the large requests", `${largePeak} MB`],
];
publish(
  "load",
  `${CLIENTS} clients each send a script of two writes, again and again for ${SECONDS} s, to two gateways behind nginx with Redis.
Meanwhile ${kills} upstream servers are killed and a gateway is restarted. Then come ${LARGE_REQUESTS} requests of 1 MB at once. Each
answer is held against the writes that were made. A server makes one write at a time, in 20 ms, and scripts are
type-checked. The memory is that of the gateway's process. Its [workers](../sandbox.md#workers) take more.

${markdownTable(["Under load", "Measured"], figures)}`,
);
assert(Math.max(largePeak, ...peaks) < MAX_HOST_MB, `A host took ${MAX_HOST_MB} MB or more.`);
