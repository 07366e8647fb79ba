// The address names what is shown: #NAME?nth=2&target=chatgpt&view=fixed, where `nth` tells tools of one name apart.
import { element } from "@toolshape/console/internal/ui";
import type { Report, ReportedTool } from "../model.ts";
import { isAtList } from "./back.ts";
import { type ReportStore, type State, VIEWS } from "./state.ts";

/** Keeps the address and the state in step. The element says what a link names that the report does not have. */
export function followLinks(report: Report, store: ReportStore): HTMLElement {
  const notice = element("p", { class: "notice", role: "alert" });
  const named = (name: string): ReportedTool[] => report.tools.filter((tool) => tool.name.toWellFormed() === name);

  function write({ tool, target, view }: State): void {
    if (!tool) return;
    notice.replaceChildren();
    const name = tool.name.toWellFormed();
    const nth = named(name).indexOf(tool) + 1;
    const query = new URLSearchParams({
      ...(nth > 1 && { nth: String(nth) }),
      ...(target && { target }),
      ...(view !== "original" && { view }),
    });
    history.replaceState(history.state, "", `#${encodeURIComponent(name)}${query.size > 0 ? "?" : ""}${query}`);
  }

  function read(): void {
    // The parser of queries decodes the name too, and unlike decodeURIComponent it never throws.
    const query = new URLSearchParams(`name=${location.hash.slice(1).replace("?", "&")}`);
    const name = query.get("name");
    if (!name) return;
    const nth = Number(query.get("nth") ?? 1);
    const tool = named(name)[nth - 1];
    const wanted = query.get("target");
    const target = report.targets.find((each) => each === wanted);
    const view = VIEWS.find((each) => each === query.get("view")) ?? "original";
    const lacksTarget = wanted !== null && !target;
    const isDetailOpen = Boolean(tool) && !lacksTarget && !isAtList();
    store.set({ query: "", severity: "fine", tool, target, view, isDetailOpen });

    const gone = `This report has no tool named "${name}"${nth === 1 ? "" : ` (number ${nth} of that name)`}.`;
    if (!tool) notice.textContent = `${gone} It may have been renamed or removed.`;
    else notice.textContent = lacksTarget ? `This report was made without the target "${wanted}".` : "";
  }

  store.onChange(["tool", "target", "view", "isDetailOpen"], () => write(store.state));
  addEventListener("popstate", () => (isAtList() ? store.set({ isDetailOpen: false }) : read()));
  // A dialog can open only once it is on the page.
  queueMicrotask(read);
  return notice;
}
