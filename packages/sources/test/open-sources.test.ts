import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readConfigurations } from "../src/configuration/read.ts";
import { WatchedFiles } from "../src/files/watched-files.ts";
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

test.each([
  [`\${file:token.txt}`, (server) => ({ mcpServers: { server } })],
  ["{file:token.txt}", (server) => ({ mcp: { server: { ...server, type: "remote" } } })],
])("a token that is saved in %s is sent from then on", async (variable, fileOf) => {
  const { url, requests } = await petsApi();
  const path = join(folder, variable.startsWith("$") ? "token.json" : "opencode.json");
  writeFileSync(join(folder, "token.txt"), "first\n");
  writeFileSync(path, JSON.stringify(fileOf({ url: `${url}/mcp?key=${variable}` })));
  await open(path);
  for (const token of ["second", "third"]) {
    writeFileSync(join(folder, "token.txt"), `${token}\n`);
    await eventually(() => expect(requests).toContain(`/mcp?key=${token}`));
  }
});

/** A program that offers one tool, named by its variable TOOL. */
const namedByVariable = (envFile) => ({
  command: process.execPath,
  args: [
    "--eval",
    `require("readline").createInterface(process.stdin).on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const result = {
        initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
        "tools/list": { tools: [{ name: process.env.TOOL, inputSchema: { type: "object" } }] },
      }[method];
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result, error: result ? undefined : { code: -32601, message: "" } }));
    })`,
  ],
  envFile,
});

test("a saved envFile restarts its server, also one that was left out for lack of it", async () => {
  const envFile = join(folder, ".env");
  const sources = await open(save("env.json", { notes: notes.config, env: namedByVariable(envFile) }));
  expect(sources.unusable).toEqual(["env"]);
  for (const name of ["first", "second"]) {
    writeFileSync(envFile, `TOOL=${name}\n`);
    await eventually(() => expect(offered(sources)).toContain(`env.${name}`));
  }
});

test("a pipe is not followed, since a password manager writes it anew for each reader", async () => {
  const pipe = join(folder, "pipe.env");
  execFileSync("mkfifo", [pipe]);
  const onSave = vi.fn();
  const files = new WatchedFiles(onSave);
  onTestFinished(() => files.stop());
  files.add(pipe, 5);
  for (const time of [1, 2, 3]) await sleep(20, utimesSync(pipe, time, time));
  expect(onSave).not.toHaveBeenCalled();
});

test("a saved document changes its API's tools, and a broken one leaves them as they were", async () => {
  const { entry } = await petsApi();
  const openapi = join(folder, "pets.json");
  writeFileSync(openapi, JSON.stringify(document));
  const file = save("document.json", { pets: { ...entry, openapi } });
  const [sources, unfollowed] = [await open(file), await open(file, { follow: false })];
  const [, wipe] = sources.tools;

  writeFileSync(openapi, JSON.stringify({ ...document, paths: { "/v2/pets": { get: document.paths["/pets"].get } } }));
  await eventually(() => expect(offered(sources)).toBe("pets.list"));
  await expect(wipe.execute({})).rejects.toThrow('no longer offers "wipe"');

  writeFileSync(openapi, '{ "openapi": ');
  const warning = { code: "unreadable_file", message: expect.stringMatching(/"pets" stays as it was: .*pets\.json/) };
  await eventually(() => expect(sources.diagnostics).toMatchObject([warning]));
  expect(await sources.tools[0].execute({})).toBe("/v2/pets");
  expect(offered(unfollowed)).toBe("pets.list pets.wipe");
});

test("a document that is missing is reported at the start, and its other files are followed too", async () => {
  const { entry } = await petsApi();
  const [openapi, part] = [join(folder, "whole.json"), join(folder, "part.json")];
  const sources = await open(save("parts.json", { pets: { ...entry, openapi } }));
  expect(sources.diagnostics).toMatchObject([{ code: "server_failed" }]);
  writeFileSync(part, JSON.stringify({ get: { operationId: "list", ...ok } }));
  writeFileSync(openapi, JSON.stringify({ ...document, paths: { "/pets": { $ref: "part.json" } } }));
  await eventually(() => expect(offered(sources)).toBe("pets.list"));
  writeFileSync(part, JSON.stringify(document.paths["/pets"]));
  await eventually(() => expect(offered(sources)).toBe("pets.list pets.wipe"));

  writeFileSync(part, "{");
  const message = expect.stringMatching(/"pets" stays as it was: .*part\.json/);
  await eventually(() => expect(sources.diagnostics.at(-1)).toMatchObject({ message }));
  expect(offered(sources)).toBe("pets.list pets.wipe");
});

test("a call waits while its API loads again with a new token", async () => {
  const { entry } = await petsApi();
  const sources = await open(save("rotated.json", { pets: entry }), { follow: false });
  const [list] = sources.tools;
  void sources.update({ mcpServers: {}, apis: { pets: { ...entry, headers: { "x-key": "second" } } } });
  expect(await list.execute({})).toBe("/pets");
});

test("a changed operation gets no call that was checked for the earlier one, and its guards still hold", async () => {
  const api = await petsApi();
  const openapi = join(folder, "changing.json");
  const by = (operationId, name) => ({ operationId, parameters: [{ name, in: "query" }], ...ok });
  const write = (operations) => writeFileSync(openapi, JSON.stringify({ ...document, paths: { "/pets": operations } }));
  write({ get: by("list", "owner"), put: by("reset", "owner"), delete: by("wipe", "owner") });
  const sources = await open(save("changed.json", { pets: { ...api.entry, openapi, disabledTools: ["wipe"] } }));
  const [list, reset] = sources.tools;

  write({ get: by("list", "ownerId"), post: by("reset", "owner"), delete: by("clear", "owner"), put: by("add", "id") });
  await eventually(() => expect(offered(sources)).toContain("pets.add"));
  expect(offered(sources)).not.toContain("pets.clear");
  for (const held of [list, reset]) {
    const refusal = { message: expect.stringContaining(`has changed "${held.name}"`), effect: "none" };
    await expect(held.execute({ query: { owner: "ada" } })).rejects.toMatchObject(refusal);
  }
  await list.execute({});
  expect(api.requests).toEqual(["/pets"]);
});

describe.each([
  ["emptied", (path) => writeFileSync(path, "")],
  ["removed", rmSync],
])("a file of restrictions that is %s", (_, blank) => {
  /** The clock stands still, so that a save can take any time. */
  async function openAndBlank() {
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const project = basename(mkdtempSync(join(folder, "project-")));
    const settings = join(folder, project, ".claude/settings.json");
    const deny = (...tools) =>
      writeFileSync(settings, JSON.stringify({ permissions: { deny: tools.map((tool) => `mcp__notes__${tool}`) } }));
    mkdirSync(dirname(settings));
    deny("wipe");
    const lists = [];
    const onToolsChanged = (tools) => lists.push(offered({ tools }));
    await open(save(`${project}/.mcp.json`, { notes: notes.config }), { onToolsChanged });
    blank(settings);
    return { deny, lists };
  }

  test("holds until its save is complete", async () => {
    const { deny, lists } = await openAndBlank();
    await sleep(100);
    deny("wipe", "add");
    await eventually(() => expect(lists).toContain("notes.read"));
    expect(lists.join()).not.toContain("wipe");
  });

  test("ends if it stays so", async () => {
    const { lists } = await openAndBlank();
    await eventually(() => {
      vi.setSystemTime(Date.now() + 60_000);
      expect(lists).toContain("notes.read notes.add notes.wipe");
    });
  });
});

test("a plugin's .mcp.json is looked for before it exists", async () => {
  mkdirSync(join(folder, "plugin/.claude-plugin"), { recursive: true });
  const onOtherFile = vi.fn();
  await readConfigurations([save("plugin/.claude-plugin/plugin.json", { notes: notes.config })], { onOtherFile });
  expect(onOtherFile).toHaveBeenCalledWith(join(folder, "plugin/.mcp.json"));
});
