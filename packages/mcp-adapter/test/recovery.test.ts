import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { listen, modern, sessionful } from "./servers/http.ts";
import { seen } from "./servers/sdk.ts";
import {
  connect,
  definition,
  eventually,
  isRunning,
  names,
  reference,
  rejection,
  scripted,
  temporaryFolder,
} from "./support.ts";

const namespaces = ({ tools }) => tools.map(({ namespace }) => namespace);

describe("a server that is down at the start", () => {
  it("is said to be, and joins by itself", async () => {
    const late = scripted({ exitCode: 1, stderr: "no database" });
    const onToolsChanged = vi.fn();
    const connection = await connect({ late: late.config, up: scripted().config }, { onToolsChanged });
    expect(connection.down).toEqual([
      { name: "late", namespace: "late", reason: 'The MCP server "late" is down: it exited with code 1.' },
    ]);
    late.rewrite({});
    await eventually(() => namespaces(connection)).toEqual(["late", "up"]);
    expect(connection.down).toEqual([]);
    expect(onToolsChanged.mock.calls).toEqual([[connection.tools]]);
    expect(connection.diagnostics).toHaveLength(1);
  });

  it.each([429, 503])("with %i is left alone for as long as it asks, unless `retry` is called", async (status) => {
    let isBusy = true;
    const busy = (handle) => (request, response) =>
      isBusy ? response.writeHead(status, { "retry-after": "600" }).end() : handle(request, response);
    const { url, requests } = await listen(() => busy(modern()));
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const connection = await connect({ remote: { url } });
    expect(connection.down[0].reason).toContain(`HTTP ${status}, and asks to wait 600 s`);
    const fetching = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => fetching.mockRestore());
    await vi.advanceTimersByTimeAsync(599_000);
    expect([requests.length, fetching.mock.calls.length]).toEqual([1, 0]);
    vi.useRealTimers();
    isBusy = false;
    await connection.retry("remote");
    expect(await connection.call("add", { a: 1, b: 2 })).toEqual({ sum: 3 });
  });

  it("joins at a retry that comes while an earlier attempt is failing", async () => {
    const cwd = temporaryFolder();
    const { command, args } = reference("memory");
    const script = 'test -e ready && exec "$@"; touch failing; sleep 0.3; exit 1';
    const connection = await connect({ late: { command: "sh", args: ["-c", script, "sh", command, ...args], cwd } });
    rmSync(join(cwd, "failing"));
    void connection.retry("late");
    await eventually(() => existsSync(join(cwd, "failing"))).toBe(true);
    writeFileSync(join(cwd, "ready"), "");
    await connection.retry("late");
    expect(connection.down).toEqual([]);
  });

  it("does not keep the host running", async () => {
    const program = `
      import { connectMcpServers } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
      await connectMcpServers({ mcpServers: { db: { command: "no-such-command" } } });`;
    const host = spawn(process.execPath, ["--input-type=module", "--eval", program], { stdio: "inherit" });
    expect((await once(host, "exit"))[0]).toBe(0);
  });
});

it("stops waiting for a slow server when its patience is over and another is up", async () => {
  const servers = { slow: scripted({ hang: "initialize" }).config, up: scripted().config };
  const connection = await connect(servers, { patience: 0 });
  expect(namespaces(connection)).toEqual(["up"]);
  expect(connection.down).toMatchObject([{ name: "slow", reason: 'The MCP server "slow" is still starting.' }]);
});

it.each([
  ["a subscription of 2026", modern],
  ["the stream of a session", sessionful],
])("reopens %s that was dropped, and sees what changed meanwhile", async (_, handler) => {
  const { url, requests, restart } = await listen(handler);
  const connection = await connect({ remote: { url } });
  const streams = () =>
    requests.filter(({ method, headers }) => method === "GET" || /listen/.test(headers["mcp-method"]));
  await eventually(streams).toHaveLength(1);
  await connection.call("seen");
  seen.hasGrown = true;
  restart();
  await eventually(() => names(connection.tools)).toContain("grown");
  await eventually(() => streams().length).toBeGreaterThan(1);
});

describe("update", () => {
  it("starts, restarts and ends only what changed", async () => {
    const [kept, changed, dropped, added] = [scripted(), scripted(), scripted(), scripted()];
    const connection = await connect({ kept: kept.config, changed: changed.config, dropped: dropped.config });
    const [, ofChanged, ofDropped] = connection.tools;
    const mcpServers = { added: added.config, kept: kept.config, changed: { ...changed.config, env: { A: "1" } } };
    await connection.update({ mcpServers });
    expect(namespaces(connection)).toEqual(["added", "kept", "changed"]);
    expect([kept, changed].map((server) => server.pids().length)).toEqual([1, 2]);
    await eventually(() => [changed.pids()[0], ...dropped.pids()].filter(isRunning)).toEqual([]);
    expect(await ofChanged.execute({})).toEqual([]);
    expect(await rejection(ofDropped.execute({}))).toMatchObject({ effect: "none" });
  });

  it("lets a call in flight finish", async () => {
    const connection = await connect({ db: scripted().config });
    const asks = { method: "elicitation/create", params: { message: "Go on?" } };
    const ask = () => connection.update({ mcpServers: {} }).then(() => ({ action: "accept" }));
    expect(await connection.call("do", { asks }, { ask })).toEqual({ action: "accept" });
    expect(connection.tools).toEqual([]);
  });

  it("applies a new exclusion without a restart, also to a tool that a script already holds", async () => {
    const server = scripted({ pages: [{ tools: [definition("wipe"), definition("do")] }] });
    const connection = await connect({ db: server.config });
    const [wipe] = connection.tools;
    await connection.update({ mcpServers: { db: { ...server.config, disabledTools: ["wipe"] } } });
    expect(await rejection(wipe.execute({}))).toMatchObject({ effect: "none" });
    expect([names(connection.tools), server.pids().length, server.received("tools/call")]).toEqual([["do"], 1, []]);
  });

  it("lets no held tool pass a new rule that asks, or a new exclusion of resources", async () => {
    const server = scripted({ capabilities: { tools: {}, resources: {} } });
    const connection = await connect({ db: server.config }, { resourceTools: true });
    const [write, read] = connection.tools;
    const rules = { toolRules: [{ tools: "do", action: "ask" }], disabledTools: ["read_resource"] };
    await connection.update({ mcpServers: { db: { ...server.config, ...rules } } });
    await expect(write.execute({})).rejects.toThrow('now needs approval for "do"');
    await expect(read.execute({ uri: "db://a" })).rejects.toThrow('no longer offers "read_resource"');
    expect([server.received("tools/call"), server.received("resources/read")]).toEqual([[], []]);
    await connection.call("do", {});
    expect(server.received("tools/call")).toHaveLength(1);
  });
});
