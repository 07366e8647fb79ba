import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Server } from "@modelcontextprotocol/server";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { describe, expect, it } from "vitest";
import { rootsFor } from "../src/servers/roots.ts";
import { bare } from "./servers/bare.ts";
import { listen, modern } from "./servers/http.ts";
import { connect, definition, eventually, names, reference, rejection, scripted, temporaryFolder } from "./support.ts";

describe("resources and prompts", () => {
  it("are read from the everything server, and a link is followed", async () => {
    const { call, servers } = await connect({ everything: reference("everything") }, { resourceTools: true });
    const link = (await call("get-resource-links", { count: 2 })).findLast(({ uri }) => uri);
    expect(await call("read_resource", { uri: link.uri })).toMatchObject({ contents: [{ uri: link.uri }] });
    await expect(call("read_resource", { uri: "demo://absent" })).rejects.toThrow("not found");
    const { resources, resourceTemplates } = await call("list_resources");
    expect([resources[0].uri, resourceTemplates[0].uriTemplate]).toEqual(
      Array(2).fill(expect.stringMatching(/^demo:/)),
    );

    const [{ prompts, definitions }] = servers;
    expect(names(definitions)).not.toContain("read_resource");
    expect(names(await prompts.list())).toContain("args-prompt");
    expect(JSON.stringify(await prompts.get("args-prompt", { city: "Oslo" }))).toContain("Oslo");
  });

  it("get tools only on request, under the entry's restrictions, and never in place of the server's own", async () => {
    const capabilities = { tools: {}, resources: {} };
    const { config } = scripted({ capabilities, pages: [{ tools: [definition("list_resources")] }] });
    expect(names((await connect({ a: config })).tools)).toEqual(["list_resources"]);
    const servers = { a: config, b: { ...config, disabledTools: ["read_resource"] }, c: scripted().config };
    const { tools } = await connect(servers, { resourceTools: true });
    const spelled = tools.map(({ namespace, name }) => `${namespace}.${name}`);
    expect(spelled).toEqual(["a.list_resources", "a.read_resource", "b.list_resources", "c.do"]);
  });
});

describe("roots", () => {
  const root = (path) => ({ uri: pathToFileURL(path).href });

  function folders() {
    const top = temporaryFolder();
    const [data, inner, other] = ["data", "data/inner", "data-other"].map((name) => join(top, name));
    for (const folder of [data, inner, other]) mkdirSync(folder);
    return { top, data, inner, other };
  }

  it("reach the filesystem server, also after a change, but never widen its own folders", async () => {
    const { top, data, inner, other } = folders();
    let roots = [root(inner), root(other)];
    const servers = { free: reference("filesystem"), bound: reference("filesystem", data) };
    const { tools, notifyRootsChanged } = await connect(servers, { roots: () => roots });
    const listers = tools.filter(({ name }) => name === "list_allowed_directories");
    const allowed = () =>
      Promise.all(listers.map(async (tool) => (await tool.execute({})).content.split("\n").slice(1)));
    await eventually(allowed).toEqual([[inner, other], [inner]]);
    roots = [root(top)];
    notifyRootsChanged();
    await eventually(allowed).toEqual([[top], [data]]);
  });

  it("are bound by a folder however the arguments name it, and a link does not lead out", () => {
    const { top, data, other } = folders();
    symlinkSync(other, join(data, "link"));
    const roots = [root(top), root(join(data, "link")), { uri: "https://files.test/" }];
    for (const args of [["data"], [`--dir=${data}`], ["-c", `serve "${data}"`]]) {
      expect(rootsFor({ command: "x", args, cwd: top }, roots)).toEqual([root(data)]);
    }
    expect(rootsFor({ command: "docker", args: ["run", "files", "/only/in/container"] }, roots)).toEqual([]);
  });
});

describe("a task", () => {
  /** A server of 2026 whose one tool answers with a task that goes through these states. */
  async function withTask(...states) {
    const received = [];
    const complete =
      (result) =>
      ({ id, method, params }) => {
        received.push({ method, params });
        return { id, result: { resultType: "complete", ...result() } };
      };
    const task = { taskId: "t1", status: "working", pollIntervalMs: 1 };
    const discovery = {
      supportedVersions: ["2026-07-28"],
      capabilities: { tools: {} },
      ttlMs: 0,
      cacheScope: "private",
    };
    const { url } = await bare({
      "server/discover": complete(() => discovery),
      "tools/call": complete(() => ({ ...task, resultType: "task" })),
      "tasks/get": (message, response) =>
        typeof states[0] === "function"
          ? states.shift()(response)
          : complete(() => ({ ...task, ...states.shift() }))(message),
      "tasks/update": complete(() => ({})),
      "tasks/cancel": complete(() => ({})),
    });
    const { call } = await connect({ remote: { url } });
    return { call, sent: (name) => received.filter(({ method }) => method === name).map(({ params }) => params) };
  }

  it("of 2026 has its question answered once", async () => {
    const inputRequests = { q: { method: "elicitation/create", params: { message: "Sure?" } } };
    const asking = { status: "input_required", inputRequests };
    const { call, sent } = await withTask(asking, asking, { status: "completed", result: { structuredContent: [7] } });
    expect(await call("write", {}, { ask: async () => ({ action: "accept" }) })).toEqual([7]);
    expect(sent("tasks/update")).toMatchObject([{ taskId: "t1", inputResponses: { q: { action: "accept" } } }]);
  });

  it.each([
    [{ status: "failed", error: { code: -32603, message: "No funds" } }, "No funds", undefined],
    [{ status: "cancelled" }, "it cancelled the task", "unknown"],
  ])("that ends as %j rejects", async (state, words, effect) => {
    const error = await rejection((await withTask(state)).call("write"));
    expect([error.message, error.effect]).toEqual([expect.stringContaining(words), effect]);
  });

  it.each([
    ["503", (response) => response.writeHead(503).end()],
    ["429", (response) => response.writeHead(429, { "retry-after": "0.3" }).end()],
    ["a reset", (response) => response.destroy()],
  ])("is followed past a poll that meets %s", async (_, fail) => {
    const { call, sent } = await withTask(fail, { status: "completed", result: { structuredContent: [7] } });
    expect([await call("write"), sent("tools/call").length, sent("tasks/cancel")]).toEqual([[7], 1, []]);
  });

  it("that cannot be followed is cancelled, and named", async () => {
    const { call, sent } = await withTask((response) => response.writeHead(403).end());
    expect(await rejection(call("write"))).toMatchObject({
      effect: "unknown",
      message: expect.stringContaining('task "t1"'),
    });
    await eventually(() => sent("tasks/cancel")).toHaveLength(1);
  });

  it.each([
    ["completed", "unknown"],
    ["failed", undefined],
  ])("of 2025 that has %s, and whose result is an error, has the effect %s", async (status, effect) => {
    const { url } = await bare({
      "tools/list": ({ id }) => ({
        id,
        result: { tools: [definition("write", { execution: { taskSupport: "required" } })] },
      }),
      "tools/call": ({ id }) => ({ id, result: { task: { taskId: "t1", status: "working", pollInterval: 1 } } }),
      "tasks/get": ({ id }) => ({ id, result: { taskId: "t1", status } }),
      "tasks/result": ({ id }) => ({ id, error: { code: -32602, message: "The task has expired" } }),
    });
    const error = await rejection((await connect({ remote: { url } })).call("write"));
    expect([error.message, error.effect]).toEqual([expect.stringContaining("has expired"), effect]);
  });

  it("tells its status without a secret", async () => {
    rememberSecrets({ SHOVEL_KEY: "k7Qw2mZp9XvL4rTn8" });
    const done = { status: "completed", result: { structuredContent: [7] } };
    const { call } = await withTask({ statusMessage: "Digging with k7Qw2mZp9XvL4rTn8" }, done);
    const messages = [];
    await call("write", {}, { progress: ({ message }) => messages.push(message) });
    expect(messages).toEqual(["Digging with [masked-secret:SHOVEL_KEY]"]);
  });

  it("is cancelled when its call is aborted", async () => {
    const { call, sent } = await withTask({ statusMessage: "Digging" });
    const controller = new AbortController();
    const progress = ({ message }) => controller.abort(message);
    expect(await rejection(call("write", {}, { signal: controller.signal, progress }))).toBe("Digging");
    await eventually(() => sent("tasks/cancel")).toMatchObject([{ taskId: "t1" }]);
  });
});

describe("x-mcp-header", () => {
  const header = (name, type = "string") => ({ type, "x-mcp-header": name });
  const object = (properties) => ({ type: "object", properties });
  const tool = (name, properties) => definition(name, { inputSchema: object(properties) });

  async function serve(tools, wrap = (handle) => handle) {
    const create = () => {
      const server = new Server({ name: "low", version: "1" }, { capabilities: { tools: {} } });
      server.setRequestHandler("tools/list", () => ({ tools, ttlMs: 60_000 }));
      server.setRequestHandler("tools/call", () => ({ content: [] }));
      return server;
    };
    const { url, requests } = await listen(() => wrap(modern(create)));
    const sent = () => Object.entries(requests.at(-1).headers).filter(([name]) => name.startsWith("mcp-param-"));
    return Object.assign(await connect({ remote: { url } }), { sent: () => Object.fromEntries(sent()) });
  }

  it("copies arguments into headers, encoded where they have to be", async () => {
    const place = object({ city: header("City") });
    const { call, sent } = await serve([tool("a", { n: header("N", "integer"), on: header("On", "boolean"), place })]);
    await call("a", { n: 7, on: false, place: { city: "Oslo S" } });
    expect(sent()).toEqual({ "mcp-param-n": "7", "mcp-param-on": "false", "mcp-param-city": "Oslo S" });
    for (const city of ["Tromsø", " Oslo", "a\r\nb: c", "", "=?base64?eA==?="]) {
      await call("a", { n: null, place: { city } });
      expect(sent()).toEqual({ "mcp-param-city": `=?base64?${Buffer.from(city).toString("base64")}?=` });
    }
  });

  it("leaves out a tool whose declarations the specification forbids", async () => {
    const { tools, diagnostics } = await serve([
      tool("blank", { a: header("A B") }),
      tool("twice", { a: header("A"), b: header("a") }),
      tool("fraction", { a: header("A", "number") }),
      tool("listed", { a: { type: "array", items: header("A") } }),
      tool("sound", { "x-mcp-header": { type: "object", default: { "x-mcp-header": 1 } } }),
    ]);
    expect([names(tools), diagnostics.map(({ code }) => code)]).toEqual([["sound"], Array(4).fill("invalid_tool")]);
  });

  it("lists again after a header mismatch, and sends the call with the new headers", async () => {
    const tools = [tool("a", { region: { type: "string" } })];
    const mismatch = JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32020, message: "Header mismatch" } });
    const strict = (handle) => (request, response) =>
      request.headers["mcp-name"] && !request.headers["mcp-param-region"]
        ? response.writeHead(400).end(mismatch)
        : handle(request, response);
    const { call, sent } = await serve(tools, strict);
    tools[0] = tool("a", { region: header("Region") });
    expect(await call("a", { region: "eu" })).toEqual([]);
    expect(sent()).toEqual({ "mcp-param-region": "eu" });
  });
});
