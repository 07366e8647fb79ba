// A server with ten ordinary bugs, on the SDK that its argument names: 1 or 2. Its other tools are sound.
import { z } from "zod";

const isFirst = process.argv[2] === "1";
const { McpServer } = await import(
  isFirst ? "@modelcontextprotocol/sdk/server/mcp.js" : "@modelcontextprotocol/server"
);
const { StdioServerTransport } = await import(
  isFirst ? "@modelcontextprotocol/sdk/server/stdio.js" : "@modelcontextprotocol/server/stdio"
);
const server = new McpServer({ name: "shop", version: "1.0.0" });
const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
const structured = (value) => ({ ...text(value), structuredContent: value });
const refusal = (reason) => ({ ...text(reason), isError: true });

function tool(name, input, handler, { output, annotations = { readOnlyHint: true } } = {}) {
  const schemas = { inputSchema: z.object(input), outputSchema: output && z.object(output) };
  server.registerTool(name, { description: name, annotations, ...schemas }, handler);
}

const orders = [
  { id: "ord_7f3a", total: 12 },
  { id: "ord_91bc", total: null },
];
const orderOf = (id) => orders.find((order) => order.id === id);

tool("initial", { name: z.string() }, ({ name }) => text(name[0].toUpperCase()));
tool("sum", { values: z.array(z.number()) }, ({ values }) => text(values.reduce((a, b) => a + b)));
tool("grep", { query: z.string(), limit: z.int().optional() }, ({ query }) => text(new RegExp(query).test("")));
tool("greet", { user: z.object({ nickname: z.string().nullable() }) }, ({ user }) => text(user.nickname.trim()));
tool("page", { size: z.int().min(0).max(50) }, ({ size }) => (size === 0 ? new Promise(() => {}) : text(size)));
tool("export", { format: z.enum(["csv", "json", "xml"]) }, ({ format }) =>
  format === "xml" ? process.exit(3) : text(format),
);
tool("get_order", { id: z.string() }, ({ id }) => (orderOf(id) ? structured(orderOf(id)) : refusal("No such order.")), {
  output: { id: z.string(), total: z.number() },
});
tool(
  "stock",
  { verbose: z.boolean().optional() },
  ({ verbose }) => (verbose ? text("3 left") : structured({ left: 3 })),
  {
    output: { left: z.int() },
  },
);
tool("note", { topic: z.string().optional() }, ({ topic }) => ({ content: [{ type: "text", text: topic }] }));
// The maximum is listed, but not checked.
tool("top", { limit: z.int().meta({ maximum: 10 }) }, ({ limit }) => text(limit));

tool("list_orders", {}, () => text({ orders: orders.map(({ id }) => ({ id })) }));
tool("code", { code: z.string().regex(/^[A-Z]{3}-\d{4}$/), at: z.iso.datetime() }, text);
tool("locked", { key: z.string() }, () => refusal("Wrong key."));
tool("erase", {}, () => text("erased"), { annotations: {} });
tool("purge", {}, () => text("purged"), { annotations: { readOnlyHint: true, destructiveHint: true } });

await server.connect(new StdioServerTransport());
