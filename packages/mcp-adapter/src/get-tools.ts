import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/client";
import { type Diagnostic, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import {
  assertKnownOptions,
  CANCELLED_WRITE_MS,
  type KeepTurn,
  messageOf,
  rootCause,
} from "@toolshape/schema-ast/internal";
import { Call } from "./calls/call.ts";
import { type CallWording, callError, callLabel } from "./calls/call-error.ts";
import { callTool, type ListedTool, usesParamHeaders } from "./calls/call-tool.ts";
import { CIRCULAR_PAGES, readList } from "./calls/lists.ts";
import { CallQueue } from "./calls/queue.ts";
import type { Result } from "./calls/request.ts";
import { serverLabel, withoutRepeats } from "./diagnostics.ts";
import { refuseLongIntegers, withExactResult, withoutRoundedData } from "./long-integers.ts";
import { isReadOnly, toTools } from "./tools.ts";

/** A connected `Client` of @modelcontextprotocol/sdk or of @modelcontextprotocol/client. */
export interface McpClient {
  request(...args: never[]): Promise<unknown>;
  getServerCapabilities(): { tools?: unknown } | undefined;
}

export interface GetMcpToolsOptions {
  namespace?: string;
  /** In milliseconds. By default a call with a signal has no limit, and one without has five minutes. */
  callTimeout?: number;
  /** How many calls may run at once. By default a call that is not marked read-only has the server to itself. */
  concurrency?: number;
  /** Told of each tool that is left out, and of results that miss their declared type. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

const LIST_TIMEOUT_MS = 60_000;
/** Tools from several readings of one client's list share its queue. */
const queues = new WeakMap<McpClient, CallQueue>();

/** The tools of a client that you have connected, and will close, yourself. */
export async function getMcpTools(mcpClient: McpClient, options: GetMcpToolsOptions = {}): Promise<Tool[]> {
  assertKnownOptions("getMcpTools", options, {
    namespace: true,
    callTimeout: true,
    concurrency: true,
    onDiagnostic: true,
  });
  const { namespace, callTimeout, concurrency } = options;
  const client = mcpClient as Client;
  const server = namespace === undefined ? "The MCP server" : serverLabel(namespace);
  const report = withoutRepeats((diagnostic) => options.onDiagnostic?.(diagnostic));
  const queue = queues.get(client) ?? new CallQueue();
  queues.set(client, queue);
  // Only the SDKs' transports over HTTP have this method.
  const rules = { isRemote: "finishAuth" in (client.transport ?? {}), concurrency };

  async function send(
    tool: ListedTool,
    args: unknown,
    context: ToolContext,
    wording: CallWording,
    keep: KeepTurn,
  ): Promise<Result> {
    if (!client.transport) throw new ToolError(`${server} is not connected.`, { effect: "none" });
    refuseLongIntegers(args);
    const call = new Call(context, callTimeout);
    try {
      return withExactResult(await callTool(call, client, tool, args));
    } catch (error) {
      // The client would drop a late answer.
      if (call.wasCutOff && !isReadOnly(tool)) keep(sleep(CANCELLED_WRITE_MS, undefined, { ref: false }));
      // The 1.x SDK reports a closed connection as if the server had sent that error.
      const failure = client.transport ? withoutRoundedData(error) : new Error("the connection was closed");
      throw callError(failure, call, wording, (cause) => messageOf(rootCause(cause)));
    } finally {
      call.end();
    }
  }

  const { entries, mayBeIncomplete } = await readList(client, "tools", { timeout: LIST_TIMEOUT_MS });
  if (mayBeIncomplete)
    report({ severity: "warning", code: "list_incomplete", path: "tools", message: `${server} ${CIRCULAR_PAGES}.` });
  return toTools(entries, {
    namespace,
    instructions: client.getInstructions?.(),
    timeout: callTimeout,
    usesParamHeaders: usesParamHeaders(client),
    path: "tools",
    report,
    call(tool, args, context) {
      const wording = { server, call: callLabel(tool.name) };
      return queue.run({ isReadOnly: isReadOnly(tool), context, wording }, rules, (keep) =>
        send(tool, args, context, wording, keep),
      );
    },
  }).tools;
}
