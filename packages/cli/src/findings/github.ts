// GitHub Actions' workflow commands.
import type { Diagnostic } from "@toolshape/schema-ast";
import { isMinor } from "@toolshape/validator/internal";
import type { Source } from "../source/source.ts";
import { printable } from "../terminal/text.ts";
import { type CheckedTool, listFindings } from "./checked-tool.ts";

export interface Annotation extends Pick<Diagnostic, "code" | "target" | "message" | "hint" | "place"> {
  severity: Diagnostic["severity"] | "notice";
  tool?: string;
  /** The tool's position in the file, if it is there. */
  index?: number;
}

const escapeData = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

export function formatGithub(
  tools: CheckedTool[],
  listIssues: Annotation[],
  { verbose, file }: { verbose: boolean; file?: Source["file"] },
): Promise<string> {
  return formatAnnotations([...listFindings(tools, (issue) => verbose || !isMinor(issue)), ...listIssues], file);
}

/** Each stands at its line, where the tools came from a file. */
export async function formatAnnotations(annotations: Annotation[], file: Source["file"]): Promise<string> {
  const lineOf = file && file.name !== "stdin" ? (await import("./line-finder.ts")).createLineFinder(file) : undefined;
  const commands = annotations.map(({ severity, code, target, message, hint = "", tool, index, place = "" }) => {
    const where = lineOf && index !== undefined ? { file: file?.name, line: lineOf(index, place) } : {};
    const properties = Object.entries({ ...where, title: target ? `${code} (${target})` : code })
      .map(([name, value]) => `${name}=${escapeProperty(String(value))}`)
      .join(",");
    const subject = tool === undefined ? "" : `${tool}${place && `, ${place}`}: `;
    return `::${severity} ${properties}::${escapeData(`${subject}${message} ${hint}`.trim())}\n`;
  });
  return commands.join("");
}
