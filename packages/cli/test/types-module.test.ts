import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { compile } from "@toolshape/testing/compile";
import { expect, onTestFinished, test, vi } from "vitest";
import { asCommand, folder, servers, toolshape, write } from "./support/cli.ts";

const { stdout: code } = await toolshape(["types", "--module", ...asCommand(servers.fs)]);

test("the module compiles with either SDK's client", () => {
  const main = `import { Client } from "@modelcontextprotocol/client";
    import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
    import { createClient } from "./tools.js";
    const info = { name: "test", version: "1" };
    const { content } = await createClient(new Client(info)).read_text_file({ path: "a" }, { timeout: 1 });
    await createClient(new ClientV1(info)).write_file({ path: "b", content }, undefined, { timeout: 1 });`;
  expect(compile({ "tools.ts": code, "main.ts": main }, { folder: "packages/cli/test", hostGlobals: true })).toEqual(
    [],
  );
});

test.each([
  ["2.x", Client, StdioClientTransport],
  ["1.x", ClientV1, StdioV1],
])("its client calls a real server through the %s SDK", async (version, McpClient, Transport) => {
  const { createClient, ToolCallError } = await import(join(folder, write("tools.ts", code)));
  const mcp = new McpClient({ name: "test", version: "1" });
  await mcp.connect(new Transport({ ...servers.fs, stderr: "ignore" }));
  onTestFinished(() => mcp.close());

  const files = createClient(mcp);
  const path = join(folder, `${version}.txt`);
  await files.write_file({ path, content: version });
  expect(await files.read_text_file({ path })).toEqual({ content: version });
  await expect(files.read_text_file({ path: join(folder, "absent") })).rejects.toThrow(ToolCallError);
});

test("its client does not send a number that may have lost digits", async () => {
  const { createClient } = await import(join(folder, write("tools.ts", code)));
  const callTool = vi.fn();
  const reading = createClient({ callTool }).read_text_file({ path: "a", head: 2 ** 60 });
  await expect(reading).rejects.toThrow("read_text_file.head may have lost digits");
  expect(callTool).not.toHaveBeenCalled();
});

test("its client does not return one either, and keeps the server's text", async () => {
  const { createClient } = await import(join(folder, write("tools.ts", code)));
  const text = '{"rows":[{"id":1234567890123456789}]}';
  const result = { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
  await expect(createClient({ callTool: async () => result }).read_text_file({ path: "a" })).rejects.toMatchObject({
    name: "ToolCallError",
    message: expect.stringContaining("read_text_file ran, but structuredContent.rows.0.id may have lost digits"),
    result,
  });
});
