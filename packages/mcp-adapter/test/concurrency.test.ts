import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { getMcpTools } from "../src/index.ts";
import { bare } from "./servers/bare.ts";
import { connect, definition, eventually, names, reference, temporaryFolder } from "./support.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const memory = () => ({ ...reference("memory"), env: { MEMORY_FILE_PATH: join(temporaryFolder(), "memory.jsonl") } });

async function throughOwnClient(config) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...config, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return { tools: await getMcpTools(client) };
}

it.each([
  ["connectMcpServers", () => connect({ memory: memory() })],
  ["getMcpTools", () => throughOwnClient(memory())],
])("%s keeps all of twenty writes to the memory server, in order and across runs", async (_, open) => {
  const tools = Object.fromEntries((await open()).tools.map((tool) => [tool.name, tool]));
  const entities = range(20).map((index) => ({ name: `e${index}`, entityType: "thing", observations: [] }));
  const writes = entities.map((entity) =>
    tools.create_entities.execute({ entities: [entity] }, { runId: entity.name }),
  );
  const [graph] = await Promise.all([tools.read_graph.execute({}, { runId: "e19" }), ...writes]);
  expect(names(graph.entities)).toEqual(names(entities));
});

it("keeps all of ten edits of one file on the filesystem server", async () => {
  const folder = temporaryFolder();
  const path = join(folder, "list.txt");
  const lines = (word) => range(10).map((index) => `${word} ${index}`);
  writeFileSync(path, lines("open").join("\n"));
  const { call } = await connect({ fs: reference("filesystem", folder) });
  const edit = (oldText) => call("edit_file", { path, edits: [{ oldText, newText: oldText.replace("open", "done") }] });
  await Promise.all(lines("open").map(edit));
  expect(readFileSync(path, "utf8")).toBe(lines("done").join("\n"));
});

describe("a stdio server", () => {
  /** Holds each call until `release` names it. */
  async function holding(fields) {
    const held = new Map();
    const tools = [definition("write"), definition("get"), definition("read", { annotations: { readOnlyHint: true } })];
    const server = await serveRaw("stdio", tools, ({ text, reply }) =>
      held.set(JSON.parse(text).params.arguments.n, () => reply('"result":{"content":[]}')),
    );
    onTestFinished(server.close);
    const { call } = await connect({ db: { ...server.config, ...fields } });
    const start = (name, n, runId, signal) => call(name, { n }, { runId, signal }).catch((error) => error);
    return { start, arrived: () => eventually(() => [...held.keys()]), release: (n) => held.get(n)() };
  }

  it("keeps a cancelled write's turn until it answers, and gets other runs' reads meanwhile", async () => {
    const { start, arrived, release } = await holding({ readOnlyTools: ["get"] });
    const controller = new AbortController();
    const cancelled = start("write", 0, "a", controller.signal);
    await arrived().toEqual([0]);
    controller.abort("enough");
    expect(await cancelled).toBe("enough");
    start("read", 1, "a");
    start("write", 2, "b");
    start("read", 3, "b");
    start("get", 4, "c");
    await arrived().toEqual([0, 4]);
    for (const n of [4, 0]) release(n);
    await arrived().toEqual([0, 4, 1]);
  });

  it("is named with its keys by a call whose time ran out in the queue", async () => {
    const { start } = await holding();
    start("get", 0, "a");
    expect(await start("get", 1, "a", AbortSignal.timeout(20))).toMatchObject({
      effect: "none",
      message: expect.stringMatching(/ran out in the queue.*"readOnlyTools" or "concurrency"/),
    });
  });
});

describe("a remote server", () => {
  /** Holds each call until `release` names it. */
  async function holding(fields) {
    const held = new Map();
    const server = await bare({
      "tools/call": ({ id, params }) =>
        new Promise((resolve) => held.set(params.arguments.n, () => resolve({ id, result: { content: [] } }))),
    });
    const { call } = await connect({ remote: { url: server.url, ...fields } });
    const start = (name, n, runId) => void call(name, { n }, { runId }).catch(() => {});
    const arrived = () => eventually(() => [...held.keys()].sort());
    return { start, arrived, release: (n) => held.get(n)() };
  }

  it("gets a run's reads together and its writes alone, and other runs do not wait", async () => {
    const { start, arrived, release } = await holding();
    for (const [n, name] of ["read", "read", "write", "read"].entries()) start(name, n, "a");
    start("write", 4, "b");
    await arrived().toEqual([0, 1, 4]);
    release(0);
    release(1);
    await arrived().toEqual([0, 1, 2, 4]);
    release(2);
    await arrived().toEqual([0, 1, 2, 3, 4]);
  });

  it("gets as many calls at once as its `concurrency` says", async () => {
    const { start, arrived, release } = await holding({ concurrency: 2 });
    for (const n of range(4)) start("write", n, n < 3 ? "a" : "b");
    await arrived().toEqual([0, 1]);
    release(1);
    await arrived().toEqual([0, 1, 2]);
  });
});
