import { connectMcpServers } from "@toolshape/mcp-adapter";
import { restrictTools, selectTools } from "@toolshape/policy";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { afterAll, describe, expect, test } from "vitest";
import { write } from "./support/cli.ts";
import { connect } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";

// A pattern, the tools of the server "my-db" that it excludes, and one that it spares.
const TABLE = [
  ["my-db.delete_*", ["delete_one", "delete_many"], "undelete_one"],
  ["my_db.purge", ["purge"], "purged"],
  ["my-db__wipe", ["wipe"], "swipe"],
  ["*.erase_*", ["erase_disk"], "eraser"],
  ["drop_?", ["drop_a"], "drop_ab"],
  ["kill, stop", ["kill", "stop"], "killstop_not"],
  ["resetAll", ["reset_all"], "reset_allowed"],
  ["my-db.clearAll", ["clear-all"], "clear"],
  ["*REMOVE*", ["bulkRemove"], "move"],
  ["send_mail", ["send_mail"], "send-mail"],
  ["get_file", ["get-file", "getFile"], "get_files"],
];
const patterns = TABLE.map(([pattern]) => pattern);
const spared = TABLE.map(([, , name]) => name);
const definitions = TABLE.flatMap(([, excluded, name]) => [...excluded, name]).map((name) => ({
  name,
  description: name,
  inputSchema: { type: "object" },
}));

const received = [];
const server = await serveRaw("HTTP with JSON", definitions, ({ name, reply }) => {
  received.push(name);
  reply('"result":{"content":[]}');
});
afterAll(() => server.close());

const names = (tools) => tools.map(({ name }) => name);
const tools = definitions.map((definition) => ({ ...definition, namespace: "my-db" }));
const config = (file, keys) => ["--config", write(file, { mcpServers: { "my-db": { ...server.config, ...keys } } })];

test("the library excludes the same tools, whichever function reads the patterns", async () => {
  const toolRules = patterns.map((pattern) => ({ tools: pattern, action: "deny" }));
  expect(names(selectTools(tools, { deny: patterns }).tools)).toEqual(spared);
  expect(names(restrictTools(tools, { disabledTools: patterns }))).toEqual(spared);
  expect(names(restrictTools(tools, { toolRules }))).toEqual(spared);

  const mcpServers = { "my-db": { ...server.config, disabledTools: patterns } };
  const connection = await connectMcpServers({ mcpServers }, { namespaces: false });
  await connection.close();
  expect([names(connection.tools), connection.diagnostics]).toEqual([spared, []]);
});

describe.each([
  ["a flag", [...config("plain.json"), ...patterns.flatMap((pattern) => ["--deny", pattern])]],
  ["a configuration", config("restricted.json", { disabledTools: patterns })],
])("%s excludes the same tools", (_, source) => {
  test("from a list", async () => {
    const { stdout, stderr } = await inProcess(["list", ...source]);
    expect([names(JSON.parse(stdout).tools), stderr]).toEqual([spared, ""]);
  });

  test("from a server's exposed tools, and from its scripts", async () => {
    const gateway = await connect([...source, "--expose", "*e*", "--no-type-check"]);
    const exposed = spared.filter((name) => name.includes("e")).map((name) => `my-db__${name}`);
    expect((await gateway.names()).filter((name) => name.includes("__")).sort()).toEqual(exposed.sort());

    received.length = 0;
    await gateway.execute("for (const tool of Object.values(my_db)) await tool({})");
    expect(received.sort()).toEqual(spared.toSorted());
  });
});
