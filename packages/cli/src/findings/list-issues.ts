// What fails a check although no single tool is at fault.

import { RENDER_TARGETS, renderToolsList } from "@toolshape/openai-renderer";
import { type Diagnostic, stringifyJson } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import { isMinor } from "@toolshape/validator/internal";
import { type CheckedTool, listFindings } from "./checked-tool.ts";
import type { ServerList } from "./server-lists.ts";

const failure = (code: string, message: string, hint: string): Diagnostic => ({
  severity: "error",
  code,
  path: "tools",
  message,
  hint,
});

export function checkWarnings(tools: CheckedTool[], max?: number): Diagnostic[] {
  if (max === undefined) return [];
  const { length } = listFindings(tools, (issue) => issue.severity === "warning" && !isMinor(issue));
  if (length <= max) return [];
  const message = `The list has ${count(length, "warning")}, and --max-warnings allows ${max}.`;
  return [failure("too_many_warnings", message, "Mend some, or accept them with --ignore or a baseline.")];
}

export async function checkTokens(lists: ServerList[], targets: string[], max?: number): Promise<Diagnostic[]> {
  if (max === undefined) return [];
  const { countTokens } = await import("../tokens.ts");
  return targets.flatMap((target) => {
    const tokens = lists.reduce((sum, list) => sum + countTokens(textFor(target, list)), 0);
    if (tokens <= max) return [];
    const message = `The list costs ${count(tokens, "token")} for ${target}, and --max-tokens allows ${max}.`;
    return { ...failure("too_many_tokens", message, "toolshape report shows what each tool costs."), target };
  });
}

/** What the model reads where that is known, and else the JSON that its provider is sent. */
function textFor(targetName: string, { tools, prefix }: ServerList): string {
  const target = RENDER_TARGETS.find((each) => each === targetName);
  if (target) return renderToolsList({ tools }, prefix ?? "mcp__x__", { target });
  return stringifyJson(
    tools.map((tool) => ({
      name: `${prefix ?? ""}${tool?.name}`,
      description: tool?.description,
      parameters: tool?.inputSchema,
    })),
  );
}
