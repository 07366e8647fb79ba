// How `toolshape serve` starts, reads its flags and its stdin, and ends.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "@toolshape/testing/gateway";
import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { guardedServer } from "./support/approvals.ts";
import { folder, isRunning, LIBRARY, servers, start, toolshape, write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";

const probe = ["--config", write("probe.json", { mcpServers: { probe: servers.probe } })];
const INITIALIZE = `${JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1.0.0" } },
})}\n`;

async function expectLeftOut({ search, execute }, name) {
  const identifier = name.replace("-", "_");
  expect(await search("probe")).toContain("state");
  expect(await search("probe.*")).not.toContain(identifier);
  for (const call of [`probe.${identifier}()`, `tools.probe["${name}"]()`]) {
    expect(await execute(call)).toMatchObject({ isError: true, toolCallSummary: [] });
  }
}

// Those that mostly wait run at once.
test.concurrent("it skips its own entry, however that is started, and serves the others under --read-only, beside servers that fail or hang", async () => {
  const command = process.execPath;
  const mcpServers = {
    probe: servers.probe,
    own: { command, args: [CLI, "serve", "--config", "own.json"] },
    wrapped: { command: "sh", args: ["-c", `"${command}" "${CLI}" serve --config own.json`] },
    broken: { command, args: ["-e", "console.error('no licence key'); process.exit(1)"] },
    silent: { command, args: ["-e", "setInterval(() => {}, 1000)"] },
  };
  const user = await connect(["--config", write("own.json", { mcpServers }), "--read-only", "--no-type-check"]);
  const { client, execute, output } = user;
  expect((await client.listTools()).tools[0].description).toContain("probe.state");
  expect((await execute("return probe.state()")).success).toBe(true);
  await expectLeftOut(user, "write-once");
  await eventually(() => expect(output.stderr).toContain("already serves own.json"));
  expect(output.stderr).toContain("no licence key");
  expect(output.stderr).not.toContain("mcpServers.own");
});

test.concurrent("a client that leaves while the servers start ends them", async () => {
  const hang = "fs.writeFileSync('starting', String(process.pid)); setInterval(() => {}, 1000)";
  const args = ["serve", "--startup-timeout", "600000", "--", process.execPath, "-e", hang];
  expect(await toolshape(args, { stdin: INITIALIZE })).toEqual({
    code: 2,
    stdout: "",
    stderr: "error: stdin was closed before the servers had started.\n",
  });
  expect(isRunning(Number(readFileSync(join(folder, "starting"), "utf8")))).toBe(false);
});

test.concurrent("a script finishes when SIGTERM goes to the gateway's whole process group", async () => {
  const { execute, pid } = await connect([...probe, "--grace", "60000", "--no-type-check"], { over: "http" });
  const running = execute(`await probe.write_once();
    for (let more = 0; more < 9; more++) await new Promise((done) => setTimeout(done, 200)).then(() => probe.write_once());
    return probe.state()`);
  await eventually(async () => expect((await execute("return probe.state()")).output.writes).toBeGreaterThan(0));
  process.kill(-pid, "SIGTERM");
  expect((await running).output.writes).toBe(10);
});

test("a tool left out by --allow or --deny cannot be found or called, and an idle pattern is reported", async () => {
  const guards = ["--allow", "probe.state,w*", "--deny", "WRITE_once", "--deny", "wirte*"];
  const user = await connect([...probe, "--no-type-check", ...guards]);
  await expectLeftOut(user, "grow");
  await expectLeftOut(user, "write-once");
  await eventually(() => expect(user.output.stderr).toContain("--deny wirte* matches no tool"));
  // Without the type check, a script runs up to its slip.
  const { toolCallSummary } = await user.execute("await probe.state(); await probe.write_twice()");
  expect(toolCallSummary).toContain("probe.state: 1 completed");
});

test("a name that matches nothing stops the start", async () => {
  expect(await start(["serve", ...probe, "--confirm", "probe.wirte-once"]).ended).toMatchObject({
    code: 2,
    stderr: "error: --confirm probe.wirte-once matches no tool. Did you mean probe.write-once?\n",
  });
});

test("what is piped in is answered, and a line that cannot be read is refused", async () => {
  const ping = (id, padding) => JSON.stringify({ jsonrpc: "2.0", id, method: "ping", params: { padding } });
  const lines = ["{oops", '{"id":2,"method":"ping"}', ping(3, "x".repeat(11 * 2 ** 20)), ping(4)];
  const { code, stdout } = await toolshape(["serve", LIBRARY], { stdin: `\uFEFF${INITIALIZE}${lines.join("\r\n")}` });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([code, answers.find(({ id }) => id === 1).result.serverInfo.name]).toEqual([0, "toolshape"]);
  expect(answers.filter(({ result }) => result).map(({ id }) => id)).toEqual([1, 4]);
  expect(answers.filter(({ error }) => error)).toMatchObject([
    { error: { code: -32700 } },
    { id: 2, error: { code: -32600 } },
    { error: { message: "A message may have at most 10485760 characters." } },
  ]);
});

test("it ends, with stdin still open, when it cannot start", async () => {
  expect((await start(["serve", "gone.json"]).ended).code).toBe(2);
});

test("it ends when it can no longer answer, and the next client hears of the writes", async () => {
  const { flags, received } = guardedServer("crash");
  const args = ["--store", "crash.db", ...flags];
  const code = "await env({ id: 1 }); return 7";
  const call = { jsonrpc: "2.0", id: 2, method: "tools/call", params: { name: "execute_code", arguments: { code } } };
  const { child, output, ended } = start(["serve", ...args]);
  child.stdin.write(INITIALIZE);
  await eventually(() => expect(output.stdout).toContain("serverInfo"));
  child.stdout.destroy();
  child.stdin.write(`${JSON.stringify(call)}\n`);
  expect((await ended).code).toBe(0);

  expect((await (await connect(args)).execute(code)).output).toBe(7);
  expect(received()).toEqual(["env 1"]);
});

async function listTokens(tools) {
  const { client } = await connect([write("many.json", { tools })]);
  return countTokens(JSON.stringify(await client.listTools()));
}

test("the gateway's own list stays small behind a thousand namespaces", async () => {
  const tools = Array.from({ length: 1000 }, (_, n) => ({
    name: "t",
    namespace: `s${n}`,
    inputSchema: { type: "object" },
  }));
  expect(await listTokens(tools)).toBeLessThan(1100);
});

test.skipIf(!hasReferenceData)("the gateway's own list is under 1,100 tokens behind the real tools", async () => {
  const tools = realServers().flatMap(({ name, tools }) => tools.map((tool) => ({ ...tool, namespace: name })));
  expect(tools).toHaveLength(658);
  expect(await listTokens(tools)).toBeLessThan(1100);
});
