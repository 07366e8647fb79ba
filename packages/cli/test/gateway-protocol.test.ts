// What the gateway passes on besides tools, with real clients and MCP's reference servers.
import { expect, test } from "vitest";
import { asCommand, ownServer, servers, toolshape, write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";

const { everything, probe } = servers;
const config = (name, mcpServers) => ["--config", write(name, { mcpServers })];
const DOCUMENT = "demo://resource/static/document/architecture.md";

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

// These mostly wait, so they run at once.
test.concurrent('--expose "*" gives the tools and the results that the server itself gives', async () => {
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

test.concurrent("a server's lists are passed on when they change, and while it is busy", async () => {
  const mcpServers = { a: ownServer("busy", "2025"), b: ownServer("busy", "2026") };
  const { client, execute } = await connect([...config("busy.json", mcpServers), "--no-type-check"]);
  for (const name of Object.keys(mcpServers)) {
    const heard = new Set();
    client.fallbackNotificationHandler = async ({ method }) => heard.add(method.split("/")[1]);
    await execute(`await ${name}.grow()`);
    await eventually(() => expect([...heard].sort()).toEqual(["prompts", "resources"]));
    await new Promise((resolve) => {
      const onprogress = ({ message }) => message.includes("hang") && resolve();
      execute(`await ${name}.hang()`, { onprogress }).catch(() => {});
    });
  }
  const [{ prompts }, { resources }] = await Promise.all([client.listPrompts(), client.listResources()]);
  expect(prompts.map(({ name }) => name)).toEqual(["a__note1", "a__note2", "b__note1", "b__note2"]);
  expect(resources.map(({ uri }) => uri)).toEqual([
    "note://1",
    "note://2",
    "toolshape:b/note://1",
    "toolshape:b/note://2",
  ]);
});

test.concurrent("--target gives a Zod server's tuple and record a strict form, and the server gets its own", async () => {
  const server = asCommand(ownServer("zod"));
  const { client, call } = await connect(["--expose", "*", "--target", "openai-strict", ...server]);
  const stdin = JSON.stringify(await client.listTools());
  expect((await toolshape(["check", "-", "--target", "openai-strict"], { stdin })).code).toBe(0);
  const { content } = await call("pin_add", { at: [1, "a"], labels: '{"x":2}', note: null });
  expect(JSON.parse(content[0].text)).toEqual({ at: [1, "a"], labels: { x: 2 }, note: null });
});

test.concurrent("a server that is down at the start is named to the model, and joins when a script names it", async () => {
  const late = { command: "sh", args: ["-c", 'test -e ready && exec "$@"', "sh", probe.command, ...probe.args] };
  const { search, execute } = await connect([...config("late.json", { late }), "--no-type-check"]);
  expect(await search("state")).toContain("late is down");
  write("ready", "");
  expect((await execute("return late.state()")).output.writes).toBe(0);
});
