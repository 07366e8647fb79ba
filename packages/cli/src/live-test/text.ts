import { type Diagnostic, stringifyJson } from "@toolshape/schema-ast";
import { count, groupBy } from "@toolshape/schema-ast/internal";
import { hasError, listFindings, toolLabel } from "../findings/checked-tool.ts";
import { formatListIssue } from "../findings/text.ts";
import { type Paint, printable } from "../terminal/text.ts";
import type { TestedTool } from "./results.ts";
import type { LeftOut } from "./schedule.ts";
import { shorten, wordingOf } from "./verdict.ts";

const BRIEF_LENGTH = 160;

export interface TestReport {
  valid: boolean;
  seed: number;
  tools: TestedTool[];
  leftOut: LeftOut[];
  issues: Diagnostic[];
}

export function statusOf(tool: TestedTool): "failed" | "untested" | "passed" {
  if (hasError(tool)) return "failed";
  return tool.successes === 0 ? "untested" : "passed";
}

/** What matters most comes last, where a terminal leaves it in sight. */
export function formatTestReport({ seed, tools, leftOut, issues }: TestReport, paint: Paint): string {
  const proposing = tools.filter((tool) => tool.proposedOutputSchema);
  const proposals = Array.from(
    groupBy(proposing, (tool) => stringifyJson(tool.proposedOutputSchema)),
    ([schema, same]) =>
      printable(`note ${same.map(toolLabel).join(", ")}: no output schema. From the results seen:\n  ${schema}`),
  );
  const omissions = Array.from(
    groupBy(leftOut, ({ reason }) => reason),
    ([reason, same]) => printable(`left out (${reason}): ${same.map(({ tool }) => tool).join(", ")}`),
  );
  if (omissions.length > 0)
    omissions.push(`  ${paint("green", "→")} --writes PATTERN calls such tools too. Use it on data that you can lose.`);
  const findings = (["warning", "error"] as const).flatMap((severity) =>
    listFindings(tools, (issue) => issue.severity === severity).map(({ code, tool, message, hint = "" }) => {
      const label = paint(severity === "error" ? "red" : "yellow", severity);
      return `${label} ${paint("bold", code)} ${printable(tool)}\n  ${printable(message)}\n  ${paint("green", "→")} ${printable(hint)}`;
    }),
  );

  const byStatus = groupBy(tools, statusOf);
  const colours = { failed: "red", untested: "yellow", passed: "green" } as const;
  const totals = [...byStatus].sort().map(([status, same]) => paint(colours[status], `${same.length} ${status}`));
  if (leftOut.length > 0) totals.push(`${leftOut.length} left out`);
  const calls = tools.reduce((sum, tool) => sum + tool.calls, 0);
  const summary = `${[count(tools.length + leftOut.length, "tool"), ...totals].join(", ")}; ${count(calls, "call")} with seed ${seed}`;
  const ofList = issues.map((issue) => formatListIssue(issue, paint));
  return `${[...proposals, formatRefusals(tools), omissions.join("\n"), ...findings, ...ofList, summary].filter(Boolean).join("\n\n")}\n`;
}

function formatRefusals(tools: TestedTool[]): string {
  const all = tools.flatMap((tool) => tool.refusals.map((refusal) => ({ tool: toolLabel(tool), ...refusal })));
  const brief = (text: string): string => shorten(text.replace(/a{9,}(?: … a+)?/g, "aaa…"), BRIEF_LENGTH);
  const lines = [...groupBy(all, (refusal) => wordingOf(refusal.message, refusal.arguments)).values()].map((same) => {
    const { tool, message, arguments: args } = same[0] as (typeof all)[number];
    const others = same.length > 1 ? `, and ${count(same.length - 1, "other tool")}` : "";
    return `\n  ${brief(message)}\n    from ${tool} ${brief(stringifyJson(args))}${others}`;
  });
  return lines.length > 0 ? printable(`note Valid calls were refused. Check that none is a bug:${lines.join("")}`) : "";
}
