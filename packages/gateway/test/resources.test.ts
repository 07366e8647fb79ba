import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { expect, test } from "vitest";
import { connect, gatewayOf } from "./support/connect.ts";

/** The two tools that mcp-adapter makes for a server's resources. Every such server lists the same addresses. */
function server(namespace) {
  const state = { isDown: false };
  const tool = (name, role, result) => ({
    namespace,
    name,
    description: "",
    parameters: { type: "object" },
    _meta: { "toolshape/resources": role },
    execute: async (args) => (state.isDown ? Promise.reject(new Error(`${namespace} is down`)) : result(args)),
  });
  const tools = [
    tool("read_resource", "read", ({ uri }) => ({ contents: [{ uri, text: namespace }] })),
    tool("list_resources", "list", () => ({
      resources: [{ name: "schema", uri: "db://schema" }],
      resourceTemplates: [{ name: "row", uriTemplate: "db://rows/{id}" }],
    })),
  ];
  return Object.assign(state, { tools });
}

async function connectTo(tools, options) {
  const upstream = { servers: [], down: [], retry: async () => {} };
  const { client } = await connect(gatewayOf(tools, { upstream, ...options }), { era: "2025" });
  return {
    client,
    uris: async () => (await client.listResources()).resources.map(({ uri }) => uri),
    read: async (uri) => (await client.readResource({ uri })).contents[0].text,
  };
}

test("an address stays with its server when another joins, or when it is down, until it leaves", async () => {
  const [live, staging] = [server("live"), server("staging")];
  let tools = live.tools;
  const { client, uris, read } = await connectTo(() => tools);
  expect(await uris()).toEqual(["db://schema"]);
  await client.listResourceTemplates();

  tools = [...staging.tools, ...live.tools];
  expect(await uris()).toEqual(["toolshape:staging/db://schema", "db://schema"]);
  expect([await read("db://schema"), await read("db://rows/7")]).toEqual(["live", "live"]);

  live.isDown = true;
  await expect(read("db://schema")).rejects.toThrow("live is down");
  await expect(read("db://rows/7")).rejects.toThrow("live is down");

  tools = staging.tools;
  expect(await uris()).toEqual(["db://schema"]);
});

test("an address whose server may not be read is not answered by another", async () => {
  const tools = [...server("live").tools, ...server("staging").tools];
  const { read } = await connectTo(tools, { deny: ["live.read_resource"] });
  await expect(read("db://schema")).rejects.toThrow("not found");
  expect(await read("toolshape:staging/db://schema")).toBe("staging");
});

test("a resource loses the secrets that it repeats", async () => {
  rememberSecrets({ API_KEY: "resource-key-1" });
  const { read } = await connectTo(server("resource-key-1").tools);
  expect(await read("db://schema")).toBe("[masked-secret:API_KEY]");
});
