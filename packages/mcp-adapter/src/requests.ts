import {
  type Client,
  type JSONRPCMessage,
  METHOD_NOT_FOUND,
  ProtocolError,
  type RequestOptions,
  type Tool as SdkTool,
} from "@modelcontextprotocol/client";
import { type McpToolDefinition, type ToolContext, ToolError } from "@toolshape/schema-ast";
import * as z from "zod";
import { MAX_DELAY_MS } from "./time.ts";

/** A connected `Client` of @modelcontextprotocol/sdk or of @modelcontextprotocol/client. */
export interface McpClient {
  request(...args: never[]): Promise<unknown>;
  getServerCapabilities(): { tools?: unknown } | undefined;
}

/** The `result` of a response, unchecked. */
export type Result = Record<string, unknown>;

const MAX_PAGES = 10_000;
/** For a call that has no signal to end it. */
const DEFAULT_CALL_TIMEOUT_MS = 300_000;
const SHIELDED_TOOLS = "toolshape/tools";

// The SDKs' `listTools` and `callTool` refuse a whole list for one bad tool, and a result that misses its schema.
// `request` takes this schema instead, and is called alike in both lines.
const anyResult = z.looseObject({});

/** Every entry of `tools/list`, as it was sent. */
export async function listDefinitions(client: McpClient, options: RequestOptions): Promise<unknown[]> {
  const pages: unknown[][] = [];
  const cursors = new Set<unknown>();
  let params = {};
  while (pages.length < MAX_PAGES) {
    const page = await readPage(client, params, options);
    const tools = page[SHIELDED_TOOLS] ?? page.tools;
    if (!Array.isArray(tools)) throw new Error('its answer to tools/list has no list of "tools"');
    pages.push(tools);
    const cursor = page.nextCursor;
    if (!cursor || cursors.has(cursor)) return pages.flat();
    cursors.add(cursor);
    params = { cursor };
  }
  throw new Error(`its list of tools has more than ${MAX_PAGES} pages`);
}

async function readPage(client: McpClient, params: Result, options: RequestOptions): Promise<Result> {
  try {
    return await (client as Client).request({ method: "tools/list", params }, anyResult, options);
  } catch (error) {
    // A server of prompts or resources has no tools. Some that have tools forget to say so, hence the question.
    if (client.getServerCapabilities()?.tools || (error as ProtocolError).code !== METHOD_NOT_FOUND) throw error;
    return { tools: [] };
  }
}

/** On a 2026 connection even `request` checks every tool, so an arriving list is moved out of that check's way. */
export function shieldToolList(message: JSONRPCMessage): void {
  if (!("result" in message) || !("resultType" in message.result) || !Array.isArray(message.result.tools)) return;
  Object.assign(message.result, { tools: [], [SHIELDED_TOOLS]: message.result.tools });
}

export async function callTool(
  mcpClient: McpClient,
  { name, inputSchema }: McpToolDefinition,
  args: unknown,
  { signal, progress }: ToolContext,
  timeout: number = signal ? MAX_DELAY_MS : DEFAULT_CALL_TIMEOUT_MS,
): Promise<Result> {
  const client = mcpClient as Client;
  const params = { name, arguments: (args ?? {}) as Record<string, unknown> };
  // The 1.x SDK never removes its listener, and would cancel finished calls when a long-lived signal aborts.
  const call = new AbortController();
  const abort = (): void => call.abort(signal?.reason);
  const options = { signal: call.signal, onprogress: progress, timeout: Math.min(timeout, MAX_DELAY_MS) };
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    // Only `callTool` copies arguments into the headers that 2026 asks for. Given no output schema, it checks none.
    return await (client.getProtocolEra?.() === "modern"
      ? client.callTool(params, { ...options, toolDefinition: { name, inputSchema } as SdkTool })
      : client.request({ method: "tools/call", params }, anyResult, options));
  } catch (error) {
    // The SDKs report an abort as a timeout.
    signal?.throwIfAborted();
    throw isRefusal(error)
      ? new ToolError(error.message.replace(/^(MCP error -?\d+: )+/, ""), { cause: error })
      : error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

/** Whether an error is a JSON-RPC error, as either SDK throws it. */
function isRefusal(error: unknown): error is Error {
  return error instanceof ProtocolError || (error instanceof Error && error.name === "McpError");
}
