// What the model reads of a run.
import { textBlock } from "@toolshape/mcp/internal";
import { presentRun, type RunResult, type Sandbox } from "@toolshape/sandbox";
import { stringifyJson, type ToolAuth } from "@toolshape/schema-ast";
import type { OwnResult } from "../tools/own-tools.ts";
import { linkTo } from "./files.ts";
import { mentionOf, type News } from "./missed-runs.ts";

export interface Answering {
  sandbox: Sandbox;
  auth: ToolAuth | undefined;
  maxCharacters: number;
  /** What the gateway has to say. */
  remarks: string[];
  /** Of other runs, which the caller has missed. */
  news: News;
  /** Further fields of the answer. */
  fields?: object;
}

export const isOver = ({ success, error, paused }: RunResult): boolean => success || (error !== undefined && !paused);

export async function answerWith(result: RunResult, answering: Answering): Promise<OwnResult> {
  const { sandbox, auth, maxCharacters, fields, news } = answering;
  const { id, paused } = result;
  const remarks = [...(isOver(result) ? [] : [whatNext(result)]), ...answering.remarks, ...news.remarks];
  const notes = [...remarks.map((text) => ({ spelling: "gateway", block: textBlock(text) })), ...(result.notes ?? [])];
  const { summary, media } = await presentRun(
    sandbox,
    { ...result, notes },
    { maxCharacters, auth, passesResources: true },
  );
  const { mentioned } = news;
  if (isOver(result)) {
    // All that it says is that the store did not give the outcome.
    const isUnread = result.error?.code === "unavailable" && result.toolCalls.length === 0;
    return {
      content: [
        textBlock(stringifyJson({ ...fields, ...summary })),
        ...media,
        ...(result.attachments ?? []).map(linkTo),
      ],
      receipt: { delivered: isUnread ? undefined : id, mentioned },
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
