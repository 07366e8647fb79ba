import { setTimeout as sleep } from "node:timers/promises";
import {
  type Client,
  INTERNAL_ERROR,
  ProtocolError,
  RELATED_TASK_META_KEY,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { ToolError } from "@toolshape/schema-ast";
import { effectOf, isObject, messageOf } from "@toolshape/schema-ast/internal";
import { httpStatusOf, retryAfterOf, rpcErrorOf, UndeliveredError } from "../failure.ts";
import { withinGrace } from "../grace.ts";
import type { Call } from "./call.ts";
import { answerAll, type Result, request, requestFor } from "./request.ts";

const POLL_MS = { least: 50, default: 1000, most: 60_000 };
const CANCEL_TIMEOUT_MS = 5000;
/** A request about a task is repeated for this long, at doubling intervals. */
const RETRY_MS = { first: 250, most: 8000, total: 60_000 };

/** Follows a task to its result, and tells each new status as progress. A task that is left unfinished is cancelled. */
export async function finishTask(call: Call, client: Client, task: Result): Promise<Result> {
  const { taskId } = task;
  call.taskId = String(taskId);
  let last: Result | undefined;
  try {
    last = await pollUntilDone(call, client, task);
    const { status, statusMessage } = last;
    if (isObject(last.result)) return last.result;
    if (isObject(last.error))
      throw new ProtocolError(Number(last.error.code), `${last.error.message}`, last.error.data);
    if (status === "cancelled") throw new Error("it cancelled the task");
    // In 2025 the outcome is fetched, and a task's questions arrive while this request waits.
    return await persistently(call, client, "tasks/result", { taskId }).then(withoutTaskId, (error) => {
      if (status === "completed") throw new Error(`its task completed, but the result is lost: ${messageOf(error)}`);
      const hasReason = status === "failed" && statusMessage && rpcErrorOf(error);
      throw hasReason ? new ToolError(`${statusMessage} (${messageOf(error)})`, { cause: error }) : error;
    });
  } finally {
    call.wasCutOff = !last || call.signal.aborted;
    if (call.wasCutOff) await withinGrace(request(client, "tasks/cancel", { taskId }, { timeout: CANCEL_TIMEOUT_MS }));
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
    if (typeof message === "string" && message !== lastMessage) call.reportProgress({ progress: ++progress, message });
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
  return persistently(call, client, method, params).catch((error) => {
    throw new Error(`its task could not be followed: ${messageOf(error)}`);
  });
}

/** The task goes on whatever becomes of one request about it, and such a request does no harm twice. */
async function persistently(call: Call, client: Client, method: string, params: Result): Promise<Result> {
  let deadline: number | undefined;
  for (let pause = RETRY_MS.first; ; pause = Math.min(pause * 2, RETRY_MS.most)) {
    try {
      return await requestFor(call, client, method, params);
    } catch (error) {
      deadline ??= Date.now() + RETRY_MS.total;
      const delay = Math.max(pause, retryAfterOf(error) ?? 0);
      if (!client.transport || !mayPass(error, method) || Date.now() + delay > deadline) throw error;
      await sleep(delay, undefined, { signal: call.signal });
    }
  }
}

function mayPass(error: unknown, method: string): boolean {
  if (error instanceof UndeliveredError || error instanceof UnauthorizedError) return false;
  const [status, rpcError] = [httpStatusOf(error), rpcErrorOf(error)];
  // There the error is the task's own outcome.
  if (method === "tasks/result" && rpcError && status === undefined) return false;
  return status === 429 || rpcError?.code === INTERNAL_ERROR || effectOf(error, { status, rpcError }) !== undefined;
}

function pollInterval(task: Result): number {
  const asked = task.pollIntervalMs ?? task.pollInterval;
  return typeof asked === "number" ? Math.min(Math.max(asked, POLL_MS.least), POLL_MS.most) : POLL_MS.default;
}
