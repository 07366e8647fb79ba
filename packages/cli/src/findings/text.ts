import type { Diagnostic } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { isMinor } from "@toolshape/validator/internal";
import { count } from "../count.ts";
import { type Paint, printable } from "../terminal/text.ts";
import { type CheckedTool, type Finding, listFindings } from "./checked-tool.ts";
import { verdictOf } from "./verdict.ts";

interface TextOptions {
  targets: string[];
  verbose: boolean;
  paint: Paint;
}

const PLACES_SHOWN = 5;
/** Minor findings that are worth a line, though they change no verdict. */
const NOTES = ["implicit_strict", "possibly_empty_input"];

/** Findings for a person: errors first, repeats grouped, minor ones only counted. */
export function formatText(tools: CheckedTool[], listIssues: Diagnostic[], options: TextOptions): string {
  const shown = listFindings(tools, (issue) => options.verbose || !isMinor(issue));
  const kinds = groupBy(shown, ({ severity, target, code, hint }) => JSON.stringify([severity, target, code, hint]));
  const errorsFirst = [...kinds.values()].sort((a, b) => rank(a) - rank(b));
  const issuesByTool = tools.map(({ issues }) => issues);
  const summary = options.targets.map((target) => summarize(target, issuesByTool, options.paint));
  if (!options.verbose && issuesByTool.some((issues) => issues.some(isMinor)))
    summary.push(options.paint("dim", "--verbose lists every finding."));
  const notes = options.verbose
    ? []
    : NOTES.flatMap((code) => formatNote(listFindings(tools, (each) => each.code === code)));
  const paragraphs = [
    ...errorsFirst.map((repeats) => formatKind(repeats, options)),
    ...notes,
    ...listIssues.map((issue) => formatListIssue(issue, options.paint)),
    summary.join("\n"),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

function rank([first]: Finding[]): number {
  return first?.severity === "error" ? 0 : 1;
}

function formatKind(repeats: Finding[], { verbose, paint }: TextOptions): string {
  const { severity, target, code, message, hint } = repeats[0] as Finding;
  const shown = verbose ? repeats : repeats.slice(0, PLACES_SHOWN);
  const hasOneMessage = repeats.every((finding) => finding.message === message);
  const label = paint(severity === "error" ? "red" : "yellow", severity);
  const lines = [`${label} ${paint("bold", code)} (${target})${hasOneMessage ? ` ${printable(message)}` : ""}`];
  for (const finding of shown) {
    const ownMessage = hasOneMessage ? "" : `  ${printable(finding.message)}`;
    lines.push(`  ${printable(finding.tool)}  ${paint("dim", printable(finding.place))}${ownMessage}`);
  }
  if (shown.length < repeats.length) lines.push(paint("dim", `  … and ${repeats.length - shown.length} more`));
  if (hint) lines.push(`  ${paint("green", "→")} ${printable(hint)}`);
  return lines.join("\n");
}

function formatNote(repeats: Finding[]): string[] {
  const [first] = repeats;
  if (!first) return [];
  const tools = [...new Set(repeats.map(({ tool }) => tool))];
  const more = tools.length > PLACES_SHOWN ? ` and ${tools.length - PLACES_SHOWN} more` : "";
  return [
    printable(
      `note ${first.code} ${first.message}\n  ${tools.slice(0, PLACES_SHOWN).join(", ")}${more}\n  → ${first.hint}`,
    ),
  ];
}

function formatListIssue({ code, message, hint }: Diagnostic, paint: Paint): string {
  return `${paint("red", "error")} ${paint("bold", code)} ${printable(message)}\n  ${paint("green", "→")} ${hint}`;
}

function summarize(target: string, issuesByTool: Diagnostic[][], paint: Paint): string {
  const { refused, degraded, fine } = Object.fromEntries(groupBy(issuesByTool, (issues) => verdictOf(issues, target)));
  const verdicts = [
    count(issuesByTool.length, "tool"),
    refused && paint("red", `${refused.length} refused`),
    degraded && paint("yellow", `${degraded.length} degraded`),
    fine && paint("green", `${fine.length} fine`),
  ];
  const minor = issuesByTool.flatMap((issues) =>
    issues.filter((issue) => issue.target === target && isMinor(issue)),
  ).length;
  const minorNote = minor > 0 ? `; ${count(minor, "minor finding")}` : "";
  return `${paint("bold", target)}: ${verdicts.filter(Boolean).join(", ")}${minorNote}`;
}
