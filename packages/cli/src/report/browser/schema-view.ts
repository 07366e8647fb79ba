// A tool's definition, with each finding under the line that it is about.
import { element } from "@toolshape/console/internal/ui";
import type { Definition } from "../model.ts";
import type { Finding } from "./findings.ts";
import { type JsonLine, jsonLines, placeFinder } from "./json-lines.ts";

const LEVELS = ["error", "warning", "minor"];

/** The lines that `original` does not have are marked as added. */
export function annotatedLines(definition: Definition, original: Definition, findings: Finding[]): HTMLElement[] {
  const lines = jsonLines(definition);
  const identify = ({ place, value }: JsonLine): string => `${place} ${value}`;
  const before = new Set(jsonLines(original).map(identify));
  const nearest = placeFinder(lines);
  const worstFirst = findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const findingsAt = Map.groupBy<string | undefined, Finding>(worstFirst, ({ place }) => nearest(place));
  return lines.flatMap((line) => {
    const here = findingsAt.get(line.place) ?? [];
    const isAdded = line.place !== undefined && !before.has(identify(line));
    const sameFindings = Map.groupBy(here, ({ level, code, message }) => `${level} ${code} ${message}`);
    const notes = [...sameFindings.values()].map(findingNote);
    const views = [lineView(line, here[0]?.level ?? (isAdded ? "added" : "")), ...notes];
    for (const view of views) view.style.setProperty("--depth", String(line.depth));
    return views;
  });
}

function lineView({ place, depth, key, value, isLast }: JsonLine, marking: string): HTMLElement {
  return element("div", { class: `line ${marking}`, ...(place !== undefined && { "data-place": place }) }, [
    element("span", { class: "indent" }, "  ".repeat(depth)),
    key !== undefined && `${JSON.stringify(key)}: `,
    value.startsWith('"') ? element("span", { class: "string" }, value) : value,
    !isLast && ",",
  ]);
}

function findingNote(same: Finding[]): HTMLElement {
  const { level, code, message, hint } = same[0] as Finding;
  const targets = [...new Set(same.map(({ target }) => target))];
  return element("div", { class: `note ${level}`, title: code, tabindex: "-1" }, [
    ...targets.map((target) => element("span", { class: "tag" }, `${target} `)),
    message,
    hint && element("div", { class: "hint" }, [element("b", {}, "Fix "), hint]),
  ]);
}
