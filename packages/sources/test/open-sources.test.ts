import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { openSources } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "toolshape-sources-"));
const definitions = ["read", "add", "wipe"].map((name) => ({ name, inputSchema: { type: "object" } }));
const notes = await serveRaw("HTTP with JSON", definitions, ({ reply }) => reply('"result":{"content":[]}'));
afterAll(async () => {
  await notes.close();
  rmSync(folder, { recursive: true });
});

const ok = { responses: { 200: { description: "Done." } } };
const document = {
  openapi: "3.1.0",
  info: { title: "Pets", version: "1" },
  paths: { "/pets": { get: { operationId: "list", ...ok }, delete: { operationId: "wipe", ...ok } } },
};

/** An API that also publishes its document, unless `isDown`. */
async function petsApi() {
  const api = { isDown: false, requests: [] };
  const { url, close } = await listenOnLoopback((request, response) => {
    api.requests.push(request.url);
    response.writeHead(api.isDown ? 404 : 200, { "content-type": "application/json" });
    response.end(JSON.stringify(request.url === "/openapi.json" ? document : request.url));
  });
  onTestFinished(close);
  return Object.assign(api, { url, entry: { openapi: `${url}/openapi.json`, baseUrl: url, toolNames: "operationId" } });
}

function save(name, mcpServers) {
  writeFileSync(join(folder, name), JSON.stringify({ mcpServers }));
  return join(folder, name);
}

async function open(files, options) {
  const sources = await openSources(files, options);
  onTestFinished(() => sources.close());
  return sources;
}

const offered = ({ tools }) =>
  tools.map(({ namespace, name, needsApproval }) => `${namespace}.${name}${needsApproval ? "?" : ""}`).join(" ");
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

test("servers and APIs of several files are one list", async () => {
  const { entry } = await petsApi();
  const files = [save("a.json", { notes: notes.config, bad: {} }), save("b.json", { pets: entry }), save("c.json", {})];
  const sources = await open(files);
  expect(offered(sources)).toBe("notes.read notes.add notes.wipe pets.list pets.wipe");
  expect(await sources.tools[3].execute({})).toBe("/pets");
  expect(sources).toMatchObject({ unusable: ["bad"], diagnostics: [{ code: "invalid_server_config" }] });
});

test("the same server in two files runs once, under the restrictions of both", async () => {
  const first = { ...notes.config, disabledTools: ["wipe"], toolRules: [{ tools: "*", action: "allow" }] };
  const second = { url: notes.config.url, headers: {}, toolRules: [{ tools: "add", action: "ask" }] };
  const sources = await open([save("first.json", { notes: first }), save("second.json", { notes: second })]);
  expect([offered(sources), sources.servers.length, sources.diagnostics]).toEqual(["notes.read notes.add?", 1, []]);
});

test("two different servers of one name are an error that names both files", async () => {
  const files = [save("one.json", { notes: notes.config }), save("two.json", { notes: { command: "notes" } })];
  await expect(openSources(files)).rejects.toThrow(/one\.json and .*two\.json have different servers named "notes"/);
});

test("a server that one file leaves out does not come in, unrestricted, through another", async () => {
  const first = save("plain.json", { notes: notes.config });
  const second = save("mistyped.json", { notes: { ...notes.config, disabledTools: 5 } });
  await expect(openSources([first, second])).rejects.toThrow("have no server to start");
});

test("moved servers do not start once their client's file is gone, as when a project is renamed", async () => {
  const path = save("orphan.json", {});
  const toolshape = { version: 1, movedFrom: `${path}.gone` };
  writeFileSync(path, JSON.stringify({ toolshape, mcpServers: { notes: notes.config } }));
  await expect(openSources([path])).rejects.toThrow('write its new place under "movedFrom"');
});

test("a changed restriction holds without loading the API again", async () => {
  const api = await petsApi();
  const sources = await open(save("live.json", { pets: api.entry }));
  const [, wipe] = sources.tools;
  api.isDown = true;

  save("live.json", { pets: { ...api.entry, disabledTools: ["pets.wipe"] } });
  await eventually(() => expect(offered(sources)).toBe("pets.list"));
  await expect(wipe.execute({})).rejects.toThrow('The API "pets" no longer offers "wipe".');
  expect(api.requests).toEqual(["/openapi.json"]);
});

test("a tool that was handed out follows its API to another address", async () => {
  const api = await petsApi();
  const sources = await open(save("moved.json", { pets: api.entry }), { follow: false });
  const [list] = sources.tools;
  await sources.update({ mcpServers: {}, apis: { pets: { ...api.entry, baseUrl: `${api.url}/staging` } } });
  expect(await list.execute({})).toBe("/staging/pets");
});

test("an API whose document cannot be read joins once it can, and an entry may change its kind", async () => {
  const api = Object.assign(await petsApi(), { isDown: true });
  const sources = await open(save("late.json", { pets: api.entry }));
  expect(sources).toMatchObject({ down: [{ name: "pets" }], diagnostics: [{ code: "server_failed" }] });
  api.isDown = false;
  await eventually(() => expect([offered(sources), sources.down]).toEqual(["pets.list pets.wipe", []]));

  save("late.json", { pets: notes.config });
  await eventually(() => expect(offered(sources)).toBe("pets.read pets.add pets.wipe"));
});

test("a rule that is saved in another file of the client holds too", async () => {
  const sources = await open(save(".mcp.json", { notes: notes.config }));
  mkdirSync(join(folder, ".claude"));
  writeFileSync(join(folder, ".claude/settings.local.json"), '{ "permissions": { "deny": ["mcp__notes__wipe"] } }');
  await eventually(() => expect(offered(sources)).toBe("notes.read notes.add"));
});
