// Classes compiled by typia's own transform. They import the built package, and so does this test.
import { globSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { serveHttpV1, serveHttpV2 } from "@toolshape/testing/mcp-http";
import { onNode } from "@toolshape/testing/on-node";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compileWithTypia } from "../../../scripts/typia-compiler/compile.ts";
import * as v1 from "../dist/index.js";
import * as v2 from "../dist/v2.js";
import { CLIENT_INFO, connect, failure, modernClient, structured, text, uncertain } from "./connect.ts";

const compiled = join(import.meta.dirname, "../.cache/classes");
compileWithTypia(globSync(join(import.meta.dirname, "classes/*.ts")), compiled);
const { workshop, strictClock } = await import(join(compiled, "workshop.js"));

const IMAGE = { type: "image", data: "aGk=", mimeType: "image/png" };
const MEMBER = { email: "ada@example.com", age: 36, address: { city: "London", zip: null } };

const clients = {
  v1: { create: () => new ClientV1(CLIENT_INFO), Stdio: StdioV1, Http: HttpV1 },
  v2: { create: () => new Client(CLIENT_INFO), Stdio: StdioClientTransport, Http: StreamableHTTPClientTransport },
  "v2 (2026)": { create: modernClient, Stdio: StdioClientTransport, Http: StreamableHTTPClientTransport },
};
const pairs = [
  ["v1", "v1"],
  ["v1", "v2"],
  ["v2", "v1"],
  ["v2", "v2"],
  ["v2", "v2 (2026)"],
];
const routes = pairs.flatMap((pair) => ["stdio", "HTTP"].map((transport) => [...pair, transport]));

describe.each(routes)("server %s, client %s, over %s", (serverLine, clientLine, transport) => {
  const { create, Stdio, Http } = clients[clientLine];
  const client = create();
  const call = (name, args?, options?) =>
    client.callTool({ name, arguments: args }, ...(clientLine === "v1" ? [undefined, options] : [options]));
  // Over stateless HTTP of 2025 the client is unknown, and also gets the text.
  const structured = (structuredContent) => ({ structuredContent });
  let http: Awaited<ReturnType<typeof serveHttpV1>> | undefined;

  beforeAll(async () => {
    if (transport === "stdio") {
      await client.connect(new Stdio(onNode(join(compiled, `stdio-${serverLine}.js`))));
    } else {
      const controller = workshop();
      http = await (serverLine === "v1"
        ? serveHttpV1(() => v1.createMcpServer(controller))
        : serveHttpV2(() => v2.createMcpServer(controller)));
      await client.connect(new Http(new URL(http.url), { requestInit: { headers: { authorization: "Bearer ada" } } }));
    }
    await client.listTools();
  });
  afterAll(async () => {
    await client.close();
    await http?.close();
  });

  test("lists each method with typia's schemas", async () => {
    const { tools } = await client.listTools();
    const { functions } = workshop().application;
    expect(tools.map(({ name }) => name)).toEqual(functions.map(({ name }) => name));
    const [{ parameters, output }] = functions;
    expect(tools[0]).toEqual({
      name: "add",
      description: "Adds two numbers.",
      inputSchema: parameters,
      outputSchema: output,
    });
    if (clientLine.includes("2026")) expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  });

  test("calls methods of nested, tagged, recursive and union types", async () => {
    const leaf = (value) => ({ value, children: [] });
    expect(await call("register", { ...MEMBER, age: "36" })).toMatchObject(structured(MEMBER));
    expect(await call("mirror", { tree: { value: 0, children: [leaf(1), leaf(2)] } })).toMatchObject(
      structured({ tree: { value: 0, children: [leaf(2), leaf(1)] } }),
    );
    expect(await call("measure", { shape: { kind: "circle", radius: 2 } })).toMatchObject(structured({ width: 4 }));
    expect(await call("register", { ...MEMBER, age: 7 })).toMatchObject(
      failure(expect.stringMatching(/"age": 7,? \/\/ ❌/)),
    );
  });

  test("keeps text for void results and errors, and sends images as content", async () => {
    expect(await call("deposit")).toMatchObject(text("Success"));
    expect(await call("fail", { how: "error" })).toMatchObject(failure("RangeError: disk full"));
    expect(await call("picture")).toMatchObject({ content: [IMAGE] });
  });

  test("refuses an unknown tool with a protocol error", async () => {
    const message = expect.stringMatching(/^(MCP error -32602: )?Unknown tool: constructor$/);
    await expect(call("constructor")).rejects.toMatchObject({ code: -32602, message });
  });

  test("tells a method of its caller", async () => {
    const clientId = transport === "HTTP" ? "ada" : null;
    expect(await call("caller")).toMatchObject(structured({ clientId, wantsProgress: false }));
  });

  // Stateless HTTP of 2025 gives a cancellation no way to the request that it is about.
  const isCancellable = serverLine === "v1" || transport === "stdio" || clientLine.includes("2026");
  test.runIf(isCancellable)("carries progress out and cancellation in", async () => {
    const abort = new AbortController();
    const { promise: progress, resolve: onprogress } = Promise.withResolvers();
    const pending = call("waitForCancellation", {}, { signal: abort.signal, onprogress });
    expect(await progress).toEqual({ progress: 1, total: 2, message: "waiting" });
    abort.abort();
    await expect(pending).rejects.toThrow();
    await expect.poll(() => call("state"), { timeout: 30_000 }).toMatchObject(structured({ cancellations: 1 }));
  });
});

describe.each(Object.entries({ v1, v2 }))("createMcpServer of %s", (_, { createMcpServer }) => {
  const described = (controller, description) => ({
    ...controller,
    application: { ...controller.application, description },
  });

  test("names the server after the controller, and offers tools only", async () => {
    const { client } = await connect(createMcpServer(workshop()));
    expect(client.getServerVersion()).toEqual({ name: "workshop", version: "1.0.0" });
    expect(client.getServerCapabilities()).toEqual({ tools: {} });
  });

  test.each([
    ["  Measure twice.\n", "Measure twice."],
    [" \n", undefined],
    [undefined, undefined],
  ])("makes the description %j the instructions %j", async (description, instructions) => {
    const { client } = await connect(createMcpServer(described(workshop(), description)));
    expect(client.getInstructions()).toBe(instructions);
  });

  test("sends a result once, or twice with textFallback", async () => {
    const once = await connect(createMcpServer(workshop()));
    expect(await once.call("add", { x: 1, y: 2 })).toEqual(structured({ value: 3 }));
    const twice = await connect(createMcpServer(workshop(), { textFallback: true }));
    expect(await twice.call("add", { x: 1, y: 2 })).toEqual({
      ...text('{"value":3}'),
      structuredContent: { value: 3 },
    });
  });

  test("keeps `this`, and runs no method on faulty arguments", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    await call("deposit", { amount: "2.5" });
    for (const amount of ["many", "1,000", "12abc"]) {
      expect(await call("deposit", { amount })).toEqual(
        failure(expect.stringContaining(`"amount": "${amount}" // ❌`)),
      );
    }
    expect((await call("state")).structuredContent.total).toBe(2.5);
  });

  test("parses an object that was sent as a string", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    expect(await call("measure", { shape: '{"kind":"square","side":3}' })).toEqual(structured({ width: 3 }));
    const tree = '{"value":"1,000","children":[]}';
    expect(await call("mirror", { tree })).toEqual(failure(expect.stringContaining('"value": "1,000", // ❌')));
  });

  test("delivers a date as a string, and leaves a free-form object as it is", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    const meta = { zip: "01234", note: "see [1]" };
    expect(await call("stamp", { meta })).toEqual(structured({ at: "1970-01-01T00:00:00.000Z", meta }));
  });

  test("words each kind of throw", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    expect(await call("fail", { how: "string" })).toEqual(failure("disk full"));
    expect(await call("fail", { how: "toolError" })).toEqual(failure("Free some space."));
  });

  test("leaks no key that the return type lacks, no wrong value and no password", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    expect(await call("leak")).toEqual(structured({ user: { name: "ada" } }));
    expect(await call("miscount")).toEqual(
      uncertain('Type errors in "miscount" output:\n\n/user/logins: expected number'),
    );
    expect(await call("connect")).toEqual(failure("Error: Cannot reach mysql://app:[masked-secret:password]@db/shop"));
  });

  test("refuses an unknown argument, cut-off JSON and an integer that a number would round", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    const refusal = (part) => failure(expect.stringContaining(part));
    expect(await call("deposit", { amuont: 5 })).toEqual(
      refusal('unexpected property; remove it, or use one of "amount"'),
    );
    expect(await call("measure", { shape: '{"kind":"square","side":3' })).toEqual(refusal("// ❌"));
    expect(await call("deposit", { amount: "1234567890123456789" })).toEqual(refusal("without rounding"));
    expect((await call("state")).structuredContent.total).toBe(0);
  });

  test("gives a method the dates that its type asks for", async () => {
    const { call } = await connect(createMcpServer(workshop()));
    const at = "2026-02-28T10:00:00.000Z";
    const stay = { from: at, "check-out": "2026-02-28T11:00:00+01:00", stops: [{ at }], label: at };
    expect(await call("book", stay)).toEqual(structured({ kinds: [at, at, at, "string"] }));
    for (const from of ["2026-02-30T10:00:00Z", "2026-02-28T10:00:00", "tomorrow"]) {
      expect(await call("book", { ...stay, from })).toEqual(failure(expect.stringContaining(`"${from}", // ❌`)));
    }
  });

  test("checks output under the application's strict mode", async () => {
    const controller = strictClock();
    // typia 12 writes strict schemas, but does not record the mode.
    controller.application.config.strict = true;
    const { call } = await connect(createMcpServer(controller));
    expect(await call("hour", { value: 23 })).toEqual(structured({ hour: 23 }));
    expect(await call("hour", { value: 24 })).toMatchObject(failure(expect.stringContaining("Maximum<23>")));
  });

  test("sends JSON text where there is no output schema", async () => {
    const controller = workshop();
    controller.execute.deposit = () => "done";
    expect(await (await connect(createMcpServer(controller))).call("deposit")).toEqual(text('"done"'));
  });

  test("leaks no record that a void method returns", async () => {
    const controller = workshop();
    controller.execute.deposit = async () => ({ name: "ada", password: "secret" });
    expect(await (await connect(createMcpServer(controller))).call("deposit")).toEqual(text("Success"));
  });

  test("takes a return type for media only if nothing of it would be lost", async () => {
    const { tools, call } = await connect(createMcpServer(workshop()));
    const schemaless = tools.filter((tool) => !tool.outputSchema).map(({ name }) => name);
    expect(schemaless).toEqual(["deposit", "connect", "picture", "captioned", "waitForCancellation"]);
    expect(await call("captioned")).toEqual({ content: [{ type: "text", text: "A greeting" }, IMAGE] });
    expect(await call("thumbnail")).toEqual(structured({ ...IMAGE, width: 1 }));
  });

  test("serves several controllers, with titles and annotations", async () => {
    const hour = { title: "Hour", annotations: { readOnlyHint: true } };
    const controllers = [described(workshop(), "Build."), described(strictClock(), "Tell the time.")];
    const { client, tools } = await connect(createMcpServer(controllers, { version: "2.3.4", tools: { hour } }));
    expect(client.getServerVersion()).toEqual({ name: "workshop+clock", version: "2.3.4" });
    expect(client.getInstructions()).toBe("Build.\n\nTell the time.");
    expect([tools[0], tools.at(-1)]).toMatchObject([{ name: "add" }, { name: "hour", ...hour }]);
  });

  test("throws at the start for what cannot be served", () => {
    expect(() => createMcpServer([workshop(), { ...workshop(), name: "annex" }])).toThrow(
      'Duplicate tool name "add", in "workshop" and "annex".',
    );
    expect(() => createMcpServer({ ...workshop(), execute: {} })).toThrow('"workshop" has no method "add"');
    expect(() => createMcpServer(workshop(), { tools: { ad: {} } })).toThrow('names "ad"');
    expect(() => createMcpServer(workshop().application)).toThrow("Expected what typia.llm.controller()");
    expect(() => createMcpServer([])).toThrow("at least one controller");
  });
});

describe("controllerTools", () => {
  const toolNamed = (name) => v1.controllerTools(workshop()).find((tool) => tool.name === name);

  test("gives tools that check and run without a server", async () => {
    const add = toolNamed("add");
    expect(add.validate({ x: "1", y: 2 })).toEqual({ success: true, data: { x: 1, y: 2 } });
    expect(add.validate({ x: 1 })).toMatchObject({ success: false, errors: [{ path: "$input.y" }] });
    expect(await add.execute({ x: 1, y: 2 })).toEqual({ value: 3 });
    expect(await toolNamed("leak").execute({})).toEqual({ user: { name: "ada" } });
    await expect(toolNamed("connect").execute({})).rejects.toThrow("app:[masked-secret:password]@db");
  });

  test("gives each call its own context", async () => {
    const caller = toolNamed("caller");
    const results = await Promise.all([caller.execute({}, { auth: { clientId: "ada" } }), caller.execute({})]);
    expect(results.map(({ clientId }) => clientId)).toEqual(["ada", null]);
    expect(v1.getToolContext()).toEqual({});
  });
});
