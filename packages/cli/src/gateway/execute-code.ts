import { type RunResult, type Sandbox, summarizeRun } from "@toolshape/sandbox";
import { type ContentBlock, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import { countByTool } from "../tool-calls.ts";
import type { Confirm } from "./confirm.ts";
import { extractMedia } from "./media.ts";
import { mergeProgress } from "./progress.ts";

const description = `Run TypeScript that calls the tools declared by search_tools, as async functions. \
Use top-level await, and Promise.all for independent calls. A failed call throws. \
Only what you return or console.log comes back, so filter and total in the script; images that you return are shown. \
There are no imports, network or files, and nothing is kept between runs.`;

const parameters = { type: "object", properties: { code: { type: "string" } }, required: ["code"] };
const validate = createArgumentChecker(parameters);

export function executeCodeTool(
  sandbox: () => Sandbox,
  { readOnly, confirm }: { readOnly: boolean; confirm: Confirm },
): Tool {
  return {
    name: "execute_code",
    description,
    parameters,
    annotations: { readOnlyHint: readOnly },
    validate,
    async execute({ code }: { code: string }, { signal, progress }: ToolContext = {}): Promise<ContentBlock[]> {
      const start = performance.now();
      const onProgress = progress && mergeProgress(progress);
      const result = await sandbox().run(code, { signal, onProgress, onApproval: confirm });
      logRun(result, performance.now() - start);

      const { rest, media } = extractMedia(result.output);
      const text = JSON.stringify(summarizeRun({ ...result, output: rest }));
      if (!result.success) throw new ToolError(text);
      return [{ type: "text", text }, ...media];
    },
  };
}

/** One line for the operator. Code, arguments, results and error messages may all hold secrets, so none is in it. */
function logRun({ error, toolCalls }: RunResult, durationMs: number): void {
  const line = {
    time: new Date().toISOString(),
    outcome: error?.code ?? "success",
    durationMs: Math.round(durationMs),
    calls: toolCalls.length,
    tools: Object.fromEntries(countByTool(toolCalls)),
  };
  process.stderr.write(`${JSON.stringify(line)}\n`);
}
