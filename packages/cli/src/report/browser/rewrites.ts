// What `check --fix` and `adapt` make of a tool. The page runs their own code, since doing that beforehand for every
// tool and target would take most of the command's time.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import type { Change, Target, ValidateOptions } from "@toolshape/validator";
import { adaptList, fixToolsList, validateToolsList } from "@toolshape/validator/internal";
import { kindOf } from "../finding-kinds.ts";
import type { Definition, Report, ReportedTool } from "../model.ts";
import { type Finding, findingsOf } from "./findings.ts";

export interface Rewrite {
  definition: Definition;
  changes: Pick<Change, "place" | "message">[];
  /** What the targets still find. */
  findings: Finding[];
}

const asTool = (definition: Definition): ToolDefinition => definition as unknown as ToolDefinition;
const adaptedLists = new Map<Target, Rewrite[]>();

export function fixed(report: Report, tool: ReportedTool, targets: Target[]): Rewrite {
  const original = [asTool(tool.definition)];
  const options = { targets, prefix: tool.prefix };
  const { tools, changes } = fixToolsList({ tools: original }, { targets });
  // No fix mends what is due to the other tools, such as a repeated name.
  const keyOf = ({ target, code, place }: Finding): string => `${target} ${code} ${place}`;
  const ownKeys = new Set(check(original, options).flat().map(keyOf));
  const dueToOthers = findingsOf(report, tool, targets).filter((finding) => !ownKeys.has(keyOf(finding)));
  return { definition: { ...tools[0] }, changes, findings: [...dueToOthers, ...check(tools, options).flat()] };
}

/** The list is adapted whole, since a tool's name and its share of a request depend on the others. */
export function adapted(report: Report, tool: ReportedTool, target: Target): Rewrite {
  const list = adaptedLists.get(target) ?? adaptAll(report, target);
  adaptedLists.set(target, list);
  return list[report.tools.indexOf(tool)] as Rewrite;
}

function adaptAll({ tools: reported, prefix }: Report, target: Target): Rewrite[] {
  const originals = reported.map(({ definition, namespace }) =>
    asTool({ ...definition, ...(namespace && { namespace }) }),
  );
  const { tools, changes } = adaptList({ tools: originals }, { target, prefix });
  // A request's limits change no tool, and the check finds them anyway.
  const rewrites = changes.filter(({ code }) => code !== "request_too_large" && code !== "not_adapted");
  const byTool = groupBy(rewrites, ({ toolIndex }) => toolIndex);
  return check(tools, { targets: [target], prefix }).map((findings, index) => ({
    definition: { ...tools[index] },
    changes: byTool.get(index) ?? [],
    findings,
  }));
}

function check(tools: ToolDefinition[], options: ValidateOptions): Finding[][] {
  return validateToolsList({ tools }, options).tools.map(({ issues }) =>
    issues.map((issue) => ({ place: issue.place ?? "", ...kindOf(issue) })),
  );
}
