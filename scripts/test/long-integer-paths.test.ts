// One table of long numbers, written as a user writes them, through every way that arguments can take.
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createGateway } from "@toolshape/gateway";
import { createToolServer } from "@toolshape/mcp/v2";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { parseJson } from "@toolshape/schema-ast/internal";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import { expect, onTestFinished, test } from "vitest";
import { write } from "../../packages/cli/test/support/cli.ts";
import { inProcess } from "../../packages/cli/test/support/in-process.ts";

const REFUSED = "refused";
const TYPES = ["integer", "number", "string"];
const parameters = { type: "object", properties: Object.fromEntries(TYPES.map((type) => [type, { type }])) };

/** A type, the JSON that is given for it, and the JSON that the server receives. */
const TABLE = [
  ["number", "1e18", "1000000000000000000"],
  ["number", "6.02214076e23", "6.02214076e+23"],
  ["integer", "1e18", REFUSED],
  ["integer", "9007199254740991", "9007199254740991"],
  ["integer", '"9007199254740993"', "9007199254740993"],
  ["number", '"0.12345678901234567891"', REFUSED],
];
/** The SDKs' transports round these before a server sees them. It can only refuse them. */
const BARE_DIGITS = [
  ["integer", "-1000000000000000001", "-1000000000000000001"],
  ["number", "1234567890123456789", "1234567890123456789"],
  ["string", "1234567890123456789", '"1234567890123456789"'],
];

/** Each gives a function that calls `put` with the JSON of its arguments. */
const WAYS = {
  "the library": ({ tools: [put] }) => {
    const check = createArgumentChecker(put.parameters);
    return (json) => {
      const checked = check(parseJson(json));
      return checked.success && put.execute(checked.data);
    };
  },
  "a script": ({ tools }) => {
    const sandbox = createSandbox(tools);
    return (json) => sandbox.run(`put(${json})`);
  },
  "an exposed tool": ({ tools }) => {
    const gateway = createGateway(tools, { expose: ["*"], typeCheck: false });
    onTestFinished(() => gateway.close({ grace: 0 }));
    const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
    return async (json) => {
      const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"put","arguments":${json}}}`;
      await (await gateway.fetch(new Request("http://localhost/mcp", { method: "POST", headers, body }))).text();
    };
  },
  "a server": async ({ tools }) => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name: "test", version: "1.0.0" });
    await Promise.all([createToolServer(tools, { name: "s" }).connect(far), client.connect(near)]);
    onTestFinished(() => client.close());
    return (json) => client.callTool({ name: "put", arguments: JSON.parse(json) });
  },
  "the command line":
    ({ config }) =>
    (json) =>
      inProcess(["call", "put", json, "--config", write("mcp.json", config)]),
};

test.for(Object.entries(WAYS))("a long integer keeps its digits or is refused through %s", async ([name, way]) => {
  const received: string[] = [];
  const server = await serveRaw("HTTP with JSON", [{ name: "put", inputSchema: parameters }], ({ text, reply }) => {
    received.push(/"arguments":\{"\w+":(.*?)\}/.exec(text)[1]);
    reply('"result":{"content":[]}');
  });
  const config = { mcpServers: { db: server.config } };
  const { tools, close } = await connectMcpServers(config, { namespaces: false });
  onTestFinished(() => close().then(server.close));

  const call = await way({ tools, config });
  const bare = BARE_DIGITS.map(([type, given, sent]) => [type, given, name === "a server" ? REFUSED : sent]);
  const answers = [];
  for (const [type, given] of [...TABLE, ...bare]) {
    await call(`{"${type}":${given}}`);
    answers.push([type, given, received.pop() ?? REFUSED]);
  }
  expect(answers).toEqual([...TABLE, ...bare]);
});
