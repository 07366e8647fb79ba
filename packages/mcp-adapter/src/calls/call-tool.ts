import { type Client, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { isObject } from "@toolshape/schema-ast/internal";
import { rpcErrorOf } from "../failure.ts";
import type { Call } from "./call.ts";
import { paramHeaders } from "./param-headers.ts";
import { MAX_ROUNDS, type Result, requestFor } from "./request.ts";
import { finishTask } from "./tasks.ts";

/** An entry of `tools/list` that has a name. Nothing else about it is certain. */
export type ListedTool = { name: string } & Record<string, unknown>;

/** Calls a tool through all that the protocol may put before its result: questions, pages to visit, and a task. */
export async function callTool(call: Call, client: Client, tool: ListedTool, args: unknown): Promise<Result> {
  const needsTask = isObject(tool.execution) && tool.execution.taskSupport === "required" && !isModern(client);
  const params = { name: tool.name, arguments: args ?? {}, ...(needsTask && { task: {} }) };
  const headers = usesParamHeaders(client) ? paramHeaders(tool.inputSchema, args) : undefined;
  const send = (): Promise<Result> => requestFor(call, client, "tools/call", params, headers);

  const result = await afterRequiredPages(call, send);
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

/** In 2025 a server can refuse a call until the user has visited some pages. If the user agrees, it is sent again. */
async function afterRequiredPages(call: Call, send: () => Promise<Result>): Promise<Result> {
  for (let round = 0; ; ) {
    try {
      return await send();
    } catch (error) {
      const { code, data } = rpcErrorOf(error) ?? {};
      const listed = code === ProtocolErrorCode.UrlElicitationRequired && isObject(data) && data.elicitations;
      const questions = Array.isArray(listed) ? listed.filter(isObject) : [];
      const open = questions.filter((question) => !call.visits.has(question));
      if (questions.length === 0 || (open.length > 0 && ++round > MAX_ROUNDS)) throw error;
      for (const question of open) if ((await call.ask(question)).action !== "accept") throw error;
      if (open.length === 0) await call.waitForVisits();
    }
  }
}
