import type { Diagnostic } from "@toolshape/schema-ast";

/** One tool, and what was found in it. */
export interface CheckedTool {
  /** Set only where there are several servers to tell apart. */
  server?: string;
  /** Empty if it has none. */
  name: string;
  /** Its position in its file, or else in its server's list. */
  index: number;
  issues: Diagnostic[];
}

export interface Finding extends Diagnostic {
  /** The tool as a person knows it. */
  tool: string;
  /** The same without its server. */
  name: string;
  index: number;
  /** The path from the tool on: `inputSchema/properties/id`. */
  place: string;
}

export function toolLabel({ server, name, index }: Omit<CheckedTool, "issues">): string {
  return `${server ? `${server}.` : ""}${name || `tools[${index}]`}`;
}

export function hasError({ issues }: Pick<CheckedTool, "issues">): boolean {
  return issues.some(({ severity }) => severity === "error");
}

/** A long list has a million findings, so only those that are wanted are made. */
export function listFindings(tools: CheckedTool[], isWanted: (issue: Diagnostic) => boolean): Finding[] {
  return tools.flatMap((tool) => tool.issues.filter(isWanted).map((issue) => findingOf(issue, tool)));
}

/** The same tools without some of their findings. */
export function withoutFindings<Tool extends CheckedTool>(
  tools: Tool[],
  isLeftOut: (finding: Finding) => boolean,
): Tool[] {
  return tools.map((tool) => ({ ...tool, issues: tool.issues.filter((issue) => !isLeftOut(findingOf(issue, tool))) }));
}

export function findingOf(issue: Diagnostic, tool: CheckedTool): Finding {
  return { tool: toolLabel(tool), name: tool.name, index: tool.index, place: "", ...issue };
}
