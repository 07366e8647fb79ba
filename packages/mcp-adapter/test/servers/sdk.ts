// The same tools on each line of the SDK.
import { once } from "node:events";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer as McpServerV2 } from "@modelcontextprotocol/server";
import * as z from "zod";

const text = (text) => ({ content: [{ type: "text", text }] });

/** What the servers have seen. They share it, since a stateless one lives for one request. */
export const seen = { waits: 0, cancellations: 0, hasGrown: false };

export function createSdkServer(line, announceChange) {
  const server = new (line === 1 ? McpServerV1 : McpServerV2)({ name: `sdk-${line}`, version: "1.0.0" });
  const register = (name, config, run) =>
    server.registerTool(name, { inputSchema: z.object({}), ...config }, (args, context) =>
      run(args, context.mcpReq ?? { ...context, notify: context.sendNotification }),
    );
  const addGrown = () => register("grown", {}, () => text("new"));

  const sum = { inputSchema: z.object({ a: z.number(), b: z.number() }), outputSchema: z.object({ sum: z.number() }) };
  register("add", sum, ({ a, b }) => ({ content: [], structuredContent: { sum: a + b } }));
  register("fail", {}, () => ({ ...text("shelf is locked"), isError: true }));
  register("large", {}, () => text("x".repeat(11 * 2 ** 20)));
  register("seen", {}, () => text(JSON.stringify(seen)));
  register("grow", {}, () => {
    seen.hasGrown = true;
    addGrown();
    announceChange?.();
    return text("done");
  });
  register("wait", {}, async (_, { signal, notify, _meta }) => {
    seen.waits++;
    const aborted = once(signal, "abort");
    await notify({ method: "notifications/progress", params: { progressToken: _meta.progressToken, progress: 1 } });
    await aborted;
    seen.cancellations++;
    return text("cancelled");
  });
  if (seen.hasGrown) addGrown();
  return server;
}
