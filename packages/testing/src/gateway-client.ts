// A real MCP client of either protocol generation, for the tests of the gateway and of `toolshape serve`.
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const INFO = { name: "test", version: "1.0.0" };
const REQUEST_SCHEMAS = { "elicitation/create": ElicitRequestSchema, "roots/list": ListRootsRequestSchema };

/** An unconnected client, and the same ways to use it whichever SDK it is of. */
export function gatewayClient(era: "2025" | "2026", capabilities: v2.ClientCapabilities & object) {
  const isOld = era === "2025";
  const client = isOld
    ? new Client(INFO, { capabilities })
    : new v2.Client(INFO, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });

  function call(name: string, args: Record<string, unknown>, options?: object): Promise<v2.CallToolResult> {
    const params = { name, arguments: args };
    if (client instanceof Client) return client.callTool(params, undefined, options) as Promise<v2.CallToolResult>;
    return client.callTool(params, options);
  }

  async function textOf(name: string, args: Record<string, unknown>, options?: object) {
    const { content, isError = false } = await call(name, args, options);
    const [first, ...media] = content;
    return { text: first?.type === "text" ? first.text : "", isError, media };
  }

  return {
    client,
    call,
    HttpTransport: isOld ? StreamableHTTPClientTransport : v2.StreamableHTTPClientTransport,
    answerWith(method: keyof typeof REQUEST_SCHEMAS, handler: never): void {
      if (client instanceof Client) client.setRequestHandler(REQUEST_SCHEMAS[method], handler);
      else client.setRequestHandler(method, handler);
    },
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    search: async (query: string) => (await textOf("search_tools", { query })).text,
    /** What `get_run` says, or the text of a refusal as `error`. */
    async getRun(args: Record<string, unknown>, options?: object) {
      const { text } = await textOf("get_run", args, options);
      return text.startsWith("{") ? JSON.parse(text) : { error: text };
    },
    /** A script's summary, or the text of a refusal as `error`. */
    async execute(code: string, { waitSeconds, ...options }: { waitSeconds?: number } = {}) {
      const { text, isError, media } = await textOf("execute_code", { code, waitSeconds }, options);
      return { ...(text.startsWith("{") ? JSON.parse(text) : { error: text }), isError, ...(media[0] && { media }) };
    },
  };
}
