import { ToolError } from "@toolshape/schema-ast";
import { type ApiError, describeApiError, isAccountMissing } from "./api-error.ts";
import type { ListedTool } from "./catalog.ts";
import type { ComposioClient } from "./client.ts";

/** In place of the SDK's 60 s. It is as long as Node's `fetch` waits for an answer. */
const CALL_TIMEOUT_MS = 300_000;

/** Whose account a toolkit's tools run on. */
export interface Account {
  composio: ComposioClient;
  toolkit: string;
  userId: string;
}

/**
 * Runs the version that was listed, in one request, and gives its `data`.
 * The SDK's `tools.execute` would fetch the tool again first, and throw away `data` that is not an object.
 */
export async function executeTool(
  account: Account,
  { slug, version }: ListedTool,
  args: Record<string, unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const body = { user_id: account.userId, arguments: args, version };
  // A retry could send a message twice. The signal is a fresh one because the client never removes its listener.
  const options = { maxRetries: 0, timeout: CALL_TIMEOUT_MS, signal: signal && AbortSignal.any([signal]) };
  const { tools } = account.composio.getClient();
  const { successful, data, error } = await tools.execute(slug, body, options).catch((cause: ApiError) => {
    signal?.throwIfAborted();
    const reason = isAccountMissing(cause) ? howToConnect(account) : describeApiError(cause);
    throw new ToolError(`${slug} failed. ${reason}`, { cause });
  });
  if (successful) return data;
  const reason = error || data;
  throw new ToolError(typeof reason === "string" ? reason : `${slug} failed: ${JSON.stringify(reason ?? null)}`);
}

function howToConnect({ userId, toolkit }: Account): string {
  const [user, slug] = [userId, toolkit].map((text) => JSON.stringify(text));
  const fix = `Connect one with composio.toolkits.authorize(${user}, ${slug}) and open its redirectUrl.`;
  return `The user ${user} has no connected ${toolkit} account. ${fix}`;
}
