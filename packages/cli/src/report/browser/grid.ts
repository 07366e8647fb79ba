// Tools by target, with a bar of tokens on each row.
import { element, formatNumber, isPlainKey } from "@toolshape/console/internal/ui";
import type { Target } from "@toolshape/validator";
import { FORMS, type Report, type ReportedTool } from "../model.ts";
import { bar, mark, setShare } from "./chart.ts";
import { LISTING_KEYS, listTools } from "./listing.ts";
import type { ReportStore } from "./state.ts";

const ROWS_A_PAGE = 10;
const formatShort = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 0 }).format;

export function grid(report: Report, store: ReportStore): HTMLElement {
  const { state } = store;
  const rows = new Map(report.tools.map((tool, index) => [tool, new Row(tool, index, report, store)]));
  const body = element("div", { role: "rowgroup" });
  const empty = element("p", { class: "empty" }, report.tools.length > 0 ? "No tool matches." : "No tools.");
  const attributes = { class: "grid", role: "grid", tabindex: "0", "aria-label": "Tools by target" };
  const root = element("div", attributes, [header(report, store), body, empty]);
  root.style.setProperty("--targets", String(report.targets.length));

  let listed: ReportedTool[] = [];
  store.watch(LISTING_KEYS, () => {
    const next = listTools(report, state);
    if (next.length === listed.length && next.every((tool, index) => tool === listed[index])) return;
    listed = next;
    body.replaceChildren(...listed.map((tool) => (rows.get(tool) as Row).root));
    empty.hidden = listed.length > 0;
    root.scrollTop = 0;
  });
  // Whoever filters is looking for another tool. Whoever changes the target is not, even if the row then goes.
  store.onChange(["query", "severity"], () => {
    if (listed.length > 0 && state.tool && !listed.includes(state.tool)) store.set({ tool: listed[0] });
  });
  store.onChange(["order"], () => root.scrollTo({ top: 0 }));

  store.watch(["form"], () => {
    const largest = report.tools.reduce((most, { tokens }) => Math.max(most, tokens.json, tokens[state.form]), 1);
    for (const row of rows.values()) row.drawTokens(largest);
  });

  store.watch(["target"], () => {
    root.classList.toggle(
      "shows-optional",
      state.target !== undefined && !report.defaultTargets.includes(state.target),
    );
  });

  let selected: HTMLElement | undefined;
  store.watch(["tool", "target"], () => {
    selected?.setAttribute("aria-selected", "false");
    selected = state.tool && rows.get(state.tool)?.root;
    selected?.setAttribute("aria-selected", "true");
    root.setAttribute("aria-activedescendant", selected?.id ?? "");
    requestAnimationFrame(() => selected?.scrollIntoView({ block: "nearest" }));
  });

  document.addEventListener("keydown", (event) => {
    // The keys are the grid's wherever the focus is, unless a control has a use for them.
    const focused = event.target as Element;
    const isTaken = focused.closest(`dialog, input, select, .code${event.key === "Enter" ? ", button, summary" : ""}`);
    if (!isPlainKey(event) || isTaken) return;
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: ROWS_A_PAGE,
      PageUp: -ROWS_A_PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const down = steps[event.key as keyof typeof steps];
    const right = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (down) store.set({ tool: stepThrough(listed, state.tool, down) ?? state.tool });
    else if (right) store.set({ target: stepThrough([undefined, ...report.targets], state.target, right) });
    else if (event.key === "Enter") store.set({ isDetailOpen: true });
    else return;
    event.preventDefault();
  });
  return root;
}

function stepThrough<Item>(items: Item[], from: Item | undefined, steps: number): Item | undefined {
  return items[Math.max(0, Math.min(items.length - 1, items.indexOf(from as Item) + steps))];
}

/** A target that does not count by default is drawn faintly until such a one is chosen. */
function columnClass(report: Report, target: Target): string {
  return report.defaultTargets.includes(target) ? "target" : "target optional";
}

function header(report: Report, store: ReportStore): HTMLElement {
  const columns = report.targets.map((target, index) => {
    const tallies = (["refused", "degraded"] as const).map((verdict) => {
      const total = report.tools.filter((tool) => tool.verdicts[index] === verdict).length;
      return (
        total > 0 &&
        element("span", { class: verdict, title: `${total} ${verdict}` }, [mark(verdict), formatShort(total)])
      );
    });
    const isAllFine = report.tools.length > 0 && !tallies.some(Boolean);
    const tally = element("span", { class: "tally" }, isAllFine ? mark("fine") : tallies);
    const label = element("span", { class: "label" }, target);
    const column = element("div", { role: "columnheader", class: columnClass(report, target) }, [label, tally]);
    column.addEventListener("click", () => store.set({ target: store.state.target === target ? undefined : target }));
    store.watch(["target"], () => column.classList.toggle("chosen", store.state.target === target));
    return column;
  });
  const tokens = element("div", { role: "columnheader", class: "tokens" });
  store.watch(["form"], () => {
    const { form } = store.state;
    const against = form !== "json" && element("small", {}, "grey: JSON");
    tokens.replaceChildren(element("span", {}, "Tokens"), element("span", {}, FORMS[form]), against || "");
  });
  const legend = element("ul", { class: "legend" }, [
    element("li", {}, [mark("fine"), "Fine", element("span", {}, ": at most minor losses")]),
    element("li", {}, [mark("degraded"), "Degraded", element("span", {}, ": lossy, or may fail")]),
    element("li", {}, [mark("refused"), "Refused", element("span", {}, " or dropped")]),
  ]);
  const name = element("div", { role: "columnheader", class: "name", "aria-label": "Tool" }, legend);
  return element("div", { role: "row", class: "row head" }, [name, ...columns, tokens]);
}

class Row {
  readonly root: HTMLElement;
  private readonly tool: ReportedTool;
  private readonly store: ReportStore;
  private readonly jsonBar = bar("behind");
  private readonly formBar = bar("ahead");
  private readonly figure = element("span", { class: "figure" });

  constructor(tool: ReportedTool, index: number, report: Report, store: ReportStore) {
    this.tool = tool;
    this.store = store;
    const cells = tool.verdicts.map((verdict, column) => {
      const target = report.targets[column] as Target;
      const attributes = { role: "gridcell", class: columnClass(report, target), "data-target": target };
      return element("div", { ...attributes, title: `${target}: ${verdict}` }, mark(verdict));
    });
    const track = element("span", { class: "track" }, [this.jsonBar, this.formBar]);
    this.root = element("div", { role: "row", class: "row", id: `tool-${index}`, "aria-selected": "false" }, [
      element("div", { role: "rowheader", class: "name", title: tool.name }, tool.name),
      ...cells,
      element("div", { role: "gridcell", class: "tokens" }, [this.figure, track]),
    ]);
    this.root.addEventListener("click", (event) => {
      const target = (event.target as Element).closest<HTMLElement>("[data-target]")?.dataset.target as
        | Target
        | undefined;
      store.set({ tool, target: target ?? store.state.target, isDetailOpen: true });
    });
  }

  drawTokens(largest: number): void {
    const { tokens } = this.tool;
    const shown = tokens[this.store.state.form];
    setShare(this.jsonBar, tokens.json / largest);
    setShare(this.formBar, shown / largest);
    this.figure.textContent = formatNumber(shown);
  }
}
