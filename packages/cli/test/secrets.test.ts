// One table of what is masked, on every way that text takes to a model or a terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@toolshape/gateway";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { folder, servers, toolshape, write } from "./support/cli.ts";
import { connect } from "./support/gateway.ts";

const ENTRY = {
  args: ["--", "--api-key", "flag-key-1", "/srv/data"],
  env: {
    GITHUB_PAT: "github_pat_1",
    DATABASE: "postgres://app:entry-pw-1@db/shop",
    TENANT: "acme-corp",
    PIN_SECRET: "sesame",
  },
};
// What a tool says, and what is shown of it in a result and in an error. `<NAME>` stands for a mask.
const TABLE = [
  ["flag-key-1", "<api-key>", "<api-key>"],
  ["github_pat_1", "<GITHUB_PAT>", "<GITHUB_PAT>"],
  ["postgres://app:entry-pw-1@db", "postgres://app:<DATABASE.password>@db", "postgres://app:<DATABASE.password>@db"],
  ["postgres://app:other-pw-1@db", "postgres://app:other-pw-1@db", "postgres://app:<password>@db"],
  ["sesame", "sesame", "<PIN_SECRET>"],
  ["/tenants/acme-corp/items/7", "/tenants/acme-corp/items/7", "/tenants/acme-corp/items/7"],
  ["/srv/data", "/srv/data", "/srv/data"],
];
const [said, inResult, inError] = [0, 1, 2].map((column) =>
  TABLE.map((row) => row[column].replace(/<(.+)>/, "[masked-secret:$1]")).join(" "),
);

const definitions = ["say", "fail"].map((name) => ({ name, inputSchema: { type: "object" } }));
const server = await serveRaw("stdio", definitions, ({ name, reply }) =>
  reply(`"result":${JSON.stringify({ content: [{ type: "text", text: said }], isError: name === "fail" })}`),
);
const db = { ...server.config, args: [...server.config.args, ...ENTRY.args], env: ENTRY.env };
const config = ["--config", write("secrets.json", { mcpServers: { db } })];
const connection = await connectMcpServers({ mcpServers: { db, fs: servers.fs } });
afterAll(() => Promise.all([connection.close(), server.close()]));

const inProcess = [
  { name: "say", execute: () => said },
  { name: "fail", execute: () => Promise.reject(new Error(said)) },
].map((tool) => ({ ...tool, namespace: "db", description: "", parameters: { type: "object" } }));

const script = (name) => `const text = await db.${name}({}); console.log(text); return text`;
const exposed = (client) => (name) => client.call(`db__${name}`, {});
const executed = (client) => (name) => client.execute(script(name));
const served = () => connect([...config, "--expose", "db.*", "--no-type-check"]);

async function embedded(options) {
  const gateway = createGateway(inProcess, { typeCheck: false, ...options });
  const made = gatewayClient("2026", {});
  const fetch = (url, init) => gateway.fetch(new Request(url, init));
  await made.client.connect(new made.HttpTransport(new URL("http://localhost/mcp"), { fetch }));
  onTestFinished(() => made.client.close().then(gateway.close));
  return made;
}

function inSandbox(tools) {
  return async (name) => {
    const events = [];
    const sandbox = createSandbox(tools, { onToolCall: (event) => events.push(event) });
    const result = await sandbox.run(script(name));
    return [result, events, await sandbox.getRun(result.id)];
  };
}

test.each([
  ["a sandbox's result, events and history", () => inSandbox(connection.tools)],
  ["the same for in-process tools", () => inSandbox(inProcess)],
  ["an exposed in-process tool", () => embedded({ expose: ["db.*"] }).then(exposed)],
  ["execute_code on in-process tools", () => embedded().then(executed)],
  ["an exposed tool of toolshape serve", () => served().then(exposed)],
  ["execute_code of toolshape serve", () => connect([...config, "--no-type-check"]).then(executed)],
  ["toolshape call", () => (name) => toolshape(["call", `db.${name}`, ...config])],
  ["toolshape run", () => (name) => toolshape(["run", "-", ...config], { stdin: script(name) })],
])("%s", async (_, open) => {
  const call = await open();
  const [result, error] = (await Promise.all([call("say"), call("fail")])).map((told) => JSON.stringify(told));
  expect(result).toContain(inResult);
  expect(error).toContain(inError);
  expect(result + error).not.toMatch(/flag-key-1|github_pat_1|entry-pw-1/);
  expect(error).not.toMatch(/other-pw-1|sesame/);
});

test("a file goes from tool to tool whole, and is not written back as the model saw it", async () => {
  const [from, to] = [write("from.env", "A=1\nPAT=github_pat_1\n"), "to.env"].map((name) => join(folder, name));
  const sandbox = createSandbox(connection.tools);
  const save = (content) => `await fs.write_file({ path: ${JSON.stringify(to)}, content: ${content} });`;
  const { output } = await sandbox.run(
    `const { content } = await fs.read_text_file({ path: ${JSON.stringify(from)} }); ${save("content")} return content`,
  );
  expect(output).toBe("A=1\nPAT=[masked-secret:GITHUB_PAT]\n");
  const { error } = await sandbox.run(save(JSON.stringify(output)));
  expect(error).toMatchObject({ code: "invalid_arguments", message: expect.stringContaining("secret GITHUB_PAT") });
  expect(readFileSync(to, "utf8")).toBe("A=1\nPAT=github_pat_1\n");
});
