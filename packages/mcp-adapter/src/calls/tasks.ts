import { setTimeout as sleep } from "node:timers/promises";
import { type Client, ProtocolError, RELATED_TASK_META_KEY } from "@modelcontextprotocol/client";
import { ToolError } from "@toolshape/schema-ast";
import { isObject, messageOf } from "@toolshape/schema-ast/internal";
import { rpcErrorOf } from "../failure.ts";
import { withinGrace } from "../time.ts";
import type { Call } from "./call.ts";
import { answerAll, type Result, request, requestFor } from "./request.ts";

const POLL_MS = { least: 50, default: 1000, most: 60_000 };
const CANCEL_TIMEOUT_MS = 5000;

/** Follows a task to its result, and tells each new status as progress. An abort cancels it. */
export async function finishTask(call: Call, client: Client, task: Result): Promise<Result> {
  const { taskId } = task;
  call.taskId = String(taskId);
  try {
    const last = await pollUntilDone(call, client, task);
    if (isObject(last.result)) return last.result;
    if (isObject(last.error))
      throw new ProtocolError(Number(last.error.code), `${last.error.message}`, last.error.data);
    if (last.status === "cancelled") throw new Error("it cancelled the task");
    // In 2025 the outcome is fetched, and a task's questions arrive while this request waits.
    return await requestFor(call, client, "tasks/result", { taskId }).then(withoutTaskId, (error) => {
      const hasReason = last.status === "failed" && last.statusMessage && rpcErrorOf(error);
      throw hasReason ? new ToolError(`${last.statusMessage} (${messageOf(error)})`, { cause: error }) : error;
    });
  } finally {
    if (call.signal.aborted)
      await withinGrace(request(client, "tasks/cancel", { taskId }, { timeout: CANCEL_TIMEOUT_MS }));
  }
}

/** The result may be passed on to a client that knows nothing of the task. */
function withoutTaskId({ _meta, ...result }: Result): Result {
  const { [RELATED_TASK_META_KEY]: _, ...rest } = isObject(_meta) ? _meta : {};
  return Object.keys(rest).length > 0 ? { ...result, _meta: rest } : result;
}

/** Gives the first state that holds the outcome, or after which the outcome must be fetched. */
async function pollUntilDone(call: Call, client: Client, created: Result): Promise<Result> {
  const { taskId } = created;
  const answered = new Set<string>();
  let progress = 0;
  let lastMessage: unknown;
  for (let task = created; ; ) {
    const { status, statusMessage: message, inputRequests } = task;
    if (typeof message === "string" && message !== lastMessage)
      call.context.progress?.({ progress: ++progress, message });
    lastMessage = message;

    if (status === "input_required" && isObject(inputRequests)) {
      // A question stays listed until the server has taken in its answer.
      const open = Object.entries(inputRequests).filter(([key]) => !answered.has(key));
      for (const [key] of open) answered.add(key);
      const inputResponses = await answerAll(call, Object.fromEntries(open));
      if (inputResponses) await aboutTask(call, client, "tasks/update", { taskId, inputResponses });
    } else if (status !== "working" && task !== created) return task;

    await sleep(pollInterval(task), undefined, { signal: call.signal });
    task = await aboutTask(call, client, "tasks/get", { taskId });
  }
}

/** A refusal of such a request is not the tool's own, and does not tell how the task ended. */
function aboutTask(call: Call, client: Client, method: string, params: Result): Promise<Result> {
  return requestFor(call, client, method, params).catch((error) => {
    throw new Error(`its task could not be followed: ${messageOf(error)}`);
  });
}

function pollInterval(task: Result): number {
  const asked = task.pollIntervalMs ?? task.pollInterval;
  return typeof asked === "number" ? Math.min(Math.max(asked, POLL_MS.least), POLL_MS.most) : POLL_MS.default;
}
