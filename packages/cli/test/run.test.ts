import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asCommand, folder, isRunning, LIBRARY, servers, start, toolshape, write } from "./support/cli.ts";
import { eventually } from "./support/gateway.ts";

const config = ["--config", write("mcp.json", { mcpServers: { fs: servers.fs, probe: servers.probe } })];
const run = (script, ...args) => toolshape(["run", write("script.ts", script), ...args]);

test("the result goes to stdout as JSON, and logs to stderr", async () => {
  write("note.txt", "héllo");
  const script = `const { content } = await fs.read_text_file({ path: "${join(folder, "note.txt")}" });
    console.log("read \\x1b[2J");
    return { content };`;
  expect(await run(script, ...config)).toEqual({
    code: 0,
    stdout: '{\n  "content": "héllo"\n}\n',
    stderr: "read \\x1b[2J\n",
  });
});

test.each([
  ["const a = 1;\nreturn (a +;", [], /^error: script\.ts:2:\d+: .*\[syntax_error\]\n$/],
  ["while (true) {}", ["--timeout", "300"], /^error: script\.ts.*\[timeout\]\n$/],
  ["const m = new Map(); for (let i = 0; ; i++) m.set(i, [i])", ["--memory", "32"], /^error: script\.ts.*memory/],
  ["await find_books({ query: 1 })", ["--type-check"], /^error: script\.ts:1:\d+: .*\[type_error\]\n$/s],
  ["await opening_hours()", [], /only describes opening_hours/],
])("%j fails with one message and exit code 1", async (script, flags, message) => {
  expect(await run(script, LIBRARY, ...flags)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("a failed script says which calls completed, and leaves no server", async () => {
  const { code, stderr } = await run(
    "console.log((await probe.state()).pid); await probe.write_once(); null.x",
    ...config,
  );
  expect(code).toBe(1);
  expect(stderr).toContain("Calls that completed: probe.state ×1, probe.write-once ×1");
  expect(isRunning(Number.parseInt(stderr, 10))).toBe(false);
});

async function pidIn(file) {
  await eventually(() =>
    expect(existsSync(join(folder, file)) && readFileSync(join(folder, file), "utf8")).toMatch(/\d/),
  );
  return Number(readFileSync(join(folder, file), "utf8"));
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s in mid-call leaves no server", async (signal, exitCode) => {
  const script = `const { pid } = await probe.state();
    await fs.write_file({ path: "${join(folder, signal)}", content: String(pid) });
    await probe.wait();`;
  const { child, ended } = start(["run", write("wait.ts", script), ...config]);
  const pid = await pidIn(signal);
  child.kill(signal);
  expect((await ended).code).toBe(exitCode);
  expect(isRunning(pid)).toBe(false);
});

test("Ctrl-C while a server starts leaves no server, and prints nothing", async () => {
  const hang = "fs.writeFileSync('starting', String(process.pid)); setInterval(() => {}, 1000)";
  const { child, ended } = start(["types", ...asCommand({ command: process.execPath, args: ["-e", hang] })]);
  const pid = await pidIn("starting");
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, stdout: "", stderr: "" });
  expect(isRunning(pid)).toBe(false);
});
