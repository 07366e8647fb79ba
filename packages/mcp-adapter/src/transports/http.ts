import { unescape as unescapeUri } from "node:querystring";
import {
  INTERNAL_ERROR,
  isJSONRPCRequest,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import type { RemoteServerConfig } from "../config/server-config.ts";

const CUT_OFF = "The connection to the MCP server ended before it answered. The request was not repeated.";

/** Streamable HTTP that fails a request whose stream ends unanswered, where the SDK would wait for its timeout. */
export class HttpTransport extends StreamableHTTPClientTransport {
  constructor(config: RemoteServerConfig) {
    super(...endpointOf(config));
  }

  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd) return super.send(message, options);
    // The client ignores this second response to a request that was answered.
    const onRequestStreamEnd = (): void =>
      this.onmessage?.({ jsonrpc: "2.0", id: message.id, error: { code: INTERNAL_ERROR, message: CUT_OFF } });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

export function createSseTransport(config: RemoteServerConfig): SSEClientTransport {
  return new SSEClientTransport(...endpointOf(config));
}

function endpointOf(config: RemoteServerConfig): [URL, { requestInit: RequestInit }] {
  const url = new URL(config.url);
  const headers = new Headers(config.headers);
  // `fetch` refuses an address with credentials in it.
  if ((url.username || url.password) && !headers.has("authorization")) {
    // Unlike decodeURIComponent, this leaves a stray "%" as it is.
    const credentials = Buffer.from(unescapeUri(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${credentials.toString("base64")}`);
  }
  url.username = url.password = "";
  return [url, { requestInit: { headers: Object.fromEntries(headers) } }];
}
