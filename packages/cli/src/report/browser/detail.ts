// The chosen tool: its schema beside what each model sees.
import { type FindingKind, FORMS, type Report, type ReportedTool } from "../model.ts";
import { choice, element, formatNumber, revealIn } from "./dom.ts";
import { fixedSchema, type PlacedFinding, schemaWithFindings } from "./schema-view.ts";
import type { Store } from "./state.ts";
import { textView } from "./text-view.ts";

const PANES = [
  ["chatgpt", "What ChatGPT sees"],
  ["codex", "What Codex sees"],
  ["harmony", "What gpt-oss sees"],
  ["toolshape", "toolshape's declaration"],
] as const;

export function detail(report: Report, store: Store): HTMLElement {
  const root = element("section", { class: "detail", "aria-label": "The chosen tool" });
  store.watch(["tool", "target"], () => {
    const { tool, target } = store.state;
    if (!tool) return;
    const findings = tool.findings
      .map(([place, kind]) => ({ place, ...(report.kinds[kind] as FindingKind) }))
      .filter((finding) => target === undefined || finding.target === target);
    const panes = PANES.map(([form, title]) => {
      const text = tool.texts[form];
      const tokens = element("span", { class: "figure" }, `${formatNumber(tool.tokens[form])} tokens`);
      const body = text ? textView(text, title) : element("p", { class: "empty" }, `${FORMS[form]} drops this tool.`);
      return element("article", { class: "card" }, [element("header", {}, [element("h3", {}, title), tokens]), body]);
    });
    root.replaceChildren(schemaCard(tool, findings, store), element("div", { class: "panes" }, panes));
  });
  return root;
}

function schemaCard(tool: ReportedTool, findings: PlacedFinding[], store: Store): HTMLElement {
  const serious = findings.filter(({ level }) => level !== "minor");
  const body = element("div", { class: "body" });
  let showsFix = false;

  function draw(): void {
    const shown = store.state.showsMinor ? findings : serious;
    const view = showsFix && tool.fix ? fixedSchema(tool.definition, tool.fix) : schemaWithFindings(tool, shown);
    body.replaceChildren(view);
    revealIn(view, ".note");
  }

  const views: ["findings" | "fix", string][] = [["findings", `Findings · ${serious.length}`]];
  if (tool.fix) views.push(["fix", `With --fix · ${tool.fix.changes.length}`]);
  const switcher = choice("View", views, (view) => {
    showsFix = view === "fix";
    draw();
  });

  const minor = element("input", { type: "checkbox" });
  minor.checked = store.state.showsMinor;
  minor.addEventListener("change", () => {
    store.set({ showsMinor: minor.checked });
    draw();
  });
  const minorCount = findings.length - serious.length;
  const minorLabel = minorCount > 0 && element("label", { class: "minor-switch" }, [minor, `${minorCount} minor`]);

  draw();
  const header = element("header", {}, [element("h2", { title: tool.name }, tool.name), minorLabel, switcher]);
  return element("article", { class: "card definition" }, [header, body]);
}
