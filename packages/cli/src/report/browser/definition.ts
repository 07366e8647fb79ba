// The chosen tool's definition: as listed, fixed or adapted.
import { button, choice, codePane, copyButton, element, onShortcut, revealIn } from "@toolshape/console/internal/ui";
import { stringifyJson } from "@toolshape/schema-ast";
import type { Report } from "../model.ts";
import { goToFinding, highlight } from "./next-finding.ts";
import { annotatedLines } from "./schema-view.ts";
import { findingsToNote, type Shown, shownOf, withoutMinor } from "./shown.ts";
import type { ReportStore } from "./state.ts";
import { summary } from "./summary.ts";

export function definitionCard(report: Report, store: ReportStore): HTMLElement {
  const { state } = store;
  let shown: Shown | undefined;
  const name = element("h2");
  const about = element("div", { class: "summary" });
  const pane = codePane("Definition", "schema");
  const copy = copyButton(pane, () => stringifyJson(shown?.definition, 2));

  const minor = element("input", { type: "checkbox" });
  minor.addEventListener("change", () => store.set({ showsMinor: minor.checked }));
  const minorCount = element("span");
  const minorSwitch = element("label", { class: "minor-switch" }, [minor, minorCount]);

  function goTo(place: string): void {
    store.set({ view: "original" });
    pane.focus();
    highlight(pane, pane.querySelector(`[data-place="${CSS.escape(place)}"]`));
  }

  store.watch(["tool", "target", "view", "showsMinor"], () => {
    const { tool } = state;
    if (!tool) return;
    const hadFocus = about.contains(document.activeElement);
    shown = shownOf(report, tool, state);
    name.textContent = tool.name;
    copy.disabled = !shown.definition || tool.omitted.length > 0;
    const minors = shown.findings.length - withoutMinor(shown.findings).length;
    minorCount.textContent = `${minors} minor`;
    minorSwitch.hidden = minors === 0;
    about.replaceChildren(...summary(tool, shown, { report, store, goTo }));
    // A schema may have more lines than a call may have arguments.
    const lines = shown.definition && annotatedLines(shown.definition, tool.definition, findingsToNote(shown, state));
    pane.replaceChildren(element("div", {}, lines));
    if (hadFocus) pane.focus();
  });
  // A pane that is hidden cannot be scrolled.
  store.watch(["tool", "target", "view", "showsMinor", "isDetailOpen"], () =>
    revealIn(pane, ".current", ".note", ".added"),
  );

  const next = (): void => goToFinding(1, pane, report, store);
  onShortcut("n", next);
  onShortcut("p", () => goToFinding(-1, pane, report, store));

  const views = choice(store, "view", "View", [
    ["original", "Original"],
    ["fixed", "With --fix"],
    ["adapted", "Adapted"],
  ]);
  return element("article", { class: "card definition" }, [
    element("header", {}, [name, button("Next finding", next, { class: "next", "aria-keyshortcuts": "n" })]),
    element("header", {}, [views, minorSwitch, copy]),
    about,
    pane,
  ]);
}
