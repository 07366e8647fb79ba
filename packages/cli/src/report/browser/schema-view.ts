// A tool's definition, with each finding under the line that it is about.
import type { FindingKind, ReportedTool } from "../model.ts";
import { element } from "./dom.ts";
import { type JsonLine, jsonLines, nearestPlace } from "./json-lines.ts";

export interface PlacedFinding extends FindingKind {
  place: string;
}

const LEVELS = ["error", "warning", "minor"];

export function schemaWithFindings(tool: ReportedTool, findings: PlacedFinding[]): HTMLElement {
  const worstFirst = findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return annotate(jsonLines(tool.definition), worstFirst, (line, here) => {
    const sameFindings = Map.groupBy(here, ({ level, code, message }) => `${level} ${code} ${message}`);
    return [lineView(line, here[0]?.level), ...[...sameFindings.values()].map((same) => findingNote(same, line))];
  });
}

/** The definition after `check --fix`, with its new lines marked. */
export function fixedSchema(original: object, fix: NonNullable<ReportedTool["fix"]>): HTMLElement {
  const identify = ({ place, value }: JsonLine): string => `${place} ${value}`;
  const before = new Set(jsonLines(original).map(identify));
  return annotate(jsonLines(fix.definition), fix.changes, (line, here) => [
    lineView(line, line.place === undefined || before.has(identify(line)) ? undefined : "added"),
    ...here.map(({ message }) => indented(element("div", { class: "note added" }, message), line)),
  ]);
}

function annotate<Note extends { place: string }>(
  lines: JsonLine[],
  notes: Note[],
  draw: (line: JsonLine, notes: Note[]) => HTMLElement[],
): HTMLElement {
  const places = new Set(lines.map((line) => line.place));
  const notesAt = Map.groupBy<string | undefined, Note>(notes, ({ place }) => nearestPlace(place, places));
  const drawn = lines.flatMap((line) => draw(line, notesAt.get(line.place) ?? []));
  return element("div", { class: "code schema", tabindex: "0", role: "region", "aria-label": "Schema" }, drawn);
}

function lineView(line: JsonLine, marking = ""): HTMLElement {
  const { key, value, isLast } = line;
  const view = element("div", { class: `line ${marking}` }, [
    key !== undefined && element("span", { class: "key" }, `${JSON.stringify(key)}: `),
    value.startsWith('"') ? element("span", { class: "string" }, value) : value,
    !isLast && ",",
  ]);
  return indented(view, line);
}

function findingNote(same: PlacedFinding[], line: JsonLine): HTMLElement {
  const { level, code, message, hint } = same[0] as PlacedFinding;
  const targets = [...new Set(same.map(({ target }) => target))];
  const note = element("div", { class: `note ${level}`, title: code }, [
    ...targets.map((target) => element("span", { class: "tag" }, target)),
    message,
    hint && element("div", { class: "hint" }, [element("b", {}, "Fix "), hint]),
  ]);
  return indented(note, line);
}

function indented(view: HTMLElement, { depth }: JsonLine): HTMLElement {
  view.style.setProperty("--depth", String(depth));
  return view;
}
