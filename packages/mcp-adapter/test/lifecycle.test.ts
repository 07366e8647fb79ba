import { spawnSync } from "node:child_process";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connectMcpServers } from "../src/index.ts";
import { connect, eventually, isRunning, scripted } from "./support.ts";

describe("start-up", () => {
  it("reports each server that fails, and the others work", async () => {
    const onDiagnostic = vi.fn();
    const servers = {
      crashes: scripted({ stderr: "\u001b[31mno database\u001b[0m\n", exitCode: 3 }).config,
      missing: { command: "no-such-command" },
      lost: { command: "node", cwd: "/no/such/folder" },
      empty: {},
      off: { command: "no-such-command", disabled: true },
      good: scripted().config,
    };
    const { tools, diagnostics, call } = await connect(servers, { onDiagnostic });
    expect(diagnostics.map(({ severity, path, message }) => `${severity} ${path}: ${message}`).sort()).toEqual([
      'error mcpServers.crashes: The MCP server "crashes" did not start: it exited with code 3. Its stderr ends:\n  no database',
      'error mcpServers.empty: The MCP server "empty" was left out: it needs a "command" or a "url".',
      'error mcpServers.lost: The MCP server "lost" did not start: there is no folder /no/such/folder.',
      'error mcpServers.missing: The MCP server "missing" did not start: the command "no-such-command" was not found.',
    ]);
    expect(onDiagnostic.mock.calls.flat()).toEqual(diagnostics);
    expect(tools).toMatchObject([{ namespace: "good", name: "do" }]);
    expect(await call("do")).toEqual([]);
  });

  it("starts a server once", async () => {
    const server = scripted();
    await connect({ server: server.config });
    expect(server.pids()).toHaveLength(1);
  });

  it("gives up on a server that hangs, and shows the end of its stderr", async () => {
    const stderr = Array.from({ length: 100 }, (_, index) => `${index + 1}\n`).join("");
    const server = scripted({ stderr, hang: "initialize" });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const connecting = connect({ hangs: { ...server.config, startupTimeout: 90_000 } }, { startupTimeout: Infinity });
    await eventually(() => server.received("initialize")).toHaveLength(1);
    vi.advanceTimersByTime(90_000).useRealTimers();
    const { diagnostics } = await connecting;
    expect(diagnostics[0].message).toMatch(/not ready within 90 s\. Its stderr ends:\n {2}81\n[\s\d]*100$/);
  });

  it("keeps a configuration's secrets out of a server's stderr", async () => {
    const args = [
      "--api-key",
      "sesame",
      "--token=swordfish",
      "postgres://ada:letmein@db/x",
      "ghp_0123456789abcdef",
      "/data",
    ];
    const env = { KEY: "hunter2", FOLDER: "/srv/files" };
    const config = { command: "sh", args: ["-c", 'echo "$KEY $FOLDER $*" letmein >&2', "sh", ...args], env };
    const { diagnostics } = await connect({ leaks: config });
    expect(diagnostics[0].message.split("\n")[1].replaceAll("masked-secret:", "")).toBe(
      "  [KEY] /srv/files --api-key [api-key] --token=[token] postgres://ada:[argument.password]@db/x [argument] /data [argument.password]",
    );
  });

  it("runs in parallel, and an abort ends what it started", async () => {
    const servers = [scripted({ hang: "initialize" }), scripted({ hang: "tools/list" }), scripted()];
    const controller = new AbortController();
    const mcpServers = { ...servers.map(({ config }) => config) };
    const connecting = connectMcpServers({ mcpServers }, { signal: controller.signal });
    const pids = () => servers.flatMap((server) => server.pids());
    await eventually(pids).toHaveLength(3);
    controller.abort("enough");
    await expect(connecting).rejects.toBe("enough");
    expect(pids().filter(isRunning)).toEqual([]);
  });
});

describe("a server that dies", () => {
  it("shows its stderr to the operator, and to no caller, once it has served two", async () => {
    const { call, diagnostics } = await connect({ db: scripted().config });
    const as = (token) => ({ auth: { token, clientId: "app", scopes: [] } });
    await expect(call("do", { exit: 9 }, as("ann"))).rejects.toThrow("out of memory");
    await call("do", {}, as("ann"));
    await expect(call("do", { exit: 9 }, as("bob"))).rejects.toThrow(/exited with code 9\.$/);
    expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining("ends:\n  out of memory")]);
  });

  it("fails the call in flight without repeating it, and is started once for the next calls", async () => {
    const server = scripted();
    const { call } = await connect({ db: server.config });
    await expect(call("do", { exit: 9 })).rejects.toThrow(
      'The MCP server "db" failed during the call of "do", which was not repeated: it exited with code 9. Its stderr ends:\n  out of memory',
    );
    expect(await Promise.all([call("do"), call("do")])).toEqual([[], []]);
    expect(server.pids()).toHaveLength(2);
    expect(server.received("tools/call")).toHaveLength(3);
  });

  it("is tried again by each call while it will not start", async () => {
    const server = scripted();
    const { call } = await connect({ db: server.config });
    server.rewrite({ exitCode: 1 });
    await expect(call("do", { exit: 9 })).rejects.toThrow("code 9");
    await expect(call("do")).rejects.toThrow("could not be started again: it exited with code 1.");
    server.rewrite({});
    expect(await call("do")).toEqual([]);
  });

  it("loses no call that is made before the host has noticed", async () => {
    const server = scripted();
    const { call } = await connect({ db: server.config });
    const [pid] = server.pids();
    process.kill(pid, "SIGKILL");
    // Blocks the event loop, so that the exit goes unseen.
    do spawnSync("sleep", ["0.3"]);
    while (isRunning(pid));
    expect(await Promise.all([call("do"), call("do"), call("do")])).toEqual([[], [], []]);
    expect(server.received("tools/call")).toHaveLength(3);
  });

  it("takes its children with it", async () => {
    const server = scripted({ stubborn: true });
    await connect({ db: server.config });
    process.kill(server.pids()[0], "SIGKILL");
    await eventually(() => server.pids().filter(isRunning)).toEqual([]);
  });
});

describe("a call", () => {
  it("reports progress that arrives together with its result", async () => {
    const { call } = await connect({ db: scripted().config });
    const progress = vi.fn();
    await call("do", { steps: [1, 2] }, { progress });
    expect(progress.mock.calls.flat()).toEqual([{ progress: 1 }, { progress: 2 }]);
  });

  it("is cancelled at its timeout, and the server stays", async () => {
    const server = scripted();
    const { call } = await connect({ db: server.config }, { callTimeout: 50 });
    await expect(call("do", { stall: true })).rejects.toThrow('did not answer the call of "do" in time');
    await eventually(() => server.received("notifications/cancelled")).toHaveLength(1);
    expect(server.pids().filter(isRunning)).toHaveLength(1);
  });

  it("that has a signal outlasts the SDK's 60 seconds", async () => {
    const { call } = await connect({ db: scripted().config });
    const controller = new AbortController();
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const stalled = call("do", { stall: true }, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(3_600_000);
    controller.abort("enough");
    await expect(stalled).rejects.toBe("enough");
  });
});

describe("close", () => {
  it("fails calls in flight and later ones, and starts nothing again", async () => {
    const server = scripted();
    const { call, close } = await connect({ db: server.config });
    const inFlight = expect(call("do", { stall: true })).rejects.toThrow("not repeated: it has been closed.");
    await Promise.all([close(), close(), inFlight]);
    await expect(call("do")).rejects.toThrow('"db" has been closed.');
    expect(server.pids()).toHaveLength(1);
  });
});
