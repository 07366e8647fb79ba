// What the gateway passes on besides tools, with real clients and MCP's reference servers.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { asCommand, folder, servers, toolshape, write } from "./support/cli.ts";
import { CLIENTS, connect, eventually } from "./support/gateway.ts";

const { everything, fs, probe } = servers;
const config = (name, mcpServers) => ["--config", write(name, { mcpServers })];
const DOCUMENT = "demo://resource/static/document/architecture.md";

describe.each(CLIENTS)("a $era client over $over", (how) => {
  test("uses server-everything's resources, prompts, questions and task tool", async () => {
    const { client, execute, answerWith } = await connect(config("one.json", { everything, probe }), {
      ...how,
      capabilities: { elicitation: {} },
    });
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
    const [asked, researched] = await Promise.all([
      execute("return everything.trigger_elicitation_request()"),
      execute('return everything.simulate_research_query({ topic: "owls" })'),
    ]);
    expect(JSON.stringify(asked.output)).toContain("Ada");
    expect(researched.output).toContain("Research Report: owls");
  });
});

test("the guards hold for resources and prompts, and two servers' resources stay apart", async () => {
  const mcpServers = { a: everything, b: everything, hidden: everything };
  const { client } = await connect([...config("three.json", mcpServers), "--deny", "hidden.*,b.args-*"]);
  const documents = (await client.listResources()).resources
    .map(({ uri }) => uri)
    .filter((uri) => uri.endsWith(DOCUMENT));
  expect(documents).toEqual([DOCUMENT, `toolshape:b/${DOCUMENT}`]);
  expect((await client.readResource({ uri: documents[1] })).contents[0].text).toContain("Architecture");
  await expect(client.readResource({ uri: `toolshape:hidden/${DOCUMENT}` })).rejects.toThrow("not found");

  const prompts = (await client.listPrompts()).prompts.map(({ name }) => name);
  expect(prompts.filter((name) => name.endsWith("args-prompt"))).toEqual(["a__args-prompt"]);
  await expect(client.getPrompt({ name: "hidden__simple-prompt" })).rejects.toThrow("Unknown prompt");
});

test.each(["2025", "2026"])("the roots of a %s client on stdio reach a server, within its own folders", async (era) => {
  const inside = join(folder, era);
  mkdirSync(inside);
  const roots = [inside, import.meta.dirname].map((path) => ({ uri: pathToFileURL(path).href }));
  const { execute } = await connect(config("fs.json", { fs }), { era, roots, capabilities: { roots: {} } });
  await eventually(async () => {
    expect((await execute("return fs.list_allowed_directories()")).output.content).toBe(
      `Allowed directories:\n${inside}`,
    );
  });
});

test('--expose "*" gives the tools and the results that the server itself gives', async () => {
  const { client, call } = await connect(["--expose", "*", ...asCommand(everything)]);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toContain("get-sum");
  expect(client.getInstructions()).toContain("Everything");
  expect(names.filter((name) => /search_tools|execute_code|read_resource/.test(name))).toEqual([]);
  expect(await call("get-sum", { a: 1, b: 2 })).toEqual({
    content: [{ type: "text", text: "The sum of 1 and 2 is 3." }],
  });
  expect((await call("get-annotated-message", { messageType: "error" })).content[0].annotations.priority).toBe(1);
  expect(await call("simulate-research-query", { topic: "owls" })).not.toHaveProperty("_meta");
  await expect(client.readResource({ uri: "demo://nothing" })).rejects.toMatchObject({ code: -32602 });
  await expect(client.getPrompt({ name: "args-prompt" })).rejects.toMatchObject({ code: -32602 });
});

test("--target gives a Zod server's tuple and record a strict form, and the server gets its own", async () => {
  const server = ["--", process.execPath, join(import.meta.dirname, "support/zod-server.ts")];
  const { client, call } = await connect(["--expose", "*", "--target", "openai-strict", ...server]);
  const stdin = JSON.stringify(await client.listTools());
  expect((await toolshape(["check", "-", "--target", "openai-strict"], { stdin })).code).toBe(0);
  const { content } = await call("pin_add", { at: [1, "a"], labels: '{"x":2}', note: null });
  expect(JSON.parse(content[0].text)).toEqual({ at: [1, "a"], labels: { x: 2 }, note: null });
});

test("a server that is down at the start is named to the model, and joins when a script names it", async () => {
  const late = { command: "sh", args: ["-c", 'test -e ready && exec "$@"', "sh", probe.command, ...probe.args] };
  const { search, execute } = await connect(config("late.json", { late }));
  expect(await search("state")).toContain("late is down");
  write("ready", "");
  expect((await execute("return late.state()")).output.writes).toBe(0);
});

test.each(["2025", "2026"])("a %s server's lists are passed on when they change, and while it is busy", async (era) => {
  const busy = { command: process.execPath, args: [join(import.meta.dirname, "support/busy-server.ts"), era] };
  const { client, execute } = await connect(config(`busy-${era}.json`, { busy }));
  const heard = new Set();
  client.fallbackNotificationHandler = async ({ method }) => heard.add(method.split("/")[1]);
  await execute("await busy.grow()");
  await eventually(() => expect([...heard].sort()).toEqual(["prompts", "resources"]));

  await new Promise((resolve) => {
    const onprogress = ({ message }) => message.includes("hang") && resolve();
    execute("await busy.hang()", { onprogress }).catch(() => {});
  });
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(["busy__note1", "busy__note2"]);
  expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual(["note://1", "note://2"]);
});
