import { textBlock } from "@toolshape/mcp/internal";
import { readsIn } from "@toolshape/policy";
import { type RunRecord, resultOf } from "@toolshape/sandbox/history";
import { stringifyJson, ToolError } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import type { Call } from "../dialogue/call.ts";
import { answerWith, isOver } from "../runs/answer.ts";
import { Attendance } from "../runs/attendance.ts";
import { hasEnded } from "../runs/missed-runs.ts";
import type { RunServices } from "../runs/services.ts";
import { retryNamed } from "./down-servers.ts";
import type { OwnResult, OwnTool } from "./own-tools.ts";

const RECENT_RUNS = 20;

interface Query {
  id?: string;
  waitSeconds?: number;
  cancel?: boolean;
}

export function getRun(services: RunServices): OwnTool<Query> {
  const longest = Math.ceil(services.settings.answerWithin / 1000);
  return {
    name: "get_run",
    description:
      "Waits for a run and shows it with its code, or cancels it. Without id, lists your recent runs: after a lost answer, look there first.",
    parameters: {
      type: "object",
      properties: {
        id: { type: "string" },
        waitSeconds: { type: "number", minimum: 0, description: `At most, and by default, ${longest}.` },
        cancel: { type: "boolean" },
      },
    },
    // It can cancel a run, so it is not read-only.
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    serve: ({ id, ...query }, call) =>
      (id ? showRun(id, query, call, services) : listRuns(query, call, services)).catch((error) => {
        throw ToolError.isInstance(error) ? error : new ToolError(`The runs cannot be read now. ${messageOf(error)}`);
      }),
  };
}

async function listRuns({ cancel }: Query, { auth }: Call, { history }: RunServices): Promise<OwnResult> {
  if (cancel) throw new ToolError("Give the id of the run to cancel.");
  const entries = await history.list({ caller: callerOf(auth), limit: RECENT_RUNS });
  const runs = entries.map(({ id, status, startedAt, tools, error }) => ({
    id,
    status,
    startedAt,
    tools,
    error: error?.code,
  }));
  return { content: [textBlock(stringifyJson({ runs }))] };
}

async function showRun(
  id: string,
  { waitSeconds = Infinity, cancel }: Query,
  call: Call,
  services: RunServices,
): Promise<OwnResult> {
  const { settings, history, missed, catalogueFor } = services;
  const { auth, resumed } = call;
  const newsOf = missed.lookFor(auth);
  const read = async (reading: Promise<RunRecord | undefined>): Promise<RunRecord> => {
    const record = await reading;
    if (record) return record;
    throw new ToolError("You have no run with this id. Without an id, get_run lists your recent runs.");
  };
  let record = await read(cancel ? history.cancel(callerOf(auth), id) : history.get(callerOf(auth), id));
  // The model reads here whatever the run had read.
  if (settings.rules) await readsIn(settings.store).recall(record.caller, id);
  let result = resultOf(record);
  const waitMs = hasEnded(record) || cancel ? 0 : Math.min(waitSeconds * 1000, settings.answerWithin);
  const answerBy = Date.now() + waitMs;
  if (waitMs > 0 && record.paused) await retryNamed(settings, record.code, call, waitMs);
  const { sandbox } = await catalogueFor(auth);

  if (waitMs > 0) {
    const attendance = new Attendance(services, call, {
      sandbox,
      answerWithin: answerBy - Date.now(),
      waitTimeout: settings.maxWaitTimeout,
      ownsRun: false,
    });
    result = (await (resumed ? attendance.resume(resumed) : attendance.watch(id))) ?? result;
    if (attendance.isSuspended) return { content: [] };
    if (isOver(result)) record = (await history.get(callerOf(auth), id).catch(() => undefined)) ?? record;
  }

  const status = hasEnded(record) ? record.status : result.success ? "succeeded" : "failed";
  const code = shortened(record.code, Math.floor(settings.maxResultCharacters / 4));
  return answerWith(result, {
    sandbox,
    auth,
    maxCharacters: Math.max(settings.maxResultCharacters - code.length, 1000),
    fields: { runId: id, status, startedAt: record.startedAt, code },
    remarks: [...(await services.pauses.remarksOn(result)), ...call.notes],
    news: await newsOf(sandbox, id),
  });
}

function shortened(code: string, room: number): string {
  return code.length <= room ? code : `${code.slice(0, room)}[… ${code.length - room} characters left out]`;
}
