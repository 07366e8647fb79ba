// The chosen tool: beside the list, or on a narrow screen in a dialog over it.
import { button, element } from "@toolshape/console/internal/ui";
import type { Report } from "../model.ts";
import { enterDetail, leaveDetail, narrow } from "./back.ts";
import { definitionCard } from "./definition.ts";
import { renderings } from "./renderings.ts";
import type { ReportStore } from "./state.ts";
import { targetMenu } from "./toolbar.ts";

export function detail(report: Report, store: ReportStore): HTMLElement {
  const { state } = store;
  const content = element("section", { class: "detail", "aria-label": "The chosen tool" }, [
    definitionCard(report, store),
    renderings(store),
  ]);
  store.watch(["tool"], () => {
    content.hidden = !state.tool;
  });

  const close = (): void => leaveDetail(store);
  const controls = element("nav", {}, [button("← All tools", close), targetMenu(report, store, "Findings for")]);
  const dialog = element("dialog", { "aria-label": "Details" }, controls);
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  const root = element("div", { class: "beside" }, dialog);

  function arrange(): void {
    const parent = narrow.matches ? dialog : root;
    if (content.parentNode !== parent) parent.append(content);
    if (!narrow.matches || !state.isDetailOpen || !state.tool) dialog.close();
    else if (!dialog.open) {
      enterDetail();
      dialog.showModal();
      dialog.scrollTop = 0;
    }
  }
  narrow.addEventListener("change", arrange);
  store.watch(["isDetailOpen", "tool"], arrange);
  return root;
}
