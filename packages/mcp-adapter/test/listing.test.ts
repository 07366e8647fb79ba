import { Client as ClientV2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as StdioV2 } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as adapter from "../src/index.ts";
import { bare } from "./servers/bare.ts";
import { connect, definition, eventually, names, scripted } from "./support.ts";

const ODD_TOOLS = [
  null,
  { description: "No name." },
  { name: "bare" },
  definition("bare"),
  definition("array", { outputSchema: { type: "array" } }),
  definition("dangling", { outputSchema: { type: "object", properties: { a: { $ref: "#/gone" } } } }),
  definition("__proto__", { inputSchema: JSON.parse('{"properties":{"__proto__":true}}'), _meta: { kept: 1 } }),
];
const paged = (tools) =>
  tools.map((tool, index) => ({ tools: [tool], nextCursor: index + 1 < tools.length ? `${index + 1}` : undefined }));

describe("connectMcpServers", () => {
  it("reports bad tools, keeps the rest, and gives the definitions as they were sent", async () => {
    const { tools, diagnostics, servers } = await connect({ odd: scripted({ pages: paged(ODD_TOOLS) }).config });
    expect(names(tools)).toEqual(["bare", "array", "dangling", "__proto__"]);
    expect(diagnostics.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "invalid_tool mcpServers.odd.tools[0]",
      "invalid_tool mcpServers.odd.tools[1]",
      "invalid_schema mcpServers.odd.tools[2]",
      "duplicate_tool mcpServers.odd.tools[3]",
    ]);
    expect(servers).toMatchObject([{ name: "odd", serverName: "scripted", instructions: "Be brief." }]);
    expect(JSON.stringify(servers[0].definitions)).toBe(JSON.stringify(ODD_TOOLS));
  });

  it("follows more pages than the SDK would, and reports a cursor that it has seen", async () => {
    const pages = paged(Array.from({ length: 100 }, (_, index) => definition(`t${index}`)));
    pages[99].nextCursor = "1";
    const { tools, diagnostics } = await connect({ many: scripted({ pages }).config });
    expect(tools).toHaveLength(100);
    expect(diagnostics).toMatchObject([{ code: "list_incomplete" }]);
  });

  it.each([
    ["leads to more", (id) => ({ id, result: { tools: [definition("b")] } }), ["a", "b"]],
    ["leads to the first page", (id) => ({ id, result: { tools: [definition("a")], nextCursor: "" } }), ["a"]],
    ["is refused", (id) => ({ id, error: { code: -32602, message: "Invalid cursor" } }), ["a"]],
  ])("follows an empty cursor that %s", async (_, second, expected) => {
    const { url } = await bare({
      "tools/list": ({ id, params }) =>
        params.cursor === "" ? second(id) : { id, result: { tools: [definition("a")], nextCursor: "" } },
    });
    const { tools, diagnostics } = await connect({ remote: { url } });
    expect([names(tools), diagnostics]).toEqual([expected, []]);
  });

  it("lists again when the list's time is up", async () => {
    const tools = [definition("a")];
    const { url } = await bare({ "tools/list": ({ id }) => ({ id, result: { tools, ttlMs: 100 } }) });
    const connection = await connect({ remote: { url } });
    tools.push(definition("b"));
    await eventually(() => names(connection.tools)).toEqual(["a", "b"]);
  });

  it.each([
    { error: { code: -32602, message: "Unknown tool: old" } },
    { result: { isError: true, content: [{ type: "text", text: "MCP error -32602: Tool old not found" }] } },
  ])("lists again after %j", async (answer) => {
    let name = "old";
    const { url } = await bare({
      "tools/list": ({ id }) => ({ id, result: { tools: [definition(name)] } }),
      "tools/call": ({ id }) => ({ id, ...answer }),
    });
    const connection = await connect({ remote: { url } });
    name = "new";
    await expect(connection.call("old")).rejects.toThrow("old");
    expect(names(connection.tools)).toEqual(["new"]);
  });

  it("carries `_meta` and the time limit, and leaves out the tools that are only for an app", async () => {
    const [shown, hidden] = [["model", "app"], ["app"]].map((visibility) => ({ _meta: { ui: { visibility } } }));
    const { config } = scripted({ pages: paged([definition("cart", shown), definition("purchase", hidden)]) });
    const { tools, servers } = await connect({ shop: { ...config, callTimeout: 7000 } });
    expect(tools).toMatchObject([{ name: "cart", ...shown, timeout: 7000 }]);
    expect(servers[0].definitions).toHaveLength(2);
  });

  it("carries titles and annotations, and can leave out the namespace", async () => {
    const fields = { title: "Do it", description: "Does.", annotations: { readOnlyHint: true } };
    const { config } = scripted({ pages: paged([definition("do", fields)]) });
    const { tools } = await connect({ one: config }, { namespaces: false });
    expect(tools).toStrictEqual([
      {
        name: "do",
        ...fields,
        instructions: "Be brief.",
        parameters: { type: "object" },
        execute: expect.any(Function),
      },
    ]);
  });

  it("offers only the enabled tools that are not disabled", async () => {
    const { config } = scripted({ pages: paged(["a", "b", "c"].map((name) => definition(name))) });
    const { tools } = await connect({ one: { ...config, enabledTools: ["a", "b"], disabledTools: ["b"] } });
    expect(names(tools)).toEqual(["a"]);
  });

  it("warns of an excluded name that no tool has", async () => {
    const { config } = scripted({ pages: paged([definition("delete_all")]) });
    const { diagnostics } = await connect({
      one: { ...config, disabledTools: ["deleteAll", "drop_*", "one.delete_all", "two.delete_*"] },
    });
    expect(diagnostics).toMatchObject([
      { code: "unmatched_pattern", message: expect.stringContaining('"two.delete_*"') },
    ]);
  });

  it("takes a server without tools, one that does not announce them, and one that logs to stdout", async () => {
    const { tools, diagnostics } = await connect({
      prompts: scripted({ capabilities: {}, pages: null }).config,
      modest: scripted({ capabilities: {} }).config,
      noisy: scripted({ noise: 'Listening…\n{"level":"info"}\n' }).config,
    });
    expect([tools.map(({ namespace }) => namespace), diagnostics]).toEqual([["modest", "noisy"], []]);
  });

  it("picks up a changed list, and keeps the last good one", async () => {
    const onToolsChanged = vi.fn();
    const connection = await connect({ a: scripted().config, b: scripted().config }, { onToolsChanged });
    await connection.call("do", { relist: paged([definition("do"), definition("more")]) });
    await eventually(() => names(connection.tools)).toEqual(["do", "more", "do"]);
    await connection.call("do", { relist: [{ tools: 5 }] });
    await eventually(() => connection.diagnostics).toMatchObject([{ severity: "warning", code: "list_failed" }]);
    expect(onToolsChanged.mock.calls).toEqual([[connection.tools]]);
  });
});

it.each([
  [1, ClientV1, StdioV1],
  [2, ClientV2, StdioV2],
])("getMcpTools lists and calls through a client of SDK %i", async (_, Client, Transport) => {
  const server = scripted({ pages: paged(ODD_TOOLS) });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new Transport(server.config));
  onTestFinished(() => client.close());
  const onDiagnostic = vi.fn();
  const tools = await adapter.getMcpTools(client, { namespace: "odd", onDiagnostic });
  expect(tools.map(({ namespace, name }) => `${namespace}.${name}`)).toEqual([
    "odd.bare",
    "odd.array",
    "odd.dangling",
    "odd.__proto__",
  ]);
  expect(onDiagnostic).toHaveBeenCalledTimes(4);

  const controller = new AbortController();
  const result = { content: [], structuredContent: { misses: "its schema" } };
  expect(await tools[1].execute({ result }, { signal: controller.signal })).toEqual(result.structuredContent);
  controller.abort();
  await tools[0].execute();
  expect(server.received("tools/call").at(-1).params).toEqual({ name: "bare", arguments: {} });
  expect(server.received("notifications/cancelled")).toEqual([]);
  await expect(tools[0].execute({ error: { code: -32602, message: "No such row" } })).rejects.toMatchObject({
    name: "ToolError",
    message: "No such row",
  });
});
