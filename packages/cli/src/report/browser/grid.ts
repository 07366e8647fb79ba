// Tools by target, with a bar of tokens on each row.
import { FORMS, type Report, type ReportedTool, type Verdict } from "../model.ts";
import { bar, element, formatNumber, setShare } from "./dom.ts";
import { listTools } from "./listing.ts";
import type { Store } from "./state.ts";

const ROWS_A_PAGE = 10;

export function mark(verdict: Verdict): HTMLElement {
  return element("span", { class: `mark ${verdict}`, role: "img", "aria-label": verdict });
}

export function grid(report: Report, store: Store): HTMLElement {
  const { state } = store;
  const rows = new Map(report.tools.map((tool, index) => [tool, new Row(tool, index, report.targets, store)]));
  const body = element("div", { role: "rowgroup" });
  const empty = element("p", { class: "empty" }, "No tool matches.");
  const attributes = { class: "grid", role: "grid", tabindex: "0", "aria-label": "Tools by target" };
  const root = element("div", attributes, [header(report, store), body, empty]);
  root.style.setProperty("--targets", String(report.targets.length));

  let listed: ReportedTool[] = [];
  store.watch(["query", "severity", "order", "form", "target"], () => {
    const next = listTools(report, state);
    if (next.length === listed.length && next.every((tool, index) => tool === listed[index])) return;
    listed = next;
    body.replaceChildren(...listed.map((tool) => (rows.get(tool) as Row).root));
    empty.hidden = listed.length > 0;
    if (listed.length > 0 && !listed.includes(state.tool as ReportedTool)) store.set({ tool: listed[0] });
  });

  store.watch(["form"], () => {
    const largest = report.tools.reduce((most, { tokens }) => Math.max(most, tokens.json, tokens[state.form]), 1);
    for (const row of rows.values()) row.drawTokens(largest);
  });

  let selected: HTMLElement | undefined;
  store.watch(["tool"], () => {
    selected?.setAttribute("aria-selected", "false");
    selected = state.tool && rows.get(state.tool)?.root;
    selected?.setAttribute("aria-selected", "true");
    root.setAttribute("aria-activedescendant", selected?.id ?? "");
    requestAnimationFrame(() => selected?.scrollIntoView({ block: "nearest" }));
  });

  root.addEventListener("keydown", (event) => {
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
    else return;
    event.preventDefault();
  });
  return root;
}

function stepThrough<Item>(items: Item[], from: Item | undefined, steps: number): Item | undefined {
  return items[Math.max(0, Math.min(items.length - 1, items.indexOf(from as Item) + steps))];
}

function header(report: Report, store: Store): HTMLElement {
  const columns = report.targets.map((target, index) => {
    const tallies = (["refused", "degraded"] as const).map((verdict) => {
      const total = report.tools.filter((tool) => tool.verdicts[index] === verdict).length;
      return (
        total > 0 && element("span", { class: verdict, title: `${total} ${verdict}` }, [mark(verdict), `${total}`])
      );
    });
    const tally = element("span", { class: "tally" }, tallies.some(Boolean) ? tallies : "all fine");
    const column = element("div", { role: "columnheader", class: "target" }, [element("span", {}, target), tally]);
    column.addEventListener("click", () => store.set({ target: store.state.target === target ? undefined : target }));
    store.watch(["target"], () => column.classList.toggle("chosen", store.state.target === target));
    return column;
  });
  const tokens = element("div", { role: "columnheader", class: "tokens" });
  store.watch(["form"], () => {
    const { form } = store.state;
    const against = form !== "json" && element("span", { class: "tally" }, "grey: JSON Schema");
    tokens.replaceChildren(element("span", {}, `Tokens: ${FORMS[form]}`), against || "");
  });
  const name = element("div", { role: "columnheader", class: "name" }, "Tool");
  return element("div", { role: "row", class: "row head" }, [name, ...columns, tokens]);
}

class Row {
  readonly root: HTMLElement;
  private readonly tool: ReportedTool;
  private readonly store: Store;
  private readonly jsonBar = bar("behind");
  private readonly formBar = bar("ahead");
  private readonly figure = element("span", { class: "figure" });

  constructor(tool: ReportedTool, index: number, targets: string[], store: Store) {
    this.tool = tool;
    this.store = store;
    const cells = tool.verdicts.map((verdict, column) =>
      element("div", { role: "gridcell", class: "target", "data-target": targets[column] ?? "" }, mark(verdict)),
    );
    const track = element("span", { class: "track" }, [this.jsonBar, this.formBar]);
    this.root = element("div", { role: "row", class: "row", id: `tool-${index}`, "aria-selected": "false" }, [
      element("div", { role: "rowheader", class: "name", title: tool.name }, tool.name),
      ...cells,
      element("div", { role: "gridcell", class: "tokens" }, [this.figure, track]),
    ]);
    this.root.addEventListener("click", (event) => {
      const target = (event.target as Element).closest<HTMLElement>("[data-target]")?.dataset.target;
      store.set({ tool, target: target ?? store.state.target });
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
