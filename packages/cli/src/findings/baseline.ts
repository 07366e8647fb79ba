// A baseline lists the findings that a project has accepted, so that only new ones fail its check.

import { existsSync } from "node:fs";
import { count, groupBy, isObject } from "@toolshape/schema-ast/internal";
import { parseData, readText } from "@toolshape/sources/internal/files";
import { isMinor } from "@toolshape/validator/internal";
import { printNote } from "../terminal/messages.ts";
import { replaceFile, writing } from "../write-file.ts";
import { type CheckedTool, listFindings, withoutFindings } from "./checked-tool.ts";

const VERSION = 1;
/** What identifies a finding. Its wording and its tool's position are left out, since those change harmlessly. */
const FIELDS = ["tool", "target", "severity", "code", "place"] as const;

export type BaselineEntry = Record<(typeof FIELDS)[number], string>;
/** Whether this command would have found the entry's finding, if it still occurs. */
type WasChecked = (entry: BaselineEntry) => boolean;

/** A file that is to be updated need not exist yet. One that is no baseline, or a newer one, is never replaced. */
export async function readBaseline(path: string, { isUpdate }: { isUpdate: boolean }): Promise<BaselineEntry[]> {
  if (!existsSync(path)) {
    if (isUpdate) return [];
    throw new Error(`There is no baseline ${path}. Add --update-baseline to create it.`);
  }
  const file = await readText(path);
  if (isUpdate && file.text.trim() === "") return [];
  const data = await parseData(file);
  const { version, findings } = isObject(data) ? data : {};
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`${path} has format version ${version}, and this toolshape reads ${VERSION}. Upgrade toolshape.`);
  }
  if (version !== VERSION || !Array.isArray(findings)) {
    throw new Error(`${path} is not a baseline. Expected { "version": ${VERSION}, "findings": […] }.`);
  }
  const broken = findings.findIndex((entry) => !FIELDS.every((field) => typeof entry?.[field] === "string"));
  if (broken !== -1) throw new Error(`${path}: findings[${broken}] needs the strings ${FIELDS.join(", ")}.`);
  return findings;
}

/** Replaces the entries that were checked, and keeps the others. */
export function updateBaseline(
  path: string,
  earlier: BaselineEntry[],
  tools: CheckedTool[],
  wasChecked: WasChecked,
): BaselineEntry[] {
  const found = listFindings(tools, (issue) => !isMinor(issue));
  const entries = [...earlier.filter((entry) => !wasChecked(entry)), ...(found as BaselineEntry[])];
  // Sorted and one to a line, so that a review shows just what changed.
  const lines = entries.map((entry) => `\n    ${keyOf(entry)}`).sort();
  writing(path, () => replaceFile(path, `{\n  "version": ${VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`));
  printNote(`Wrote ${count(entries.length, "finding")} to ${path}.`);
  return entries;
}

/** Each entry accepts one finding. One that was written for a lone server names no server, and still counts. */
export function withoutAccepted<Tool extends CheckedTool>(
  tools: Tool[],
  entries: BaselineEntry[],
  wasChecked: WasChecked,
): Tool[] {
  const relevant = entries.filter(wasChecked);
  const unused = groupBy(relevant, keyOf);
  const remaining = withoutFindings(tools, (finding) =>
    [finding.tool, finding.name].some((tool) => unused.get(keyOf({ ...finding, tool }))?.pop()),
  );
  const gone = [...unused.values()].flat().length;
  printNote(`The baseline accepts ${count(relevant.length - gone, "finding")}.`);
  if (gone > 0) printNote(`It lists ${gone} more that no longer occur; --update-baseline removes them.`);
  return remaining;
}

function keyOf(entry: Partial<BaselineEntry>): string {
  return JSON.stringify(entry, [...FIELDS]);
}
