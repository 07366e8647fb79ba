import { stringifyJson, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { effectOf, isObject, tryParseJson } from "@toolshape/schema-ast/internal";
import { type ApiError, describeApiError, isAccountMissing } from "./api-error.ts";
import type { ListedTool } from "./catalog.ts";
import { type ComposioClient, responseOf } from "./client.ts";

/** In place of the SDK's 60 s. It is as long as Node's `fetch` waits for an answer. */
export const CALL_TIMEOUT_MS = 300_000;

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
  tool: ListedTool,
  args: Record<string, unknown>,
  { signal, attach }: ToolContext = {},
): Promise<unknown> {
  const { slug } = tool;
  if (signal?.aborted) throw new ToolError(`${slug} was cancelled before it was sent.`, { effect: "none" });
  const body = requestBody(account, tool, args);
  const text = await send(account, slug, body, signal).catch((cause: ApiError) => {
    signal?.throwIfAborted();
    const reason = isAccountMissing(cause) ? howToConnect(account) : describeApiError(cause);
    // The answer to a wrong key quotes part of it.
    const data = cause.status === 401 ? undefined : cause.error;
    throw new ToolError(`${slug} failed. ${reason}`, {
      cause,
      data,
      effect: effectOf(cause, { status: cause.status }),
    });
  });

  const { successful, data, error } = readAnswer(slug, text);
  if (!successful) {
    const reason = error || data;
    const message = typeof reason === "string" ? reason : `${slug} failed: ${stringifyJson(reason ?? null)}`;
    throw new ToolError(message, { data: isObject(data) && Object.keys(data).length === 0 ? undefined : data });
  }
  // An action can succeed in part, and say here what it left undone.
  if (error) attach?.({ content: [{ type: "text", text: typeof error === "string" ? error : stringifyJson(error) }] });
  return data;
}

/** Written here, since the client's own JSON cannot hold a long integer. */
function requestBody({ userId }: Account, { slug, version }: ListedTool, args: object): string {
  try {
    return stringifyJson({ user_id: userId, arguments: args, version });
  } catch (cause) {
    throw new ToolError(`${slug} was not sent, since its arguments are not JSON.`, { cause, effect: "none" });
  }
}

/** The client adds the address and the key. Its versions differ on bodies, redirects and signals, so `fetch` sees to those. */
async function send({ composio }: Account, slug: string, body: string, signal?: AbortSignal): Promise<string> {
  const fetchOnce: typeof fetch = async (url, init) => {
    const signals = [init?.signal, signal].filter((given) => given instanceof AbortSignal);
    const response = await fetch(url, { ...init, body, redirect: "manual", signal: AbortSignal.any(signals) });
    // To follow a redirect would turn the POST into a GET, or send it twice.
    const headers = [...response.headers].filter(([name]) => name !== "location");
    return new Response(response.body, { status: response.status, headers });
  };
  // A retry could send a message twice.
  const client = composio.getClient().withOptions({ fetch: fetchOnce, maxRetries: 0, timeout: CALL_TIMEOUT_MS });
  return (await responseOf(client.tools.execute(slug, {}))).text();
}

function readAnswer(slug: string, text: string): Record<string, unknown> {
  const answer = tryParseJson(text);
  if (isObject(answer) && typeof answer.successful === "boolean") return answer;
  const excerpt = JSON.stringify(text.slice(0, 200));
  throw new ToolError(`${slug} was sent, but the answer is not Composio's: ${excerpt}`, { effect: "unknown" });
}

function howToConnect({ userId, toolkit }: Account): string {
  const [user, slug] = [userId, toolkit].map((text) => JSON.stringify(text));
  const fix = `Connect one with composio.toolkits.authorize(${user}, ${slug}) and open its redirectUrl.`;
  return `The user ${user} has no connected ${toolkit} account. ${fix}`;
}
