// Real clients of `toolshape serve`, with MCP's reference servers behind it. The tests share three gateways.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { workersOf } from "@toolshape/testing/processes";
import { describe, expect, test } from "vitest";
import { folder, isRunning, servers, write } from "./support/cli.ts";
import { connect, eventually, startHttp } from "./support/gateway.ts";

const DOCUMENT = "demo://resource/static/document/architecture.md";

const inside = join(folder, "inside");
mkdirSync(inside);
const roots = [inside, import.meta.dirname].map((path) => ({ uri: pathToFileURL(path).href }));
const config = write("all.json", { mcpServers: { ...servers, everything: { ...servers.everything, concurrency: 8 } } });
const flags = ["--config", config, "--confirm", "probe.write*", "--grace", "50"];
const overHttp = await startHttp(flags);
const clients = [];
for (const over of ["stdio", "http"]) {
  for (const era of ["2025", "2026"]) {
    const args = over === "http" ? overHttp : [...flags, "--files", "attached"];
    const how = { era, over, roots, capabilities: { elicitation: {}, roots: {} } };
    clients.push({ era, over, ...(await connect(args, how)) });
  }
}
const [first, second, , last] = clients;

const stateOf = async ({ execute }) => (await execute("return probe.state()")).output;

describe.each(clients)("a $era client over $over", (user) => {
  const { era, over, client, search, execute, answerWith, output } = user;

  test("does real work over the real servers", async () => {
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "search_tools",
      "execute_code",
      "execute_read_only",
      "get_run",
    ]);
    expect(await search("save text to a file")).toContain("function write_file(");

    const name = `${era}-${over}`;
    const logLength = output.stderr.length;
    const work = await execute(`
      const sum = await everything.get_sum({ a: 40, b: 2 });
      await fs.write_file({ path: "${join(inside, name)}", content: sum });
      await memory.create_entities({ entities: [{ name: "${name}", entityType: "sum", observations: [sum] }] });
      return (await memory.open_nodes({ names: ["${name}"] })).entities[0].observations;`);
    expect(work).toMatchObject({ isError: false, output: ["The sum of 40 and 2 is 42."] });
    expect(readFileSync(join(inside, name), "utf8")).toBe("The sum of 40 and 2 is 42.");

    const logged = await eventually(() => JSON.parse(/^\{.*open_nodes.*/m.exec(output.stderr.slice(logLength))[0]));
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
    const slow = "everything.trigger_long_running_operation({ duration: 0.15, steps: 3 })";
    await execute(`await ${slow}; await ${slow}; await new Promise((done) => setTimeout(done, 50))`, {
      onprogress: (update) => update.message.startsWith("everything.") && updates.push(update),
    });
    expect(updates[0]).toMatchObject({ progress: 1, total: 3 });
    expect(updates.length).toBeGreaterThan(3);
    expect(updates.map(({ progress }) => progress)).toEqual(updates.map((_, index) => index + 1));

    expect(await execute("return (1 +")).toMatchObject({ isError: true, error: expect.stringContaining("line 1") });
  });

  test("cancels the upstream call, and is asked under --confirm", async () => {
    const before = await stateOf(user);
    const cancellation = new AbortController();
    const waiting = execute("await probe.wait()", { signal: cancellation.signal }).catch(() => "cancelled");
    await eventually(async () => expect((await stateOf(user)).waiting).toBe(before.waiting + 1));
    cancellation.abort();
    expect(await waiting).toBe("cancelled");
    await eventually(async () => expect((await stateOf(user)).cancelled).toBe(before.cancelled + 1));

    const answers = [{ action: "accept", content: { approve: true } }, { action: "decline" }];
    answerWith("elicitation/create", () => answers.shift());
    expect((await execute("await probe.write_once(); await probe.write_once()")).error).toMatch(/^approval_denied/);
    expect((await stateOf(user)).writes).toBe(before.writes + 1);
  });

  test("uses server-everything's resources, prompts and questions", async () => {
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toContain(DOCUMENT);
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(2);
    expect((await client.readResource({ uri: DOCUMENT })).contents[0].text).toContain("Architecture");
    expect((await client.readResource({ uri: "demo://resource/dynamic/text/7" })).contents[0].text).toContain(
      "Resource 7",
    );

    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toContain("everything__args-prompt");
    const { messages } = await client.getPrompt({ name: "everything__args-prompt", arguments: { city: "Oslo" } });
    expect(messages[0].content.text).toContain("Oslo");

    answerWith("elicitation/create", () => ({ action: "accept", content: { name: "Ada" } }));
    expect(JSON.stringify((await execute("return everything.trigger_elicitation_request()")).output)).toContain("Ada");
  });
});

test("each client uses a tool that runs as a task", async () => {
  const research = ({ execute }, n) => execute(`return everything.simulate_research_query({ topic: "owls ${n}" })`);
  const outputs = (await Promise.all(clients.map(research))).map(({ output }) => output);
  expect(outputs).toEqual(clients.map((_, n) => expect.stringContaining(`Research Report: owls ${n}`)));
});

test.each([first, second])(
  "the roots of a $era client on stdio reach a server, within its own folders",
  async (user) => {
    await eventually(async () => {
      const { output } = await user.execute("return fs.list_allowed_directories()");
      expect(output.content).toBe(`Allowed directories:\n${inside}`);
    });
  },
);

test("a script is type-checked before any tool runs", async () => {
  const { error, toolCallSummary } = await first.execute("await probe.state(); await probe.write_twice()");
  expect([error, toolCallSummary]).toEqual([expect.stringContaining("write_twice"), []]);
});

test("the log holds no argument, result or error text", async () => {
  await first.execute('console.log(await everything.echo({ message: "hunter2" })); throw new Error("hunter2")');
  await eventually(() => expect(first.output.stderr).toContain('"everything.echo":1'));
  expect(first.output.stderr).not.toContain("hunter2");
});

test("a changed tool list is picked up", async () => {
  const { search, execute } = first;
  await execute("await probe.grow()");
  await eventually(async () => expect(await search("sprout")).toContain("function sprout("));
  expect((await execute("return probe.sprout()")).output).toEqual({ sprouted: true });
});

test("on stdio, an attached file is also written to --files", async () => {
  const { files } = await first.execute(
    'await attachFile({ name: "a.csv", data: require("papaparse").unparse([[1, "é,"]]) })',
  );
  expect(files).toEqual([{ name: "a.csv", size: 7, path: expect.stringContaining(join("attached", "a.csv")) }]);
  expect(readFileSync(files[0].path, "utf8")).toBe('1,"é,"');
});

test("killing a server or a worker under load loses no other request", async () => {
  const { execute, pid } = last;
  const load = (size) =>
    Promise.all(
      Array.from(
        { length: size },
        async (_, a) => (await execute(`return everything.get_sum({ a: ${a}, b: 0 })`)).output,
      ),
    );
  const sums = (size) => Array.from({ length: size }, (_, a) => `The sum of ${a} and 0 is ${a}.`);

  const before = await stateOf(last);
  const onServer = execute("await probe.wait()");
  await eventually(async () => expect((await stateOf(last)).waiting).toBe(before.waiting + 1));
  const duringKill = load(20);
  process.kill(before.pid, "SIGKILL");
  expect((await onServer).isError).toBe(true);
  expect(await duringKill).toEqual(sums(20));
  expect(await stateOf(last)).toMatchObject({
    waiting: 0,
    pid: expect.toSatisfy((restarted) => restarted !== before.pid),
  });

  const spinning = execute("probe.wait(); await probe.state(); while (true) {}");
  await eventually(async () => expect((await stateOf(last)).waiting).toBe(1));
  const worker = await eventually(async () => {
    const busy = (await workersOf(pid)).filter(({ isBusy }) => isBusy);
    expect(busy).toHaveLength(1);
    return busy[0].pid;
  });
  const duringWorkerKill = load(20);
  process.kill(worker, "SIGKILL");
  expect((await spinning).isError).toBe(true);
  expect(await duringWorkerKill).toEqual(sums(20));
});

// These end the gateways, so they come last.

test("its servers end when its client leaves", async () => {
  const upstream = (await stateOf(first)).pid;
  await first.client.close();
  await eventually(() => expect([first.pid, upstream].filter(isRunning)).toEqual([]));
});

test.each([second, last])("after SIGTERM on $over, a running script answers with what it did", async (user) => {
  const before = await stateOf(user);
  const running = user.execute("await memory.create_entities({ entities: [] }); await probe.wait()");
  await eventually(async () => expect((await stateOf(user)).waiting).toBe(before.waiting + 1));
  process.kill(user.pid, "SIGTERM");
  expect((await running).toolCallSummary).toContain("memory.create_entities: 1 completed");
  await eventually(() => expect(isRunning(user.pid)).toBe(false));
});
