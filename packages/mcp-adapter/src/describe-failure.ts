import { SdkHttpError, type Transport } from "@modelcontextprotocol/client";
import { maskFailure, messageOf, rootCause } from "@toolshape/schema-ast/internal";
import type { McpServerConfig } from "./config/server-config.ts";
import { HttpError, httpStatusOf, retryAfterOf, rpcErrorOf } from "./failure.ts";
import { StdioTransport } from "./transports/stdio.ts";

const MAX_REASON_CHARACTERS = 400;

/** Why a request failed, as a sentence without its start. No secrets. */
export function describeFailure(error: unknown, config: McpServerConfig, transport: Transport | undefined): string {
  const endReason = transport instanceof StdioTransport ? transport.endReason : undefined;
  const reason =
    endReason ??
    maskFailure(reasonOf(rootCause(error)))
      .replace(/\s+/g, " ")
      .trim();
  const shown = reason.length > MAX_REASON_CHARACTERS ? `${reason.slice(0, MAX_REASON_CHARACTERS)}…` : reason;
  // The rest of an address may hold a key.
  return `${shown.replace(/\.$/, "")}${"url" in config ? ` (${new URL(config.url).origin})` : ""}.`;
}

/** A sentence with the end of a stdio server's stderr, to follow `describeFailure`; or nothing. */
export function describeStderr(transport: Transport | undefined): string {
  const tail = transport instanceof StdioTransport ? transport.stderrTail : "";
  return tail && ` Its stderr ends:\n${tail.replace(/^/gm, "  ")}`;
}

function reasonOf(error: unknown): string {
  const status = httpStatusOf(error);
  if (status === undefined) return messageOf(error);
  if (status === 401 || status === 403) return `it answered HTTP ${status}; check the credentials in its headers`;
  const moved = error instanceof HttpError && error.location;
  if (moved)
    return `it answered HTTP ${status}, with a redirect to ${moved.origin}${moved.pathname} that is not followed`;

  const retryAfter = retryAfterOf(error);
  const wait = retryAfter === undefined ? "" : `, and asks to wait ${Math.ceil(retryAfter / 1000)} s`;
  const body =
    rpcErrorOf(error)?.message ?? (error instanceof SdkHttpError ? String(error.data.text ?? "").trim() : "");
  return `it answered HTTP ${status}${wait}${body && !body.startsWith("<") ? `: ${body}` : ""}`;
}
