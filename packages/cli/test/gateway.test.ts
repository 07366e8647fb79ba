import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "@toolshape/testing/gateway";
import { workersOf } from "@toolshape/testing/processes";
import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { folder, isRunning, LIBRARY, servers, start, toolshape, write } from "./support/cli.ts";
import { CLIENTS, connect, eventually } from "./support/gateway.ts";

const all = ["--config", write("all.json", { mcpServers: servers })];
const probe = ["--config", write("probe.json", { mcpServers: { probe: servers.probe } })];

describe.each(CLIENTS)("a $era client over $over", (how) => {
  test("does real work over the real servers", async () => {
    const { client, search, execute, output } = await connect(all, how);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "search_tools",
      "execute_code",
      "execute_read_only",
      "get_run",
    ]);
    expect(await search("save text to a file")).toContain("function write_file(");

    const name = `${how.era}-${how.over}`;
    const work = await execute(`
      const sum = await everything.get_sum({ a: 40, b: 2 });
      await fs.write_file({ path: "${join(folder, name)}", content: sum });
      await memory.create_entities({ entities: [{ name: "${name}", entityType: "sum", observations: [sum] }] });
      return (await memory.open_nodes({ names: ["${name}"] })).entities[0].observations;`);
    expect(work).toMatchObject({ isError: false, output: ["The sum of 40 and 2 is 42."] });
    expect(readFileSync(join(folder, name), "utf8")).toBe("The sum of 40 and 2 is 42.");

    const logged = await eventually(() => JSON.parse(/^\{.*/m.exec(output.stderr)[0]));
    const tools = { "everything.get-sum": 1, "fs.write_file": 1, "memory.create_entities": 1, "memory.open_nodes": 1 };
    expect(logged).toEqual({
      time: expect.any(String),
      runId: expect.any(String),
      outcome: "success",
      durationMs: expect.any(Number),
      calls: 4,
      failedCalls: 0,
      tools,
    });

    const image = { type: "image", mimeType: "image/png", data: expect.stringMatching(/^iVBOR/) };
    expect((await execute("return everything.get_tiny_image()")).media).toContainEqual(image);
    expect(await execute("return { logo: (await everything.get_tiny_image())[1] }")).toMatchObject({
      output: { logo: "[image 1, attached]" },
      media: [image],
    });

    const updates = [];
    const slow = "everything.trigger_long_running_operation({ duration: 0.3, steps: 3 })";
    await execute(`await ${slow}; await ${slow}; await new Promise((done) => setTimeout(done, 50))`, {
      onprogress: (update) => update.message !== "Still running" && updates.push(update),
    });
    expect(updates[0]).toMatchObject({ progress: 1, total: 3 });
    expect(updates.length).toBeGreaterThan(3);
    expect(updates.map(({ progress }) => progress)).toEqual(updates.map((_, index) => index + 1));

    expect(await execute("return (1 +")).toMatchObject({ isError: true, error: expect.stringContaining("line 1") });
  });

  test("cancels the upstream call, and is asked under --confirm", async () => {
    const { execute, answerWith } = await connect([...probe, "--confirm", "write*"], {
      ...how,
      capabilities: { elicitation: {} },
    });
    const state = async () => (await execute("return probe.state()")).output;
    const cancellation = new AbortController();
    const waiting = execute("await probe.wait()", { signal: cancellation.signal }).catch(() => "cancelled");
    await eventually(async () => expect((await state()).waiting).toBe(1));
    cancellation.abort();
    expect(await waiting).toBe("cancelled");
    await eventually(async () => expect((await state()).cancelled).toBe(1));

    const answers = [{ action: "accept", content: { approve: true } }, { action: "decline" }];
    answerWith("elicitation/create", () => answers.shift());
    expect((await execute("await probe.write_once(); await probe.write_once()")).error).toMatch(/^approval_denied/);
    expect((await state()).writes).toBe(1);
  });
});

test("scripts are type-checked before any tool runs, unless that is turned off", async () => {
  const script = "await probe.write_once(); await probe.write_twice()";
  for (const [flags, writes] of [
    [[], 0],
    [["--no-type-check"], 1],
  ]) {
    const { execute } = await connect([...probe, ...flags]);
    expect((await execute(script)).isError).toBe(true);
    expect((await execute("return probe.state()")).output.writes).toBe(writes);
  }
});

test.each([
  [["--deny", "WRITE_once"]],
  [["--allow", "probe.state,grow"]],
  [["--allow", "probe.*", "--deny", "*once"]],
  [["--read-only"]],
])("a tool left out by %j cannot be found or called", async (flags) => {
  const { search, execute } = await connect([...probe, "--no-type-check", ...flags]);
  expect(await search("probe")).toContain("state");
  expect(await search("probe.*")).not.toContain("write");
  for (const call of ["probe.write_once()", 'tools.probe["write-once"]()'])
    expect((await execute(call)).isError).toBe(true);
  expect((await execute("return probe.state()")).output.writes).toBe(0);
});

test("a pattern that matches nothing is reported, and a name stops the start", async () => {
  const { output } = await connect([...probe, "--deny", "wirte*"]);
  await eventually(() => expect(output.stderr).toContain("--deny wirte* matches no tool"));
  expect(await start(["serve", ...probe, "--confirm", "probe.wirte-once"]).ended).toMatchObject({
    code: 2,
    stderr: "error: --confirm probe.wirte-once matches no tool. Did you mean probe.write-once?\n",
  });
});

test.each(["stdio", "http"])("after SIGTERM on %s, a running script answers with what it did", async (over) => {
  const { execute, pid } = await connect([...probe, "--grace", "50"], { over });
  const running = execute("await probe.write_once(); await probe.wait()");
  await eventually(async () => expect((await execute("return probe.state()")).output.waiting).toBe(1));
  process.kill(pid, "SIGTERM");
  expect((await running).toolCallSummary).toContain("probe.write_once: 1 completed");
  await eventually(() => expect(isRunning(pid)).toBe(false));
});

test("a script finishes when SIGTERM goes to the gateway's whole process group", async () => {
  const { execute, pid } = await connect([...probe, "--grace", "60000"], { over: "http" });
  const running = execute(`await probe.write_once();
    for (let more = 0; more < 9; more++) await new Promise((done) => setTimeout(done, 200)).then(() => probe.write_once());
    return probe.state()`);
  await eventually(async () => expect((await execute("return probe.state()")).output.writes).toBeGreaterThan(0));
  process.kill(-pid, "SIGTERM");
  expect((await running).output.writes).toBe(10);
});

test("the log holds no argument, result or error text", async () => {
  const { execute, output } = await connect(all);
  await execute('console.log(await everything.echo({ message: "hunter2" })); throw new Error("hunter2")');
  await eventually(() => expect(output.stderr).toContain('"calls":1'));
  expect(output.stderr).not.toContain("hunter2");
});

test("a changed tool list is picked up", async () => {
  const { search, execute } = await connect(probe);
  await execute("await probe.grow()");
  await eventually(async () => expect(await search("sprout")).toContain("function sprout("));
  expect((await execute("return probe.sprout()")).output).toEqual({ sprouted: true });
});

test("it skips its own entry, however that is started, and works beside servers that fail or hang", async () => {
  const command = process.execPath;
  const mcpServers = {
    probe: servers.probe,
    own: { command, args: [CLI, "serve", "--config", "own.json"] },
    wrapped: { command: "sh", args: ["-c", `"${command}" "${CLI}" serve --config own.json`] },
    broken: { command, args: ["-e", "console.error('no licence key'); process.exit(1)"] },
    silent: { command, args: ["-e", "setInterval(() => {}, 1000)"] },
  };
  const { client, execute, output } = await connect(["--config", write("own.json", { mcpServers })]);
  expect((await client.listTools()).tools[0].description).toContain("probe.state");
  expect((await execute("return probe.state()")).success).toBe(true);
  await eventually(() => expect(output.stderr).toContain("already serves own.json"));
  expect(output.stderr).toContain("no licence key");
  expect(output.stderr).not.toContain("mcpServers.own");
});

test("its servers end when its client leaves", async () => {
  const { client, execute, pid } = await connect(probe);
  const upstream = (await execute("return probe.state()")).output.pid;
  await client.close();
  await eventually(() => expect([pid, upstream].filter(isRunning)).toEqual([]));
});

const INITIALIZE = `${JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1.0.0" } },
})}\n`;

test("a client that leaves while the servers start ends them", async () => {
  const hang = "fs.writeFileSync('starting', String(process.pid)); setInterval(() => {}, 1000)";
  const args = ["serve", "--startup-timeout", "600000", "--", process.execPath, "-e", hang];
  expect(await toolshape(args, { stdin: INITIALIZE })).toEqual({
    code: 2,
    stdout: "",
    stderr: "error: stdin was closed before the servers had started.\n",
  });
  expect(isRunning(Number(readFileSync(join(folder, "starting"), "utf8")))).toBe(false);
});

test("a request that is piped in is answered", async () => {
  const { code, stdout } = await toolshape(["serve", LIBRARY], { stdin: INITIALIZE });
  expect({ code, name: JSON.parse(stdout).result.serverInfo.name }).toEqual({ code: 0, name: "toolshape" });
});

test("a line that cannot be read is refused, and the next is answered", async () => {
  const ping = (id, padding) => JSON.stringify({ jsonrpc: "2.0", id, method: "ping", params: { padding } });
  const lines = ["{oops", '{"id":2,"method":"ping"}', ping(3, "x".repeat(11 * 2 ** 20)), ping(4)];
  const { stdout } = await toolshape(["serve", LIBRARY], { stdin: `\uFEFF${INITIALIZE}${lines.join("\r\n")}` });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers.filter(({ result }) => result).map(({ id }) => id)).toEqual([1, 4]);
  expect(answers.filter(({ error }) => error)).toMatchObject([
    { error: { code: -32700 } },
    { id: 2, error: { code: -32600 } },
    { error: { message: "A message may have at most 10485760 characters." } },
  ]);
});

test("it ends, with stdin still open, when it cannot start or can no longer answer", async () => {
  expect((await start(["serve", "gone.json"]).ended).code).toBe(2);
  const { child, ended } = start(["serve", ...probe]);
  child.stdout.destroy();
  child.stdin.write(INITIALIZE);
  expect((await ended).code).toBe(0);
});

test("killing a server or a worker under load loses no other request", async () => {
  const { execute, pid } = await connect([...all, "--no-type-check"], { era: "2026", over: "http" });
  const state = async () => (await execute("return probe.state()")).output;
  const load = (size) =>
    Promise.all(
      Array.from(
        { length: size },
        async (_, a) => (await execute(`return everything.get_sum({ a: ${a}, b: 0 })`)).output,
      ),
    );
  const sums = (size) => Array.from({ length: size }, (_, a) => `The sum of ${a} and 0 is ${a}.`);

  const onServer = execute("await probe.wait()");
  await eventually(async () => expect((await state()).waiting).toBe(1));
  const before = await state();
  const duringKill = load(40);
  process.kill(before.pid, "SIGKILL");
  expect((await onServer).isError).toBe(true);
  expect(await duringKill).toEqual(sums(40));
  expect(await state()).toMatchObject({ waiting: 0, pid: expect.toSatisfy((restarted) => restarted !== before.pid) });

  const spinning = execute("probe.wait(); await probe.state(); while (true) {}");
  await eventually(async () => expect((await state()).waiting).toBe(1));
  const worker = await eventually(async () => {
    const busy = (await workersOf(pid)).filter(({ isBusy }) => isBusy);
    expect(busy).toHaveLength(1);
    return busy[0].pid;
  });
  const duringWorkerKill = load(40);
  process.kill(worker, "SIGKILL");
  expect((await spinning).isError).toBe(true);
  expect(await duringWorkerKill).toEqual(sums(40));
});

async function listTokens(tools) {
  const { client } = await connect([write("many.json", { tools })]);
  return countTokens(JSON.stringify(await client.listTools()));
}

test("on stdio, an attached file is also written to --files", async () => {
  const { execute } = await connect([LIBRARY, "--files", "attached"]);
  const { files } = await execute(
    'await attachFile({ name: "a.csv", data: require("papaparse").unparse([[1, "é,"]]) })',
  );
  expect(files).toEqual([{ name: "a.csv", size: 7, path: expect.stringContaining(join("attached", "a.csv")) }]);
  expect(readFileSync(files[0].path, "utf8")).toBe('1,"é,"');
});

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
