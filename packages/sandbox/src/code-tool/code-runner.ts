// The tool with which a model runs scripts, in no framework's form.

import type { Diagnostic, Tool, ToolAuth } from "@toolshape/schema-ast";
import { notify } from "@toolshape/schema-ast/internal";
import { openSandbox } from "../create-sandbox.ts";
import { type Media, mediaOf } from "../summary/media.ts";
import { presentRun } from "../summary/present-run.ts";
import { maxCharactersOf, type SummaryOptions } from "../summary/summarize-run.ts";
import type { Decisions, RunOptions, RunResult, SandboxOptions } from "../types.ts";
import { describeTools } from "./description.ts";

export interface CodeRunnerOptions<Input = { code: string }> extends SandboxOptions, SummaryOptions {
  /** Past this many tokens of declarations, 8,000 by default, the description holds an index instead. */
  maxDeclarationTokens?: number;
  /** Given each run's whole result, of which the model sees only a summary. */
  onRun?(run: RunResult & Input): void;
}

/** What a model is sent of a run. */
export interface ModelAnswer {
  /** The summary as JSON. */
  text: string;
  media: Media[];
  /** The text has integers that `JSON.parse` would round. */
  hasBigInts: boolean;
}

interface CodeRunner<Input> {
  description: string;
  /** How scripts spell each tool. */
  spellings: string[];
  /** Runs the input's script, or lets a paused one go on. */
  run(input: Input, options: RunOptions, resumed?: { id: string; decisions: Decisions }): Promise<RunResult>;
  present(result: RunResult, auth: ToolAuth | undefined): Promise<ModelAnswer>;
}

const DEFAULT_MAX_DECLARATION_TOKENS = 8000;

export function createCodeRunner<Input extends { code: string }>(
  tools: readonly Tool[],
  options: CodeRunnerOptions<Input>,
): CodeRunner<Input> {
  const { maxDeclarationTokens = DEFAULT_MAX_DECLARATION_TOKENS, maxCharacters, onRun, ...sandboxOptions } = options;
  const limit = maxCharactersOf({ maxCharacters });
  const report = (diagnostic: Diagnostic): void => void notify(options.onDiagnostic, diagnostic);
  const { sandbox, catalog } = openSandbox(tools, sandboxOptions);
  return {
    description: describeTools(catalog, maxDeclarationTokens, report),
    spellings: catalog.spellings,
    async run(input, runOptions, resumed) {
      const result = await (resumed
        ? sandbox.resume(resumed.id, resumed.decisions, runOptions)
        : sandbox.run(input.code, runOptions));
      notify(onRun, { ...input, ...result }, "onRun", report);
      return result;
    },
    async present(result, auth) {
      const { summary, media } = await presentRun(sandbox, result, { maxCharacters: limit, auth });
      return {
        text: JSON.stringify(summary),
        media: media.flatMap((block) => mediaOf(block) ?? []),
        hasBigInts: result.bigInts !== undefined,
      };
    },
  };
}
