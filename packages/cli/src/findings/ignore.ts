import { printWarning } from "../terminal/messages.ts";
import { type CheckedTool, withoutFindings } from "./checked-tool.ts";

/** @throws if an `--ignore CODE[:TOOL]` names no code of this command. */
export async function assertKnownCodes(patterns: string[], codes: string[]): Promise<void> {
  for (const [code = ""] of patterns.map((pattern) => pattern.split(":"))) {
    if (codes.includes(code)) continue;
    const { closest } = await import("fastest-levenshtein");
    throw new Error(`--ignore: no finding has the code "${code}". Did you mean ${closest(code, codes)}?`);
  }
}

/** A pattern that matches nothing may misspell its tool or be left over, and gets a warning. */
export function withoutIgnored<Tool extends CheckedTool>(tools: Tool[], patterns: string[]): Tool[] {
  if (patterns.length === 0) return tools;
  const idle = new Set(patterns);
  const remaining = withoutFindings(tools, ({ code, tool, name }) => {
    const matching = [code, `${code}:${tool}`, `${code}:${name}`].filter((each) => patterns.includes(each));
    for (const pattern of matching) idle.delete(pattern);
    return matching.length > 0;
  });
  for (const pattern of idle) printWarning(`--ignore ${pattern} matches no finding.`);
  return remaining;
}
