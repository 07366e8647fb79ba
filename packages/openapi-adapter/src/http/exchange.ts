// One request and its redirects. A request is sent again only where the answer says that it was not processed.
import { ToolError } from "@toolshape/schema-ast";
import { effectOf, maskFailure, messageOf, rootCause } from "@toolshape/schema-ast/internal";
import type { Credentials } from "./credentials.ts";
import { isSafe } from "./endpoint.ts";

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface HttpRequest {
  url: URL;
  init: RequestInit;
}

export interface Connection {
  credentials: Credentials;
  fetch?: typeof fetch;
}

interface Exchange {
  response: Response;
  url: URL;
  /** The response is not to the write itself, but to the `GET` that its 303 asked for. */
  followsWrite: boolean;
}

/**
 * The response that a request ends in. It is a redirect if that may not be followed.
 * @throws a ToolError that says whether the request was sent, if there is none. `label` names it there.
 */
export async function exchange(label: string, request: HttpRequest, connection: Connection): Promise<Exchange> {
  const { credentials, fetch: fetchResponse = fetch } = connection;
  let { url, init } = request;
  let followsWrite = false;
  let isOwnOrigin = true;
  for (let redirects = 0; ; redirects++) {
    const wasAborted = init.signal?.aborted;
    let response: Response;
    try {
      init.signal?.throwIfAborted();
      response = await fetchResponse(url, { ...init, redirect: init.redirect === "error" ? "error" : "manual" });
    } catch (error) {
      const effect = followsWrite ? "unknown" : wasAborted ? "none" : effectOf(error);
      throw new ToolError(`${label} failed: ${maskFailure(messageOf(rootCause(error)))}`, { effect });
    }
    const target = redirects < MAX_REDIRECTS && targetOf(response, url, init);
    if (!target) return { response, url, followsWrite };

    await response.body?.cancel();
    const headers = new Headers(init.headers);
    if (response.status === 303 && init.method !== "HEAD") {
      followsWrite ||= !isSafe(init.method ?? "GET");
      headers.delete("content-type");
      init = { ...init, method: "GET", body: undefined };
    }
    isOwnOrigin &&= target.origin === url.origin;
    init = {
      ...init,
      headers: isOwnOrigin ? headers : [...headers].filter(([name]) => /^(accept|content-type|range)$/.test(name)),
    };
    url = credentials.retarget(target, isOwnOrigin);
  }
}

/** fetch would turn a write into a `GET` on 301 and 302, and its answer would then pass for the write's. */
function targetOf({ status, headers }: Response, url: URL, { method = "GET", redirect }: RequestInit): URL | undefined {
  const location = headers.get("location");
  if (!REDIRECTS.includes(status) || redirect === "manual" || !location) return;
  const target = URL.parse(location, url.href);
  return target && /^https?:$/.test(target.protocol) && (status > 302 || isSafe(method)) ? target : undefined;
}
