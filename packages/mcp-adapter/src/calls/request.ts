import { setTimeout as sleep } from "node:timers/promises";
import type { Client, RequestOptions } from "@modelcontextprotocol/client";
import { ToolError, type ToolProgress } from "@toolshape/schema-ast";
import { isObject, LONGEST_TIMER } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import type { Call, ServerRequest } from "./call.ts";

/** The `result` of a response, unchecked. */
export type Result = Record<string, unknown>;

/**
 * The SDKs refuse a whole list for one bad tool, and a result that misses its schema. Our own sessions therefore
 * carry each result past those checks, inside one of this type.
 */
export const UNCHECKED = "toolshape/unchecked";

export const MAX_ROUNDS = 20;
/** Before a request is repeated for a server that wants nothing but time. */
const ROUND_PAUSE_MS = 250;
const anyResult = z.unknown();

/** One request, on either line of the SDK. Only its signal limits it, unless the options say otherwise. */
export async function request(
  client: Client,
  method: string,
  params: Result,
  options: RequestOptions,
): Promise<Result> {
  const result = await client.request({ method, params }, anyResult, { timeout: LONGEST_TIMER, ...options });
  return ((result as Result)[UNCHECKED] ?? result) as Result;
}

/** A request on behalf of a call. In 2026 a server may answer with questions, and is then sent it again with the answers. */
export async function requestFor(
  call: Call,
  client: Client,
  method: string,
  params: Result,
  headers?: Record<string, string>,
): Promise<Result> {
  const { signal, id, context } = call;
  const onprogress = context.progress && ((update: ToolProgress) => call.reportProgress(update));
  // Our HTTP transport reads from `relatedRequestId` whose stream a question came on.
  const options = { signal, headers, onprogress, relatedRequestId: id };
  let answers: Result = {};
  for (let round = 0; round < MAX_ROUNDS; ) {
    const result = await request(client, method, { ...params, ...answers }, options).finally(() => {
      call.wasCutOff ||= signal.aborted;
    });
    call.hasArrived = true;
    if (result.resultType !== "input_required") return result;
    const { inputRequests, requestState } = result;
    const asked = Object.values(isObject(inputRequests) ? inputRequests : {}) as ServerRequest[];
    if (call.visits.hasAny && asked.every(({ params }) => call.visits.has(params))) await call.waitForVisits();
    else {
      round++;
      if (asked.length === 0) await sleep(ROUND_PAUSE_MS, undefined, { signal });
    }
    answers = { inputResponses: await answerAll(call, inputRequests), requestState };
  }
  throw new ToolError(`The server still wanted more input after ${MAX_ROUNDS} rounds.`);
}

/** One after another, since one person answers them. A link that they accepted earlier is not shown again. */
export async function answerAll(call: Call, requests: unknown): Promise<Result | undefined> {
  const all = Object.entries(isObject(requests) ? requests : {}) as [string, ServerRequest][];
  const open = all.filter(([, { params }]) => !call.visits.has(params));
  const answers = new Map<string, object>(all.map(([key]) => [key, { action: "accept" }]));
  for (const [key, request] of open) answers.set(key, await call.answer(request));
  return answers.size > 0 ? Object.fromEntries(answers) : undefined;
}
