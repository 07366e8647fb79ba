// Where the chosen tool covers the list, it has an entry of its own in the history, so that Back leads to the list.
import type { ReportStore } from "./state.ts";

/** As in the style sheets. */
export const narrow: MediaQueryList = matchMedia("(width < 1100px)");

export function enterDetail(): void {
  if (history.state === "detail") return;
  history.replaceState("list", "");
  history.pushState("detail", "");
}

export function leaveDetail(store: ReportStore): void {
  if (history.state === "detail") history.back();
  else store.set({ isDetailOpen: false });
}

export function isAtList(): boolean {
  return narrow.matches && history.state === "list";
}
