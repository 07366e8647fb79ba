import { SdkHttpError, SseError, type Transport } from "@modelcontextprotocol/client";
import { redactSecrets } from "./config/secrets.ts";
import type { McpServerConfig } from "./config/server-config.ts";
import { messageOf } from "./diagnostics.ts";
import { StdioTransport } from "./transports/stdio.ts";

const MAX_BODY_CHARACTERS = 300;

/** Why a request got no answer: a sentence without its start, then the end of the server's stderr. No secrets. */
export function describeFailure(error: unknown, config: McpServerConfig, transport: Transport): string {
  const stdio = transport instanceof StdioTransport ? transport : undefined;
  const reason = stdio?.endReason ?? reasonOf(error, config);
  // The rest of an address may hold a key.
  const place = "url" in config ? ` (${new URL(config.url).origin})` : "";
  const stderr = stdio?.stderrTail ? ` Its stderr ends:\n${stdio.stderrTail.replace(/^/gm, "  ")}` : "";
  return `${reason.replace(/\.$/, "")}${place}.${stderr}`;
}

function reasonOf(error: unknown, config: McpServerConfig): string {
  const status = error instanceof SdkHttpError ? error.status : error instanceof SseError ? error.code : undefined;
  if (status === 401 || status === 403) return `it answered HTTP ${status}; check the credentials in its headers`;
  if (!(error instanceof SdkHttpError)) return redactSecrets(messageOf(rootCause(error)), config);
  const body = redactSecrets(String(error.data.text ?? ""), config)
    .replace(/\s+/g, " ")
    .trim();
  return `it answered HTTP ${status}${body && !body.startsWith("<") ? `: ${body.slice(0, MAX_BODY_CHARACTERS)}` : ""}`;
}

/** `fetch` says only "fetch failed", and keeps the reason some levels down. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}
