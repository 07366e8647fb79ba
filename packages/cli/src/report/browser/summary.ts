// The lines above a definition: what was found, what a rewrite changed, and what remains.

import { button, element } from "@toolshape/console/internal/ui";
import { count } from "@toolshape/schema-ast/internal";
import type { Target } from "@toolshape/validator";
import type { Report, ReportedTool } from "../model.ts";
import { mark } from "./chart.ts";
import type { Finding } from "./findings.ts";
import { jsonLines, placeFinder } from "./json-lines.ts";
import { chosenTargets } from "./listing.ts";
import type { Rewrite } from "./rewrites.ts";
import { type Shown, shownOf, withoutMinor } from "./shown.ts";
import type { ReportStore, State } from "./state.ts";

export interface SummaryContext {
  report: Report;
  store: ReportStore;
  /** Goes to a line of the original definition. */
  goTo(place: string): void;
}

export function summary(tool: ReportedTool, shown: Shown, context: SummaryContext): HTMLElement[] {
  const { definition, changes } = shown;
  const omissions = tool.omitted.map((field) =>
    element(
      "p",
      { class: "omitted" },
      `"${field}" is too large or too deeply nested to be shown, copied or rewritten here.`,
    ),
  );
  if (!definition) return [askForTarget(context)];
  if (!changes) return [...omissions, aboutOriginal(tool, shown, context)];
  return [aboutRewrite(tool, shown, context), ...(changes.length > 0 ? [changeList(tool, changes, context)] : [])];
}

function aboutOriginal(tool: ReportedTool, { findings }: Shown, context: SummaryContext): HTMLElement {
  const { report, store } = context;
  const found = withoutMinor(findings);
  const uncounted = report.targets.filter((target) => !report.defaultTargets.includes(target));
  const strict = store.state.target ? [] : uncounted.flatMap((target) => findingsIn(report, tool, "original", target));
  return element("p", {}, [
    `${found.length === 0 ? "No findings" : count(found.length, "finding")}${forWhom(context)}. `,
    ...countsByTarget(found, context),
    strict.length > 0 &&
      element("span", { class: "strict" }, ["Strict modes find more: ", ...countsByTarget(strict, context)]),
  ]);
}

function askForTarget({ report, store }: SummaryContext): HTMLElement {
  const buttons = report.targets.map((target) => button(target, () => store.set({ target })));
  return element("p", {}, ["Each target has its own form. Choose one: ", ...buttons]);
}

function aboutRewrite(tool: ReportedTool, { findings, changes }: Shown, context: SummaryContext): HTMLElement {
  const { report, store } = context;
  const { view, target } = store.state;
  const before = findingsIn(report, tool, "original", target).length;
  const remaining = withoutMinor(findings);
  const isChanged = Boolean(changes?.length);
  const targets = chosenTargets(report, target);
  const isLeft = targets.length === 1 && remaining.length > 0;
  const adaptingHelps = isLeft && findingsIn(report, tool, "adapted", target).length < remaining.length;
  const serve = element("code", {}, `toolshape serve --expose "*" --target ${targets[0]}`);
  return element("p", {}, [
    element("code", {}, view === "fixed" ? "check --fix" : "adapt"),
    `${isChanged ? "" : " changes nothing"}${forWhom(context)}: `,
    `${count(before, "finding")} before, ${remaining.length || "none"} after. `,
    ...countsByTarget(remaining, context),
    adaptingHelps && button("See the adapted form", () => store.set({ view: "adapted" })),
    isLeft && !adaptingHelps && "What remains needs a change by hand. ",
    view === "adapted" && isChanged && element("span", {}, ["To have calls mapped back, use ", serve]),
  ]);
}

function findingsIn(report: Report, tool: ReportedTool, view: State["view"], target: Target | undefined): Finding[] {
  return withoutMinor(shownOf(report, tool, { view, target }).findings);
}

function forWhom({ report, store }: SummaryContext): string {
  const targets = chosenTargets(report, store.state.target);
  return targets.length === 1 ? ` for ${targets[0]}` : "";
}

/** One target may have most of the findings. A button for each shows the others, and chooses one. */
function countsByTarget(findings: Finding[], { report, store }: SummaryContext): HTMLElement[] {
  if (store.state.target || report.targets.length === 1) return [];
  return [...Map.groupBy(findings, ({ target }) => target)].map(([target, own]) => {
    const verdict = own.some(({ level }) => level === "error") ? "refused" : "degraded";
    return button([mark(verdict), `${target} ${own.length}`], () => store.set({ target: target as Target }));
  });
}

/** A change may remove or move its own place, so each one points into the original. */
function changeList(tool: ReportedTool, changes: Rewrite["changes"], { goTo }: SummaryContext): HTMLElement {
  const nearest = placeFinder(jsonLines(tool.definition));
  const items = [...Map.groupBy(changes, ({ message }) => message)].map(([message, same]) => {
    const places = [...new Set(same.map(({ place }) => nearest(place)))];
    const links = places.map((place) => button(place || "the tool", () => goTo(place), { class: "place" }));
    return element("li", {}, [message, ...links]);
  });
  const heading = element("summary", {}, `${count(changes.length, "change")}, by place in the original`);
  return element("details", {}, [heading, element("ul", {}, items)]);
}
