import type { Target } from "@toolshape/validator";
import type { Report, ReportedTool, Verdict } from "../model.ts";
import type { State } from "./state.ts";

const WEIGHT: Record<Verdict, number> = { fine: 0, degraded: 1, refused: 100 };

/** The state that decides which tools are listed, and in which order. */
export const LISTING_KEYS: (keyof State)[] = ["query", "severity", "order", "form", "target"];

export function chosenTargets(report: Report, target: Target | undefined): Target[] {
  return target === undefined ? report.defaultTargets : [target];
}

function verdictsFor(report: Report, tool: ReportedTool, target: Target | undefined): Verdict[] {
  return chosenTargets(report, target).map((name) => tool.verdicts[report.targets.indexOf(name)] as Verdict);
}

/** The tools that pass the filters, in the chosen order. */
export function listTools(report: Report, { query, severity, order, form, target }: State): ReportedTool[] {
  const words = query.toLowerCase().split(/\s+/);
  const listed = report.tools.filter(
    (tool) =>
      words.every((word) => tool.name.toLowerCase().includes(word)) &&
      verdictsFor(report, tool, target).some((verdict) => WEIGHT[verdict] >= WEIGHT[severity]),
  );
  if (order === "listed") return listed;
  const weigh = (tool: ReportedTool): number =>
    order === "tokens"
      ? tool.tokens[form]
      : verdictsFor(report, tool, target).reduce((sum, verdict) => sum + WEIGHT[verdict], 0);
  return listed.sort((a, b) => weigh(b) - weigh(a));
}
