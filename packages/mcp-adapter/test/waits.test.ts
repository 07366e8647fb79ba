// What takes seconds of real waiting, such as the grace after a cancelled write. These tests wait side by side.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it as inTurn, vi } from "vitest";
import { bare } from "./servers/bare.ts";
import { connect, definition, isRunning, noting, reference, rejection, scripted, temporaryFolder } from "./support.ts";

const it = inTurn.concurrent;
// `expect.poll` cannot tell which of several tests it belongs to, and each test's start would clear a `vi.fn`.
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });
const accepting = (asked) => async (question) => asked.push(question) && { action: "accept" };
const behindShell = ({ command, args, env }) => ({
  command: "sh",
  args: ["-c", '"$0" "$@"; true', command, ...args],
  env,
});

it("lets no cancelled edit on the filesystem server overwrite the next run's write", async () => {
  const folder = temporaryFolder();
  const path = join(folder, "big.txt");
  writeFileSync(path, `open\n${`${"x".repeat(999)}\n`.repeat(10_000)}`);
  const { call } = await connect({ fs: reference("filesystem", folder) });
  const edits = [{ oldText: "open", newText: "done" }];
  await rejection(call("edit_file", { path, edits }, { runId: "a", signal: AbortSignal.timeout(2) }));
  await call("write_file", { path, content: "later" }, { runId: "b" });
  // An edit that is still under way would end meanwhile.
  await sleep(500);
  expect(readFileSync(path, "utf8").slice(0, 5)).toBe("later");
});

it("rejects a waiting call that is aborted as never sent, while the one before it still hangs", async () => {
  const server = scripted();
  const { call } = await connect({ db: server.config });
  const [first, second] = [new AbortController(), new AbortController()];
  const hung = rejection(call("do", { stall: true }, first));
  const waiting = rejection(call("do", { n: 2 }, second));
  const last = call("do", { n: 3 });
  second.abort();
  expect(await waiting).toMatchObject({ effect: "none" });
  await until(() => expect(server.received("tools/call")).toHaveLength(1));
  first.abort("enough");
  expect([await hung, await last]).toEqual(["enough", []]);
  expect(server.received("tools/call").map(({ params }) => params.arguments.n)).toEqual([undefined, 3]);
});

it("lets a hung call hold the others no longer than its time limit and the grace", async () => {
  const { call } = await connect({ db: { ...scripted().config, callTimeout: 4000 } });
  const [hung, next] = await Promise.all([rejection(call("do", { stall: true })), call("do")]);
  expect([hung.effect, next]).toEqual(["unknown", []]);
});

it("does not end a server that is silent because it is busy with a cancelled write", async () => {
  const server = scripted();
  const { call } = await connect({ db: server.config });
  const [busy] = server.pids();
  process.kill(busy, "SIGSTOP");
  await rejection(call("do", {}, { signal: AbortSignal.timeout(50) }));
  setTimeout(() => process.kill(busy, "SIGCONT"), 5500);
  expect([await call("do"), server.pids()]).toEqual([[], [busy]]);
});

it("replaces a server that has stopped answering, before it sends the next call", async () => {
  const server = scripted({ pages: [{ tools: [definition("do", { annotations: { readOnlyHint: true } })] }] });
  const { call } = await connect({ db: server.config });
  const [frozen] = server.pids();
  process.kill(frozen, "SIGSTOP");
  await rejection(call("do", {}, { signal: AbortSignal.timeout(50) }));
  expect(await call("do")).toEqual([]);
  await until(() => expect(isRunning(frozen)).toBe(false));
});

it("over stdio, nobody is asked a question that may belong to another run's cancelled call", async () => {
  const server = scripted();
  const { call } = await connect({ db: server.config });
  const controller = new AbortController();
  const cancelled = rejection(call("do", { stall: true }, { runId: "ada", signal: controller.signal }));
  await until(() => expect(server.received("tools/call")).toHaveLength(1));
  controller.abort();
  await cancelled;
  const asked = [];
  const bob = noting({ runId: "bob", ask: accepting(asked) });
  expect(
    await call("do", { asks: { method: "elicitation/create", params: { message: "Ada's secret?" } } }, bob),
  ).toEqual({ action: "decline" });
  expect(asked).toEqual([]);
  expect(bob.notes).toEqual([expect.not.stringContaining("secret")]);
});

const link = (id) => ({
  mode: "url",
  message: "Connect your bank.",
  url: `https://bank.test/${id}`,
  elicitationId: `${id}`,
});
const asking = (id) => ({ inputRequests: { bank: { method: "elicitation/create", params: link(id) } } });
const discovery = {
  resultType: "complete",
  supportedVersions: ["2026-07-28"],
  capabilities: { tools: {} },
  ttlMs: 0,
  cacheScope: "private",
};
const modernServer = { "server/discover": ({ id }) => ({ id, result: discovery }) };
const round = (fields) => ({ result: { resultType: "input_required", requestState: "s", ...fields } });

it.each([
  ["in 2025", {}, (id) => ({ error: { code: -32042, message: "Visit", data: { elicitations: [link(id)] } } })],
  ["in 2026, where it is asked for again", modernServer, (id) => round(asking(id))],
  ["in 2026, where the server only waits", modernServer, (id, isFirst) => round(isFirst && asking(id))],
])("an accepted link is shown once, and waited for past the time limit %s", async (_, handlers, unfinished) => {
  const server = await bare({
    ...handlers,
    "tools/call": ({ id }) => ({
      id,
      ...(server.calls.length < 6 ? unfinished(id, server.calls.length === 1) : { result: { structuredContent: [7] } }),
    }),
  });
  // The five pauses take 7,750 ms. The limit leaves the requests themselves room on a busy machine.
  const { call } = await connect({ bank: { url: server.url, callTimeout: 7000 } });
  const asked = [];
  expect([await call("write", {}, { ask: accepting(asked) }), asked.length]).toEqual([[7], 1]);
});

it("a task of the everything server tells its progress, asks its question and gives its result", async () => {
  const { call } = await connect({ everything: reference("everything") });
  const updates = [];
  const progress = (update) => updates.push(update);
  const ask = async () => ({ action: "accept", content: { interpretation: "snake" } });
  const report = await call("simulate-research-query", { topic: "python", ambiguous: true }, { progress, ask });
  expect(report).toContain("Research Report: python (snake)");
  expect(updates[0]).toEqual({ progress: 1, message: expect.any(String) });
});

it("close ends a server behind a shell that ignores its input's end and SIGTERM, and its child", async () => {
  const server = scripted({ stubborn: true });
  const { close } = await connect({ db: behindShell(server.config) });
  expect(server.pids().filter(isRunning)).toHaveLength(2);
  await close();
  expect(server.pids().filter(isRunning)).toEqual([]);
});

it.each([
  ["runs out of work", "", 0],
  ["exits", "process.exit(2)", 2],
  ["is killed", 'process.kill(process.pid, "SIGKILL")', null],
])("leaves no server behind when the host %s without closing", async (_, ending, code) => {
  const server = scripted({ stubborn: true });
  const program = `
    import { connectMcpServers } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
    const { tools } = await connectMcpServers({ mcpServers: { db: ${JSON.stringify(behindShell(server.config))} } });
    await tools[0].execute();
    ${ending}`;
  const host = spawn(process.execPath, ["--input-type=module", "--eval", program], { stdio: "inherit" });
  expect((await once(host, "exit"))[0]).toBe(code);
  expect(server.pids()).toHaveLength(2);
  await until(() => expect(server.pids().filter(isRunning)).toEqual([]));
});
