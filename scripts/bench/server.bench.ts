import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import * as v1 from "@toolshape/mcp";
import * as v2 from "@toolshape/mcp/v2";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { fromRoot } from "@toolshape/testing/paths";
import { z } from "zod";
import { compileWithTypia } from "../typia-compiler/compile.ts";
import { interleave, publish } from "./harness.ts";

const compiled = fromRoot("scripts/.cache/server-bench");
compileWithTypia([join(import.meta.dirname, "server-controller.ts")], compiled);
const { controller } = await import(join(compiled, "server-controller.js"));

const Order = z.object({
  id: z.uint32(),
  customer: z.object({ name: z.string(), email: z.email() }),
  status: z.enum(["open", "paid", "shipped"]),
  total: z.number().min(0),
});
const OneOrder = z.object({ order: Order });
const Orders = z.object({ orders: z.array(Order) });
const orders = Array.from({ length: 100 }, (_, id) => ({
  id,
  customer: { name: `Customer ${id}`, email: `c${id}@example.com` },
  status: "shipped",
  total: id * 1.5,
}));

const workloads = [
  {
    label: "Two numbers",
    name: "add",
    args: { x: 1, y: 2 },
    calls: 50,
    input: z.object({ x: z.number(), y: z.number() }),
    output: z.object({ value: z.number() }),
  },
  {
    label: "One nested order",
    name: "save",
    args: { order: orders[1] },
    calls: 50,
    input: OneOrder,
    output: OneOrder,
  },
  { label: "100 orders", name: "saveAll", args: { orders }, calls: 20, input: Orders, output: Orders },
];

/** The same methods behind Zod schemas. Both SDKs take these arguments. */
function withZod(server: McpServer): McpServer {
  for (const { name, input, output } of workloads) {
    server.registerTool(name, { inputSchema: input, outputSchema: output }, (args: unknown) => ({
      content: [],
      structuredContent: controller.execute[name](args),
    }));
  }
  return server;
}

async function clientOf(server: McpServer | McpServerV1): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "bench", version: "1.0.0" });
  await Promise.all([(server as McpServer).connect(far), client.connect(near)]);
  return client;
}

const info = { name: "shop", version: "1.0.0" };
const pairs = [
  { sdk: "sdk 1", ours: v1.createMcpServer(controller), peer: withZod(new McpServerV1(info) as unknown as McpServer) },
  { sdk: "server 2", ours: v2.createMcpServer(controller), peer: withZod(new McpServer(info)) },
];

const rows: string[][] = [];
for (const pair of pairs) {
  const [ours, peer] = await Promise.all([clientOf(pair.ours), clientOf(pair.peer)]);
  for (const { label, name, args, calls } of workloads) {
    const request = { name, arguments: args };
    for (const client of [ours, peer]) {
      deepStrictEqual((await client.callTool(request)).structuredContent, controller.execute[name](args));
    }
    const repeat = (client: Client) => async (): Promise<void> => {
      for (let call = 0; call < calls; call++) await client.callTool(request);
    };
    const times = await interleave({ ours: repeat(ours), peer: repeat(peer) }, { rounds: 501, warmUp: 100 });
    const rate = (milliseconds: number): string => Math.round((calls * 1000) / milliseconds).toLocaleString("en-US");
    rows.push([pair.sdk, label, rate(times.ours), rate(times.peer), `${(times.peer / times.ours).toFixed(2)}×`]);
  }
  await Promise.all([ours.close(), peer.close()]);
}

publish(
  "server",
  `Calls a second, one after another over the in-memory transport: a typia class behind \`createMcpServer\`, and the same
methods behind the SDK's own \`McpServer\` with Zod. Both check arguments and results, and an order travels both ways.

${markdownTable(["SDK", "Call", "toolshape", "McpServer with Zod", "Ratio"], rows)}`,
);
