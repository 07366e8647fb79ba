import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { isMinor } from "../src/index.ts";
import { DRAFT_7, issuesOf, object, STRING, tool } from "./schemas.ts";

async function isListed(definition) {
  const server = new Server({ name: "server", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [definition] }));
  const client = new Client({ name: "client", version: "1" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  return client
    .listTools()
    .then(
      () => true,
      () => false,
    )
    .finally(() => client.close());
}

const returning = (a, more) => tool(object({}), { outputSchema: object({ a }, more) });

test.each([
  ["no input", false, tool(undefined)],
  ["an input that is no object", false, tool(STRING)],
  ["a property that is true", false, tool(object({ a: true }))],
  ["an output that is no object", false, tool(object({}), { outputSchema: STRING })],
  ["a dangling reference in the output", false, returning({ $ref: "#/$defs/Gone" })],
  ["a needless escape in the output", false, returning({ pattern: "\\_" })],
  ["an empty enum in the output", false, returning({ enum: [] })],
  ["nullable without a type in the output", false, returning({ nullable: true })],
  ["a dangling reference that nothing reaches", true, returning(STRING, { $defs: { A: { $ref: "#/$defs/Gone" } } })],
  ["a reference to the meta-schema", true, returning({ $ref: DRAFT_7 })],
  ["a draft-07 tuple", true, returning({ type: "array", items: [STRING] }, { $schema: DRAFT_7 })],
  ["a needless escape in the input", true, tool(object({ a: { pattern: "\\_" } }))],
])("the mcp target agrees with the real client on %s", async (_case, isAccepted, definition) => {
  expect(await isListed(definition)).toBe(isAccepted);
  // That one is about other clients.
  const issues = issuesOf([definition], "mcp").filter(({ code }) => code !== "unsupported_dialect");
  expect(issues.every(isMinor)).toBe(isAccepted);
});
