import type { FindingKind, Report, ReportedTool } from "../model.ts";

export interface Finding extends FindingKind {
  place: string;
}

/** What these targets find in the tool as it is listed. */
export function findingsOf({ kinds }: Report, tool: ReportedTool, targets: string[]): Finding[] {
  return tool.findings
    .map(([place, kind]) => ({ place, ...(kinds[kind] as FindingKind) }))
    .filter(({ target }) => targets.includes(target));
}
