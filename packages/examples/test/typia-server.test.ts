import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { COMPILE_CACHE } from "@toolshape/testing/on-node";
import { expect, onTestFinished, test } from "vitest";

test("the calculator compiles with typia and serves over stdio", async () => {
  const client = new Client({ name: "test", version: "1.0.0" });
  onTestFinished(() => client.close());
  const cwd = join(import.meta.dirname, "..");
  await client.connect(
    new StdioClientTransport({ command: "npm", args: ["run", "--silent", "typia-server"], cwd, env: COMPILE_CACHE }),
  );
  const call = (name, args) => client.callTool({ name, arguments: args });

  expect(client.getServerVersion()).toEqual({ name: "calculator", version: "2.3.4" });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["add", "divide", "countPrimes"]);
  expect(await call("add", { x: 1, y: "2" })).toEqual({ content: [], structuredContent: { value: 3 } });
  expect(await call("countPrimes", { limit: 100_000 })).toMatchObject({ structuredContent: { value: 9592 } });
  expect(await call("divide", { x: 1, y: 0 })).toMatchObject({
    content: [{ text: "Nothing can be divided by zero." }],
  });
});
