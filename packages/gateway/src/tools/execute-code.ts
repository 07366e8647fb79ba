import { presentRun, prompts, type RunResult } from "@toolshape/sandbox";
import { type ContentBlock, stringifyJson, type Tool, type ToolContext } from "@toolshape/schema-ast";
import { EFFECT_META_KEY, unwrapMcpResult } from "@toolshape/schema-ast/internal";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import type { CatalogueFor } from "../catalogue/catalogues.ts";
import type { Call } from "../dialogue/call.ts";
import type { Settings } from "../settings.ts";
import { describeDown, downServersNamedIn, retryNamed } from "./down-servers.ts";
import { runScript, type Script } from "./run-script.ts";

const parametersWith = (waitSeconds: { description?: string }) => ({
  type: "object",
  properties: { code: { type: "string" }, waitSeconds: { type: "number", ...waitSeconds } },
  required: ["code"],
});
const validate = createArgumentChecker(parametersWith({}));

const seconds = (ms: number): number => Math.ceil(ms / 1000);

/** What is listed of the tool. */
export function describeExecuteCode(settings: Settings): Omit<Tool, "execute"> {
  const { timeout, waitTimeout, maxWaitTimeout, readOnly = false } = settings;
  const limits = `A script has ${seconds(timeout)} s, and ${seconds(waitTimeout)} s more to wait for tools.`;
  return {
    name: "execute_code",
    description: `${prompts.script} Get the tools' declarations from search_tools. ${limits}`,
    parameters: parametersWith({ description: `A longer wait for slow tools, up to ${seconds(maxWaitTimeout)}.` }),
    validate,
    annotations: { readOnlyHint: readOnly },
  };
}

export function executeCode(settings: Settings, catalogueFor: CatalogueFor, call: Call): Tool["execute"] {
  const { maxResultCharacters: maxCharacters } = settings;
  const { auth, signal, progress } = call;
  return async (script: Script, { attach }: ToolContext = {}) => {
    progress.keepClientWaiting();
    await retryNamed(settings, script.code, signal);
    const { sandbox } = await catalogueFor(auth);
    const result = await runScript(script, sandbox, settings, call);
    // The client is being asked, and gets that question in place of a result.
    if (result.paused) return;

    const notes = adviceOn(result, script, settings).map((text) => ({ spelling: "gateway", block: textBlock(text) }));
    const noted = { ...result, notes: [...notes, ...(result.notes ?? [])] };
    const { summary, media } = await presentRun(sandbox, noted, { maxCharacters, auth });
    const content = [textBlock(stringifyJson(summary)), ...media];
    if (result.success) return content;
    // This throws. It also attaches the whole result, so that a failure keeps its images.
    const _meta = result.error?.code === "unknown" ? { [EFFECT_META_KEY]: "unknown" } : undefined;
    return unwrapMcpResult({ content, isError: true, ...(_meta && { _meta }) }, { attach });
  };
}

function adviceOn({ error }: RunResult, { code, waitSeconds = 0 }: Script, settings: Settings): string[] {
  if (!error) return [];
  const outages = downServersNamedIn(settings, code).map(describeDown);
  const ceiling = seconds(settings.maxWaitTimeout);
  if (error.code !== "timeout") return outages;
  const moreTime =
    waitSeconds < ceiling
      ? `If a tool was slow, pass waitSeconds, up to ${ceiling}.`
      : `A script can wait for at most ${ceiling} s.`;
  return [...outages, moreTime];
}

function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}
