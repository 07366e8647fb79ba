import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "@toolshape/testing/gateway";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { asShellWord } from "../src/shell-words.ts";
import { folder, write } from "./support/cli.ts";
import { eventually } from "./support/gateway.ts";

/** Runs a command on a real terminal. */
function onTerminal(args, nodeFlags = [], columns = 80) {
  const command = [process.execPath, ...nodeFlags, CLI, ...args].map(asShellWord).join(" ");
  const line = `stty cols ${columns}; exec ${command}`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { cwd: folder, env: { ...process.env, TERM: "xterm" } });
  onTestFinished(() => void child.kill());
  const terminal = { shown: "", child, ended: once(child, "close") };
  child.stdout.on("data", (text) => {
    terminal.shown += text;
  });
  return terminal;
}

/** What stays on the screen. */
const remaining = (shown) => shown.replace(/.*\r.\[K/g, "").replaceAll("\r\n", "\n");

describe.runIf(process.platform === "linux")("on a terminal", () => {
  test("a slow call is shown, though not over a question, and only the result stays", async () => {
    const { promise: arrived, resolve } = Promise.withResolvers();
    const server = await serveRaw("HTTP with JSON", [{ name: "slow", inputSchema: { type: "object" } }], resolve);
    onTestFinished(server.close);
    const db = { ...server.config, toolRules: [{ tools: "slow", action: "ask" }] };
    const terminal = onTerminal(["call", "slow", "--config", write("slow.json", { mcpServers: { db } })]);
    await eventually(() => expect(terminal.shown).toMatch(/\[y\/N\] $/));
    await new Promise((done) => setTimeout(done, 1200));
    terminal.child.stdin.write("y\n");
    await eventually(() => expect(terminal.shown).toMatch(/Calling db\.slow \(\d+ s\)/));
    (await arrived).reply('"result":{"content":[{"type":"text","text":"done"}]}');
    await terminal.ended;
    expect(remaining(terminal.shown)).toBe('Call db.slow({})? [y/N] y\n"done"\n');
  });

  test("the line is drawn while the command's own thread is busy, and fits a narrow terminal", async () => {
    const busy = write(
      "busy.mjs",
      "globalThis.fetch = () => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) };",
    );
    const terminal = onTerminal(["types", "--openapi", "http://127.0.0.1:1/api.json"], ["--import", `./${busy}`], 23);
    await eventually(() => expect(terminal.shown).toMatch(/Reading the \(\d+ s\)/));
    terminal.child.stdin.write("\x03");
    await terminal.ended;
  });
});
