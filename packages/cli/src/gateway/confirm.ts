import type { Server } from "@modelcontextprotocol/server";
import { printWarning } from "../terminal/messages.ts";
import { qualifiedName, type ToolName } from "../tool-calls.ts";

export type Confirm = (call: ToolName & { args: unknown }, options: { signal?: AbortSignal }) => Promise<boolean>;

const ANSWER_WITHIN_MS = 10 * 60_000;
const CHARACTERS_A_STRING = 1_000;

const CANNOT_ASK =
  "the gateway's --confirm flag requires the user's consent to this tool, and this client cannot be asked in mid-call. " +
  "Trying again will not help. Tell the user, who can leave the tool out of --confirm, or connect over stdio with a " +
  "2025-era client that supports elicitation.";

/** Asks the user through MCP elicitation. `canAsk`: the transport carries a question to the user in mid-call. */
export function confirmThrough(currentServer: () => Server, canAsk: boolean): Confirm {
  return async (call, { signal }) => {
    const server = currentServer();
    if (!canAsk || !server.getClientCapabilities()?.elicitation) {
      printWarning(
        `Refused ${qualifiedName(call)}: it is under --confirm, and this client cannot be asked in mid-call.`,
      );
      throw new Error(CANNOT_ASK);
    }
    const { action } = await server.elicitInput(
      {
        message: `Allow this call to ${qualifiedName(call)}?\n\n${JSON.stringify(call.args, shorten, 2)}`,
        requestedSchema: { type: "object", properties: {} },
      },
      { signal, timeout: ANSWER_WITHIN_MS },
    );
    return action === "accept";
  };
}

// Each string is cut by itself, so that a long one cannot push another argument out of sight.
function shorten(_key: string, value: unknown): unknown {
  if (typeof value !== "string" || value.length <= CHARACTERS_A_STRING) return value;
  return `${value.slice(0, CHARACTERS_A_STRING)}… (${value.length - CHARACTERS_A_STRING} more characters)`;
}
