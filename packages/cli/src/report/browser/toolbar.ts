import { choice, element, formatNumber, onShortcut } from "@toolshape/console/internal/ui";
import { count } from "@toolshape/schema-ast/internal";
import type { Report } from "../model.ts";
import { LISTING_KEYS, listTools } from "./listing.ts";
import type { ReportStore, State } from "./state.ts";

export function toolbar(report: Report, store: ReportStore): HTMLElement {
  const { state } = store;
  const search = element("input", { type: "search", placeholder: "Filter by name", "aria-label": "Filter by name" });
  search.addEventListener("input", () => store.set({ query: search.value }));
  store.onChange(["query"], () => {
    if (search.value !== state.query) search.value = state.query;
  });
  onShortcut("/", () => search.select());

  const size = element("output", { class: "figure", "aria-label": "Tools listed" });
  store.watch(LISTING_KEYS, () => {
    const all = count(report.tools.length, "tool");
    const isFiltered = state.query.trim() !== "" || state.severity !== "fine";
    size.textContent = isFiltered ? `${formatNumber(listTools(report, state).length)} of ${all}` : all;
  });

  const order = element("select", { "aria-label": "Order" }, [
    element("option", { value: "listed" }, "As listed"),
    element("option", { value: "severity" }, "Worst first"),
    element("option", { value: "tokens" }, "Largest first"),
  ]);
  order.addEventListener("change", () => store.set({ order: order.value as State["order"] }));

  const severity = choice(store, "severity", "Severity", [
    ["fine", "All"],
    ["degraded", "Degraded or refused"],
    ["refused", "Refused"],
  ]);
  return element("div", { class: "toolbar" }, [
    element("div", {}, [search, size]),
    element("div", {}, [severity, targetMenu(report, store, "Target"), order]),
  ]);
}

export function targetMenu(report: Report, store: ReportStore, label: string): HTMLElement {
  const countsAll = report.defaultTargets.length === report.targets.length;
  const menu = element("select", { "aria-label": label }, [
    element("option", { value: "" }, countsAll ? "All targets" : "All but strict modes"),
    ...report.targets.map((name) => element("option", {}, name)),
  ]);
  menu.addEventListener("change", () => store.set({ target: report.targets.find((name) => name === menu.value) }));
  store.watch(["target"], () => {
    menu.value = store.state.target ?? "";
  });
  return menu;
}
