import { isMinor } from "@toolshape/validator";
import type { ToolFile } from "../source/tool-file.ts";
import { type CheckedGroup, listFindings } from "./checked-group.ts";

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** Findings as GitHub Actions' workflow commands, each at its line where the tools came from a file. */
export async function formatGithub(
  groups: CheckedGroup[],
  { verbose, file }: { verbose: boolean; file?: ToolFile },
): Promise<string> {
  const lineOf = file && file.name !== "stdin" ? (await import("./line-finder.ts")).createLineFinder(file) : undefined;
  return listFindings(groups)
    .filter((finding) => verbose || !isMinor(finding))
    .map(({ severity, code, target, tool, index, place, message, hint }) => {
      const where = lineOf ? { file: file?.name, line: lineOf(index, place) } : {};
      const properties = Object.entries({ ...where, title: `${code} (${target})` })
        .map(([name, value]) => `${name}=${escapeProperty(String(value))}`)
        .join(",");
      return `::${severity} ${properties}::${escapeData(`${tool}${place && `, ${place}`}: ${message} ${hint ?? ""}`.trim())}\n`;
    })
    .join("");
}
