import type { Diagnostic } from "@toolshape/schema-ast";
import { count, groupBy } from "@toolshape/schema-ast/internal";
import { isMinor } from "@toolshape/validator/internal";
import { type Paint, printable } from "../terminal/text.ts";
import { type CheckedTool, type Finding, findingOf, listFindings } from "./checked-tool.ts";
import { verdictOf } from "./verdict.ts";

interface TextOptions {
  targets: string[];
  verbose: boolean;
  paint: Paint;
}

/** Findings that differ only in their place, or their message. */
interface Kind {
  shown: Finding[];
  total: number;
  hasOneMessage: boolean;
}

const PLACES_SHOWN = 5;
/** Minor findings that are worth a line, though they change no verdict. */
const NOTES = ["implicit_strict", "possibly_empty_input"];

/** Findings for a person: errors first, repeats grouped, minor ones only counted. */
export function formatText(tools: CheckedTool[], listIssues: Diagnostic[], options: TextOptions): string {
  const errorsFirst = kindsIn(tools, options.verbose).sort((a, b) => rank(a) - rank(b));
  const issuesByTool = tools.map(({ issues }) => issues);
  const summary = options.targets.map((target) => summarize(target, issuesByTool, options.paint));
  if (!options.verbose && issuesByTool.some((issues) => issues.some(isMinor)))
    summary.push(options.paint("dim", "--verbose lists every finding."));
  const notes = options.verbose
    ? []
    : NOTES.flatMap((code) => formatNote(listFindings(tools, (each) => each.code === code)));
  const paragraphs = [
    ...errorsFirst.map((kind) => formatKind(kind, options)),
    ...notes,
    ...listIssues.map((issue) => formatListIssue(issue, options.paint)),
    summary.join("\n"),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** A long list has a million findings, so only those that are shown are kept. */
function kindsIn(tools: CheckedTool[], verbose: boolean): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const tool of tools) {
    for (const issue of tool.issues.filter((each) => verbose || !isMinor(each))) {
      const key = `${issue.severity} ${issue.target} ${issue.code} ${issue.hint}`;
      const kind = kinds.get(key) ?? { shown: [], total: 0, hasOneMessage: true };
      kinds.set(key, kind);
      if (++kind.total <= PLACES_SHOWN || verbose) kind.shown.push(findingOf(issue, tool));
      kind.hasOneMessage &&= issue.message === kind.shown[0]?.message;
    }
  }
  return [...kinds.values()];
}

function rank({ shown: [first] }: Kind): number {
  return first?.severity === "error" ? 0 : 1;
}

function formatKind({ shown, total, hasOneMessage }: Kind, { paint }: TextOptions): string {
  const { severity, target, code, message, hint } = shown[0] as Finding;
  const label = paint(severity === "error" ? "red" : "yellow", severity);
  const lines = [`${label} ${paint("bold", code)} (${target})${hasOneMessage ? ` ${printable(message)}` : ""}`];
  for (const finding of shown) {
    const ownMessage = hasOneMessage ? "" : `  ${printable(finding.message)}`;
    lines.push(`  ${printable(finding.tool)}  ${paint("dim", printable(finding.place))}${ownMessage}`);
  }
  if (shown.length < total) lines.push(paint("dim", `  … and ${total - shown.length} more`));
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

export function formatListIssue({ code, message, hint }: Diagnostic, paint: Paint): string {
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
