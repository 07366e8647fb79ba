import { textBlock } from "@toolshape/mcp/internal";
import { presentRun, prompts, type RunResult } from "@toolshape/sandbox";
import { stringifyJson } from "@toolshape/schema-ast";
import { EFFECT_META_KEY } from "@toolshape/schema-ast/internal";
import type { CatalogueFor } from "../catalogue/catalogues.ts";
import type { Settings } from "../settings.ts";
import { describeDown, downServersNamedIn, retryNamed } from "./down-servers.ts";
import type { OwnTool } from "./own-tools.ts";
import { runScript, type Script } from "./run-script.ts";

const seconds = (ms: number): number => Math.ceil(ms / 1000);

export function executeCode(settings: Settings, catalogueFor: CatalogueFor): OwnTool<Script> {
  const { timeout, waitTimeout, maxWaitTimeout, maxResultCharacters: maxCharacters, readOnly = false } = settings;
  const limits = `A script has ${seconds(timeout)} s, and ${seconds(waitTimeout)} s more to wait for tools.`;
  const waitSeconds = {
    type: "number",
    description: `A longer wait for slow tools, up to ${seconds(maxWaitTimeout)}.`,
  };
  return {
    name: "execute_code",
    description: `${prompts.script} Get the tools' declarations from search_tools. ${limits}`,
    parameters: { type: "object", properties: { code: { type: "string" }, waitSeconds }, required: ["code"] },
    annotations: { readOnlyHint: readOnly },
    async serve(script, call) {
      const { auth } = call;
      call.keepClientWaiting();
      await retryNamed(settings, script.code, call.signal);
      const { sandbox } = await catalogueFor(auth);
      const result = await runScript(script, sandbox, settings, call);
      // The client is being asked, and gets that question in place of a result.
      if (result.paused) return { content: [] };

      const remarks = [...call.notes, ...adviceOn(result, script, settings)];
      const notes = [
        ...remarks.map((text) => ({ spelling: "gateway", block: textBlock(text) })),
        ...(result.notes ?? []),
      ];
      const { summary, media } = await presentRun(sandbox, { ...result, notes }, { maxCharacters, auth });
      return {
        content: [textBlock(stringifyJson(summary)), ...media],
        ...(!result.success && { isError: true }),
        ...(result.error?.code === "unknown" && { _meta: { [EFFECT_META_KEY]: "unknown" } }),
      };
    },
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
