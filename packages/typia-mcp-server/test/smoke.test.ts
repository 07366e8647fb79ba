import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import * as v1 from "../src/index.ts";
import * as v2 from "../src/v2.ts";

test.each([v1, v2])("serves a tool", async ({ createToolServer }) => {
  const parameters = { type: "object", additionalProperties: false };
  const server = createToolServer([{ name: "hi", description: "", parameters, execute: () => "Hello" }], { name: "s" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  expect((await client.listTools()).tools).toHaveLength(1);
  expect((await client.callTool({ name: "hi" })).content).toEqual([{ type: "text", text: "Hello" }]);
  expect(JSON.stringify(await client.callTool({ name: "hi", arguments: { x: 1 } }))).toContain("data/x is not allowed");
  await expect(client.callTool({ name: "no" })).rejects.toMatchObject({ code: -32602 });
});
