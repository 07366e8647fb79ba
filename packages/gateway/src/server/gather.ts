import { ProtocolError, type ServerContext } from "@modelcontextprotocol/server";
import { type ToolContext, ToolError } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { withRawIntegers } from "../exact-integers.ts";
import { waitAtMost } from "../wait.ts";

/** Clients list everything when they connect, and give up after about ten seconds. */
const PATIENCE_MS = 5000;

/** Asks all servers at once. One that fails or is slow is left out, and does not take the others down. */
export async function gather<Owner, Result>(
  owners: readonly Owner[],
  ask: (owner: Owner) => Promise<Result>,
): Promise<{ owner: Owner; result: Result }[]> {
  const answers = owners.map(async (owner) => {
    const result = await waitAtMost(PATIENCE_MS, ask(owner)).catch(() => undefined);
    return result === undefined ? [] : [{ owner, result: withRawIntegers(result) }];
  });
  return (await Promise.all(answers)).flat();
}

/** Passes on a server's refusal under its own code, by which a client tells a missing resource from a failure. */
export function rethrowWithCode(error: unknown): never {
  if (!ToolError.isInstance(error) || !isObject(error.cause) || typeof error.cause.code !== "number") throw error;
  throw new ProtocolError(error.cause.code, error.message, error.data);
}

export function listingContextOf({ http, mcpReq }: ServerContext): ToolContext {
  return { auth: http?.authInfo, signal: mcpReq.signal };
}
