import type { Report } from "../model.ts";
import { detail } from "./detail.ts";
import { element, formatNumber } from "./dom.ts";
import { grid } from "./grid.ts";
import { Store } from "./state.ts";
import "./theme.css";
import "./overview.css";
import "./detail.css";
import { toolbar } from "./toolbar.ts";
import { totals } from "./totals.ts";

const report: Report = JSON.parse(document.getElementById("report")?.textContent ?? "");
const linked = report.tools.find(({ name }) => location.hash === `#${encodeURIComponent(name.toWellFormed())}`);
const store = new Store({
  query: "",
  severity: "fine",
  order: "listed",
  form: "toolshape",
  tool: linked ?? report.tools[0],
  target: undefined,
  showsMinor: false,
});

const theme = element("button", { type: "button" }, "Light / dark");
theme.addEventListener("click", () => document.documentElement.classList.toggle("other-theme"));

const size = `${formatNumber(report.tools.length)} ${report.tools.length === 1 ? "tool" : "tools"}`;
document.title = `${report.title} · toolshape report`;
document.body.append(
  element("header", { class: "masthead" }, [
    element("h1", {}, report.title),
    element("p", {}, `${size} · toolshape ${report.version}`),
    element("p", { class: "keys" }, "↑ ↓ tool   ← → target   / filter"),
    theme,
  ]),
  element("main", {}, [
    element("section", { class: "overview" }, [
      element("div", { class: "card" }, [toolbar(report, store), grid(report, store)]),
      totals(report, store),
    ]),
    detail(report, store),
  ]),
);

store.watch(["tool"], () => {
  const { tool } = store.state;
  if (tool) history.replaceState(null, "", `#${encodeURIComponent(tool.name.toWellFormed())}`);
});
