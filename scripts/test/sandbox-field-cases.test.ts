// The reported faults of other sandboxes, with a real MCP server behind the tool where a case needs one.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { getMcpTools } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { fieldCase, hasReferenceData } from "@toolshape/testing/reference-data";
import { describe, expect, onTestFinished, test } from "vitest";

async function runCase(kind: string, options = {}) {
  const { code, result } = fieldCase("sandbox", kind);
  const server = new McpServer({ name: "case", version: "1.0.0" });
  server.registerTool("t", {}, () => result as never);
  const client = new Client({ name: "test", version: "1.0.0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return createSandbox(await getMcpTools(client), options).run(code as string);
}

describe.skipIf(!hasReferenceData)("field cases", () => {
  test("TypeScript syntax runs", async () => {
    expect((await runCase("typescript-syntax")).output).toBe(2);
  });

  test("wrapped code gives its value", async () => {
    const codes = fieldCase("sandbox", "code-wrapping").codes as string[];
    for (const code of codes) expect((await createSandbox([]).run(code)).output).toBe(42);
  });

  test("a result arrives without its envelope, as declared", async () => {
    expect((await runCase("mcp-envelope", { typeCheck: true })).output).toBe(3);
  });

  test("isError is a catchable error and a failed call", async () => {
    expect(await runCase("isError")).toMatchObject({
      output: expect.stringContaining("shelf is locked"),
      toolCalls: [{ status: "failed" }],
    });
  });

  test("a syntax error is a failure with its place", async () => {
    expect(await runCase("failure-as-success")).toMatchObject({ success: false, error: { line: 1, column: 12 } });
  });
});
