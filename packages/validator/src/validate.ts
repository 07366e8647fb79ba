import type { Diagnostic } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { createFinder } from "./findings.ts";
import { chooseTargets, type Target } from "./targets.ts";
import { definitionOf, readTool, type ToolsList, toolsOf } from "./tool-list.ts";

export interface ValidateOptions {
  /** `["chatgpt"]` by default. */
  targets?: readonly Target[];
  /** What the client puts before each name. For `chatgpt` and `codex` it reads like `mcp__my_connector__`. */
  prefix?: string;
}

export interface ToolValidation {
  /** Empty if the entry has none. */
  name: string;
  /** No target refuses or drops the tool. */
  valid: boolean;
  issues: Diagnostic[];
}

export interface ValidationResult {
  valid: boolean;
  /** One for each entry of the list, in its order. */
  tools: ToolValidation[];
  /** What is wrong although no single tool is at fault. It is absent if nothing is. */
  issues?: Diagnostic[];
}

const EMPTY_LIST: Diagnostic = {
  severity: "error",
  code: "empty_list",
  path: "tools",
  message: "The list has no tools.",
  hint: "Register the tools before the server connects.",
};

/**
 * Finds what each target refuses (errors) or degrades (warnings). No tool makes it throw.
 * @throws TypeError if the list is not `{ tools: [...] }`, or an option is wrong.
 */
export function validateToolsList(list: ToolsList, options: ValidateOptions = {}): ValidationResult {
  assertKnownOptions("validateToolsList", options, { targets: true, prefix: true });
  const tools = [...validateEachTool(list, options)];
  if (tools.length === 0) return { valid: false, tools, issues: [{ ...EMPTY_LIST }] };
  return { valid: tools.every(({ valid }) => valid), tools };
}

/** The same a tool at a time, for whoever shows progress. */
export function* validateEachTool(
  list: ToolsList,
  { targets, prefix }: ValidateOptions = {},
): Generator<ToolValidation> {
  const definitions = toolsOf(list).map(definitionOf);
  const find = createFinder(chooseTargets(targets), definitions, prefix);
  // A long list has a million findings in a few hundred wordings, so each wording is kept once.
  const wordings = new Map<string, string>();
  const shared = (text: string): string => wordings.get(text) ?? (wordings.set(text, text) && text);
  for (const [index, definition] of definitions.entries()) {
    const issues = find(readTool(definition, prefix), index);
    for (const issue of issues) {
      issue.message = shared(issue.message);
      issue.hint &&= shared(issue.hint);
    }
    const valid = issues.every(({ severity }) => severity !== "error");
    yield { name: typeof definition.name === "string" ? definition.name : "", valid, issues };
  }
}
