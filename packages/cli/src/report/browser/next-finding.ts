import type { Report, ReportedTool } from "../model.ts";
import { listTools } from "./listing.ts";
import { findingsToNote, shownOf } from "./shown.ts";
import type { ReportStore } from "./state.ts";

/** Steps through the pane's notes, and from its last to the next listed tool that has one, round the end of the list. */
export function goToFinding(step: 1 | -1, pane: HTMLElement, report: Report, store: ReportStore): void {
  const { state } = store;
  const inOrder = <Item>(items: Item[]): Item[] => (step === 1 ? items : items.toReversed());
  const notes = (): Element[] => inOrder([...pane.querySelectorAll(".note")]);
  let note = state.tool && notes()[notes().findIndex((each) => each.classList.contains("current")) + 1];
  if (!note) {
    const listed = inOrder(listTools(report, state));
    const after = listed.indexOf(state.tool as ReportedTool) + 1;
    const hasNotes = (tool: ReportedTool): boolean => findingsToNote(shownOf(report, tool, state), state).length > 0;
    const tool = [...listed.slice(after), ...listed.slice(0, after)].find(hasNotes);
    if (!tool) return;
    store.set({ tool });
    note = notes()[0];
  }
  store.set({ isDetailOpen: true });
  highlight(pane, note);
}

export function highlight(pane: HTMLElement, target: Element | null | undefined): void {
  pane.querySelector(".current")?.classList.remove("current");
  if (!(target instanceof HTMLElement)) return;
  target.classList.add("current");
  // `scrollIntoView` would also scroll what is around the pane, and with it the button that was pressed.
  pane.scrollTop = target.offsetTop - Math.max(0, pane.clientHeight - target.offsetHeight) / 2;
}
