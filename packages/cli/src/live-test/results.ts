// What a test found, in the form that `--ignore`, a baseline and the formats work on.
import { type Diagnostic, type JSONSchema, stringifyJson } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import type { CheckedTool } from "../findings/checked-tool.ts";
import { asShellWord, sourceWords } from "../shell-words.ts";
import type { SourceOptions } from "../source/source.ts";
import { printableJson } from "../terminal/text.ts";
import type { Failure, Refusal, ToolTest } from "./tool-test.ts";
import { FAULT_CODES } from "./verdict.ts";

/** Stands where a finding of `check` has its provider, so that both commands can share a baseline. */
export const TARGET = "server";
export const CODES: string[] = [...FAULT_CODES, "untested"];

export interface TestedTool extends CheckedTool {
  calls: number;
  successes: number;
  refusals: Refusal[];
  proposedOutputSchema?: JSONSchema;
}

type Options = SourceOptions & { timeout: number };

export function resultOf(test: ToolTest, index: number, options: Options): TestedTool {
  const { tool, successes, failures, obstacle } = test;
  const issueOf = (failure: Failure): Diagnostic & { arguments: unknown } => {
    const { code, place = "", message, args } = failure;
    const hint = reproduction(test, failure, options);
    return { severity: "error", code, target: TARGET, path: place, place, message, hint, arguments: args };
  };
  const untested: Diagnostic = {
    severity: "warning",
    code: "untested",
    target: TARGET,
    path: "",
    place: "",
    message: `No call succeeded. ${obstacle}`,
    hint: 'Put arguments that work under "examples" in its input schema.',
  };
  return {
    server: tool.namespace,
    name: tool.name,
    index,
    calls: test.caller.calls,
    successes,
    refusals: [...test.refusals.values()],
    issues: successes === 0 && failures.size === 0 ? [untested] : Array.from(failures.values(), issueOf),
    proposedOutputSchema: test.proposal.schemaFor(tool),
  };
}

function reproduction({ tool, caller }: ToolTest, { code, args }: Failure, options: Options): string {
  return [
    ...["toolshape", "call", qualifiedName(tool), printableJson(stringifyJson(args))],
    ...(caller.checkArguments(args).success ? [] : ["--unchecked"]),
    ...(code === "hang" ? ["--timeout", String(options.timeout)] : []),
    ...sourceWords(options),
  ]
    .map(asShellWord)
    .join(" ");
}
