import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createSandbox } from "@toolshape/sandbox";
import { openStore } from "@toolshape/store";
import { CLI } from "@toolshape/testing/gateway";
import { expect, test } from "vitest";
import { asCommand, folder, isRunning, LIBRARY, servers, start, toolshape, write } from "./support/cli.ts";
import { eventually } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const config = ["--config", write("mcp.json", { mcpServers: { fs: servers.fs } })];
const run = (script, ...args) => inProcess(["run", write("script.ts", script), ...args]);

test("the result goes to stdout as JSON, and logs to stderr", async () => {
  write("note.txt", "héllo");
  const script = `const { content } = await fs.read_text_file({ path: "${join(folder, "note.txt")}" });
    console.log("read \\x1b[2J");
    return { content };`;
  expect(await toolshape(["run", write("script.ts", script), ...config])).toEqual({
    code: 0,
    stdout: '{\n  "content": "héllo"\n}\n',
    stderr: "read \\x1b[2J\n",
  });
});

test.each([
  ["const a = 1;\nreturn (a +;", [], /^error: script\.ts:2:\d+: .*\[syntax_error\]\nreturn \(a \+;\n +\^\n$/],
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
    "--config",
    write("probe.json", { mcpServers: { probe: servers.probe } }),
  );
  expect(code).toBe(1);
  expect(stderr).toContain("Calls that completed: probe.state ×1, probe.write-once ×1");
  expect(stderr).not.toContain("recallValue");
  expect(isRunning(Number.parseInt(stderr, 10))).toBe(false);
});

test("a long integer keeps its digits, and what a tool said beside its result is a note", async () => {
  const { config, received } = recorder();
  const script = "const { id } = await my_db.read({}); await my_db.read({ id }); return 'id ' + id";
  expect(await run(script, ...config)).toEqual({
    code: 0,
    stdout: '"id 1234567890123456789"\n',
    stderr: "note: my_db.read: only 2 of 900 rows\n",
  });
  expect(received()).toContain('"id":1234567890123456789');
});

test.each([
  [
    "await my_db.crash({ id: 7 }).catch(() => {})",
    0,
    /^warning: my_db\.crash\(\{"id":7\}\) was sent, .*\[unknown\]$/ms,
  ],
  ["await my_db.hang({ id: 7 })", 1, /^warning: my_db\.hang\(\{"id":7\}\) was sent, and may have .*\[aborted\]$/m],
])("%j names the call that may have taken effect", async (script, code, warning) => {
  expect(await run(script, "--timeout", "1500", ...recorder().config)).toMatchObject({
    code,
    stderr: expect.stringMatching(warning),
  });
});

test("a failed call is named although the script went on, and the history shows it", async () => {
  const store = ["--store", "history.db"];
  const { code, stderr } = await run("await opening_hours().catch(() => {}); 'went on'", LIBRARY, ...store);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^warning: opening_hours\(\{\}\) .*only describes/)]);
  await run("console.log('\\x1b[2J'); null.x", LIBRARY, ...store);

  const lines = (await toolshape(["runs", ...store])).stdout.trim().split("\n");
  expect(lines).toEqual([
    expect.stringMatching(/Z {2}failed +no calls$/),
    expect.stringMatching(/succeeded +opening_hours ×1/),
  ]);
  const [latest, first] = lines.map((line) => line.slice(0, 8));
  expect((await inProcess(["runs", latest, ...store])).stdout).toContain("Logs:\n  \\x1b[2J\n");
  const record = JSON.parse((await inProcess(["runs", first, "--format", "json", ...store])).stdout);
  expect(record).toMatchObject({ status: "succeeded", output: "went on", toolCalls: [{ name: "opening_hours" }] });
  expect(JSON.parse((await inProcess(["runs", "--format", "json", ...store])).stdout)[1]).toEqual(record);
  expect(await inProcess(["runs", "nothing", ...store])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("There is no run"),
  });
});

test("an export has every run", async () => {
  const store = await openStore(join(folder, "many.db"));
  const sandbox = createSandbox([], { store });
  await Promise.all(Array.from({ length: 51 }, () => sandbox.run("1")));
  await store.close();
  const { stdout } = await inProcess(["runs", "--format", "json", "--store", "many.db"]);
  expect(JSON.parse(stdout)).toHaveLength(51);
});

test("the handle in a failed script's note gives the next command its writes", async () => {
  const flags = [...recorder().config, "--store", "runs.db"];
  const { stderr } = await run("await my_db.delete_all({ id: 7 }); null.x", ...flags);
  const [recall] = /recallValue\(".*?"\)/.exec(stderr);
  const { stdout } = await run(`return await ${recall}`, ...flags);
  expect(JSON.parse(stdout)).toMatchObject([{ tool: "my_db.delete_all", args: { id: 7 } }]);
});

async function pidIn(file) {
  await eventually(() =>
    expect(existsSync(join(folder, file)) && readFileSync(join(folder, file), "utf8")).toMatch(/\d/),
  );
  return Number(readFileSync(join(folder, file), "utf8"));
}

test.concurrent.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s in mid-call leaves no server", async (signal, exitCode) => {
  const { entry, received } = recorder();
  // It writes its id, and does not end when its stdin does.
  const stubborn = `data:text/javascript,import fs from "fs"; fs.writeFileSync("${signal}", "" + process.pid); setInterval(() => {}, 1000)`;
  const { child, ended } = start([
    "run",
    write(`${signal}.ts`, "await hang({})"),
    "--",
    entry.command,
    "--import",
    stubborn,
    ...entry.args,
  ]);
  await eventually(() => expect(received()).toContain("hang"));
  const pid = await pidIn(signal);
  child.kill(signal);
  expect((await ended).code).toBe(exitCode);
  expect(isRunning(pid)).toBe(false);
});

test.concurrent("Ctrl-C in a test names the write that was under way", async () => {
  const { command, received } = recorder();
  const { child, ended } = start(["test", "--allow", "hang", "--writes", "hang", "--timeout", "60000", ...command]);
  await eventually(() => expect(received()).toContain("hang"));
  child.kill("SIGINT");
  const sent = JSON.stringify(JSON.parse(received()).params.arguments);
  expect(await ended).toMatchObject({
    code: 130,
    stderr: `error: hang was sent, and may have taken effect: ${sent}\n`,
  });
});

test.concurrent("Ctrl-C while a server starts leaves no server, and prints nothing", async () => {
  const hang = "fs.writeFileSync('starting', String(process.pid)); setInterval(() => {}, 1000)";
  const { child, ended } = start(["types", ...asCommand({ command: process.execPath, args: ["-e", hang] })]);
  const pid = await pidIn("starting");
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, stdout: "", stderr: "" });
  expect(isRunning(pid)).toBe(false);
});

test("an attached file is written to --files, beside any of that name, and its path is printed", async () => {
  const attach = () => run('await attachFile({ name: "../a.csv", data: "é" }); return 1', LIBRARY, "--files", "out");
  await attach();
  const { stdout, stderr } = await attach();
  expect([stdout, stderr]).toEqual(["1\n", expect.stringMatching(/^file: .*out.a-2\.csv \(2 bytes\)\n$/)]);
  expect(readFileSync(join(folder, "out", "a-2.csv"), "utf8")).toBe("é");
});

test("--files is refused before the script runs if it names a file", async () => {
  const { code, stdout, stderr } = await run("return 1", LIBRARY, "--files", write("taken.csv", ""));
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("--files takes a folder")]);
});

test("an attached file that cannot be written to its end is not left behind", () => {
  const script = write("big.ts", 'await attachFile({ name: "big.csv", data: "x".repeat(300_000) })');
  const words = [process.execPath, CLI, "run", script, LIBRARY, "--files", "cut", "--store", "memory"];
  // The limit stands for a full disk. A cache that it cut short would outlast this test.
  const env = { ...process.env, NODE_COMPILE_CACHE: join(folder, "cache") };
  const { status } = spawnSync("sh", ["-c", 'ulimit -f 100 && exec "$@"', "sh", ...words], { cwd: folder, env });
  expect([status, readdirSync(join(folder, "cut"))]).toEqual([1, []]);
});
