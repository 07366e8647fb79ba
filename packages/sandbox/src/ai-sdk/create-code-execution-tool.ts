import type { Diagnostic, Tool, ToolAuth } from "@toolshape/schema-ast";
import { parseJson, toJsonValue } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { openSandbox } from "../create-sandbox.ts";
import { notify } from "../run/notify.ts";
import { presentRun } from "../summary/present-run.ts";
import { maxCharactersOf, type RunSummary, type SummaryOptions } from "../summary/summarize-run.ts";
import type { RunResult, SandboxOptions } from "../types.ts";
import { createApprovals } from "./approvals.ts";
import { describeTools } from "./description.ts";
import { type CodeInput, type CodeInputSchema, codeInputSchema } from "./input-schema.ts";
import { keyOfCall, modelCall } from "./model-call.ts";
import { toMediaPart } from "./results.ts";
import type { AiCallOptions, AiModelOutput, AiToolSet, ToolApproval } from "./sdk-types.ts";
import { withToolApproval } from "./tool-approval.ts";
import { fromToolSet } from "./tool-set.ts";

export interface CodeExecutionToolOptions extends SandboxOptions, SummaryOptions {
  /** Past this many tokens of declarations, 8,000 by default, the description holds an index instead. */
  maxDeclarationTokens?: number;
  /** The `toolApproval` of ai 7, for the tools that scripts call. */
  toolApproval?: ToolApproval;
  /** Gives scripts what a tool set's `execute` returns, with whatever its `toModelOutput` would hide. */
  rawResults?: boolean;
  /** The user for whom scripts run. What is stored is theirs alone. */
  auth?: ToolAuth;
  /** Given each run's whole result, of which the model sees only a summary. */
  onRun?(run: RunResult & CodeInput): void;
}

/** The summary, and the media that it refers to as parts of the AI SDK's. */
type CodeOutput = RunSummary & {
  media?: object[];
  /** What the model reads, if the output has BigInts. Saved messages are plain JSON, so in `output` they are strings. */
  text?: string;
};

/** A tool for `generateText` and `streamText` of ai 6 and 7. */
export interface CodeExecutionTool {
  description: string;
  inputSchema: CodeInputSchema;
  needsApproval?(input: CodeInput, options?: AiCallOptions): Promise<boolean>;
  execute(input: CodeInput, options?: AiCallOptions): Promise<CodeOutput>;
  toModelOutput(options: { output: CodeOutput }): AiModelOutput;
}

const DEFAULT_MAX_DECLARATION_TOKENS = 8000;

/** One AI SDK tool with which a model runs scripts against all of these. */
export function createCodeExecutionTool(
  given: readonly Tool[] | AiToolSet,
  options: CodeExecutionToolOptions = {},
): CodeExecutionTool {
  if (typeof given !== "object" || given === null || given instanceof Promise) {
    throw new TypeError(
      "createCodeExecutionTool takes an array of tools or an AI SDK tool set, and no promise of one.",
    );
  }
  const {
    maxDeclarationTokens = DEFAULT_MAX_DECLARATION_TOKENS,
    maxCharacters: givenMaxCharacters,
    toolApproval,
    rawResults = false,
    auth,
    onRun,
    ...sandboxOptions
  } = options;
  const maxCharacters = maxCharactersOf({ maxCharacters: givenMaxCharacters });
  const report = (diagnostic: Diagnostic): void => notify(options.onDiagnostic, diagnostic);
  const ungated = isList(given) ? given : fromToolSet(given, rawResults, report);
  const toolSet = isList(given) ? undefined : given;
  const tools = toolApproval ? withToolApproval(ungated, toolApproval, toolSet, report) : ungated;
  const { sandbox, catalog } = openSandbox(tools, sandboxOptions);
  const approvals = options.pause ? createApprovals(options.store ?? memoryStore(), auth) : undefined;
  const description = describeTools(catalog, maxDeclarationTokens, report);

  async function start(input: CodeInput, call: AiCallOptions): Promise<RunResult> {
    const runOptions = { auth, signal: call.abortSignal, appContext: call.context ?? call.experimental_context };
    if (!approvals || input.resume === undefined) {
      return sandbox.run(input.code, { ...runOptions, retryKey: keyOfCall(call, [description, input.code]) });
    }
    return sandbox.resume(input.resume, await approvals.decisionsOf(input, call), runOptions);
  }

  return {
    description,
    inputSchema: codeInputSchema(approvals?.find),
    ...(approvals && { needsApproval: approvals.isNeeded }),
    async execute(input, call = {}) {
      const result = await modelCall.run(call, start, input, call);
      notify(onRun, { ...input, ...result }, "onRun", report);
      const shown = (await approvals?.offer(result, input.code)) ?? result;
      const { summary, media } = await presentRun(sandbox, shown, { maxCharacters, auth });
      const text = result.bigInts && JSON.stringify(summary);
      const output = text ? { ...(toJsonValue(parseJson(text)) as object as RunSummary), text } : summary;
      return media.length === 0 ? output : { ...output, media: media.map((block) => toMediaPart(block, call)) };
    },
    toModelOutput({ output: { media = [], text, ...summary } }) {
      if (media.length === 0 && !text) return { type: "json", value: summary };
      return { type: "content", value: [{ type: "text", text: text ?? JSON.stringify(summary) }, ...media] };
    },
  };
}

function isList(tools: readonly Tool[] | AiToolSet): tools is readonly Tool[] {
  return Array.isArray(tools);
}
