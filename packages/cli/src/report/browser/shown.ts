// Which version of a tool the state asks for, and which findings go with it.
import type { Definition, Report, ReportedTool } from "../model.ts";
import { type Finding, findingsOf } from "./findings.ts";
import { chosenTargets } from "./listing.ts";
import { adapted, fixed, type Rewrite } from "./rewrites.ts";
import type { State } from "./state.ts";

export interface Shown {
  /** Absent for the adapted form while several targets count, since each has its own. */
  definition?: Definition;
  /** Absent for the original. */
  changes?: Rewrite["changes"];
  /** Those of the chosen targets, minor ones included. */
  findings: Finding[];
}

export function shownOf(report: Report, tool: ReportedTool, { view, target }: Pick<State, "view" | "target">): Shown {
  const targets = chosenTargets(report, target);
  // What is left of a tool that is too large for the page would be rewritten into something untrue.
  if (view === "original" || tool.omitted.length > 0) {
    return { definition: tool.definition, findings: findingsOf(report, tool, targets) };
  }
  if (view === "fixed") return fixed(report, tool, targets);
  const [only, other] = targets;
  return only && !other ? adapted(report, tool, only) : { findings: [] };
}

export function withoutMinor(findings: Finding[]): Finding[] {
  return findings.filter(({ level }) => level !== "minor");
}

export function findingsToNote({ findings }: Shown, { showsMinor }: State): Finding[] {
  return showsMinor ? findings : withoutMinor(findings);
}
