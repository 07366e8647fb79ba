// What the model reads of a run.
import { textBlock } from "@toolshape/mcp/internal";
import { presentRun, type RunResult, type Sandbox, summarizeRun } from "@toolshape/sandbox";
import { type RunRecord, resultOf } from "@toolshape/sandbox/history";
import { stringifyJson, type ToolAuth } from "@toolshape/schema-ast";
import type { OwnResult } from "../tools/own-tools.ts";
import { hasEnded, mentionOf } from "./deliveries.ts";
import { linkTo } from "./files.ts";

const MENTION_CHARACTERS = 1500;

export interface Answering {
  sandbox: Sandbox;
  auth: ToolAuth | undefined;
  maxCharacters: number;
  /** What the gateway has to say. */
  remarks: string[];
  /** Other runs that the caller has not heard of. */
  missed: RunRecord[];
  /** Further fields of the answer. */
  fields?: object;
}

export const isOver = ({ success, error, paused }: RunResult): boolean => success || (error !== undefined && !paused);

export async function answerWith(result: RunResult, answering: Answering): Promise<OwnResult> {
  const { sandbox, auth, maxCharacters, fields } = answering;
  // A mention shows a run's calls. Through the sandbox, the rules learn that the model reads them.
  const shown = await Promise.all(answering.missed.map((run) => sandbox.getRun(run.id, { auth }).catch(() => {})));
  const missed = answering.missed.filter((_, index) => shown[index]);
  const { id, paused } = result;
  const remarks = [...(isOver(result) ? [] : [whatNext(result)]), ...answering.remarks, ...missed.map(describeMissed)];
  const notes = [...remarks.map((text) => ({ spelling: "gateway", block: textBlock(text) })), ...(result.notes ?? [])];
  const { summary, media } = await presentRun(
    sandbox,
    { ...result, notes },
    { maxCharacters, auth, passesResources: true },
  );
  const mentioned = mentionsOf(missed);
  if (isOver(result)) {
    return {
      content: [
        textBlock(stringifyJson({ ...fields, ...summary })),
        ...media,
        ...(result.attachments ?? []).map(linkTo),
      ],
      receipt: { delivered: id, mentioned },
    };
  }
  const { success, error, output, ...soFar } = summary;
  return {
    content: [textBlock(stringifyJson({ ...fields, status: paused ? "paused" : "running", runId: id, ...soFar }))],
    receipt: { mentioned: [...mentioned, mentionOf(id, false)] },
  };
}

function whatNext({ id, paused }: RunResult): string {
  const state = paused ? "The run waits for the user's approval." : "The run goes on.";
  return `${state} Do not send the script again: get_run({ id: "${id}" }) waits for its outcome.`;
}

export function describeMissed(run: RunRecord): string {
  const { toolCallSummary } = summarizeRun(resultOf(run), { maxCharacters: MENTION_CHARACTERS });
  const state = hasEnded(run)
    ? `ended (${run.error?.code ?? "success"}), and its outcome did not reach you`
    : `is still ${run.status}`;
  return `An earlier script made writes. It ${state}. Do not repeat them: ${toolCallSummary.join("; ")}. For all of it: get_run({ id: "${run.id}" })`;
}

export function mentionsOf(missed: RunRecord[]): string[] {
  return missed.map((run) => mentionOf(run.id, hasEnded(run)));
}
