import { type Client, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { isObject } from "@toolshape/schema-ast/internal";
import { rpcErrorOf } from "../failure.ts";
import type { Call } from "./call.ts";
import { paramHeaders } from "./param-headers.ts";
import { type Result, requestFor } from "./request.ts";
import { finishTask } from "./tasks.ts";

/** An entry of `tools/list` that has a name. Nothing else about it is certain. */
export type ListedTool = { name: string } & Record<string, unknown>;

/** Calls a tool through all that the protocol may put before its result: questions, pages to visit, and a task. */
export async function callTool(call: Call, client: Client, tool: ListedTool, args: unknown): Promise<Result> {
  const needsTask = isObject(tool.execution) && tool.execution.taskSupport === "required" && !isModern(client);
  const params = { name: tool.name, arguments: args ?? {}, ...(needsTask && { task: {} }) };
  const headers = usesParamHeaders(client) ? paramHeaders(tool.inputSchema, args) : undefined;
  const send = (): Promise<Result> => requestFor(call, client, "tools/call", params, headers);

  const result = await send().catch(async (error) => {
    if (await visitsRequiredPages(call, error)) return send();
    throw error;
  });
  const task = result.resultType === "task" ? result : needsTask ? result.task : undefined;
  return isObject(task) ? finishTask(call, client, task) : result;
}

/** Whether a connection speaks the protocol of 2026. The 1.x SDK never does, and lacks the method. */
export function isModern(client: Client): boolean {
  return client.getProtocolEra?.() === "modern";
}

/** Only Streamable HTTP of 2026 copies arguments into headers. */
export function usesParamHeaders(client: Client): boolean {
  return isModern(client) && client.transport?.hasPerRequestStream === true;
}

/** In 2025 a server can refuse a call until the user has visited some pages. True if it did, and the user agrees. */
async function visitsRequiredPages(call: Call, error: unknown): Promise<boolean> {
  const { code, data } = rpcErrorOf(error) ?? {};
  if (code !== ProtocolErrorCode.UrlElicitationRequired || !isObject(data)) return false;
  const questions = Array.isArray(data.elicitations) ? data.elicitations.filter(isObject) : [];
  for (const question of questions) if ((await call.ask(question)).action !== "accept") return false;
  return questions.length > 0;
}
