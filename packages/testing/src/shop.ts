import { fromJsonSchema } from "@modelcontextprotocol/server";
import { type OAuthServer, startOAuthServer } from "./oauth-server.ts";

export interface Shop {
  server: OAuthServer;
  /** Each refund that was made, and under which account. */
  refunds: { account: string | undefined; amount: number }[];
}

/** The server of `startOAuthServer`, with the tool `refund`. */
export async function startShop(): Promise<Shop> {
  const refunds: Shop["refunds"] = [];
  const inputSchema = fromJsonSchema<{ amount: number }>({
    type: "object",
    properties: { amount: { type: "number" } },
    required: ["amount"],
  });
  const server = await startOAuthServer([], (mcp) =>
    mcp.registerTool("refund", { inputSchema }, ({ amount }, { http }) => {
      refunds.push({ account: http?.authInfo?.clientId, amount });
      return { content: [{ type: "text", text: `Refunded ${amount}.` }] };
    }),
  );
  return { server, refunds };
}
