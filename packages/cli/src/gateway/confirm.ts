import type { Server } from "@modelcontextprotocol/server";
import { qualifiedName, type ToolName } from "../tool-calls.ts";

export type Confirm = (call: ToolName & { args: unknown }, options: { signal?: AbortSignal }) => Promise<boolean>;

const ANSWER_WITHIN_MS = 10 * 60_000;
const CHARACTERS_A_STRING = 1_000;

/** Asks the user through MCP elicitation, if this client has said that it can be asked. */
export function confirmThrough(server: Server): Confirm | undefined {
  if (!server.getClientCapabilities()?.elicitation) return undefined;
  return async (call, { signal }) => {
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
