import type { Report } from "../model.ts";
import { choice, element } from "./dom.ts";
import type { State, Store } from "./state.ts";

export function toolbar(report: Report, store: Store): HTMLElement {
  const search = element("input", { type: "search", placeholder: "Filter by name  /", "aria-label": "Filter by name" });
  search.addEventListener("input", () => store.set({ query: search.value }));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.select();
  });

  const target = element("select", { "aria-label": "Target" }, [
    element("option", { value: "" }, "All targets"),
    ...report.targets.map((name) => element("option", {}, name)),
  ]);
  target.addEventListener("change", () => store.set({ target: target.value || undefined }));
  store.watch(["target"], () => {
    target.value = store.state.target ?? "";
  });

  const order = element("select", { "aria-label": "Order" }, [
    element("option", { value: "listed" }, "As listed"),
    element("option", { value: "severity" }, "Worst first"),
    element("option", { value: "tokens" }, "Largest first"),
  ]);
  order.addEventListener("change", () => store.set({ order: order.value as State["order"] }));

  const severity = choice(
    "Severity",
    [
      ["fine", "All"],
      ["degraded", "Degraded or refused"],
      ["refused", "Refused"],
    ],
    (value) => store.set({ severity: value }),
  );
  return element("div", { class: "toolbar" }, [search, severity, target, order]);
}
