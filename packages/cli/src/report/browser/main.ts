import { element, Store, themeButton } from "@toolshape/console/internal/ui";
import { count, parseJson } from "@toolshape/schema-ast/internal";
import type { Report } from "../model.ts";
import { detail } from "./detail.ts";
import { grid } from "./grid.ts";
import { followLinks } from "./link.ts";
import type { State } from "./state.ts";
import "@toolshape/console/internal/ui.css";
import "./page.css";
import "./chart.css";
import "./overview.css";
import "./grid.css";
import "./detail.css";
import "./code.css";
import { toolbar } from "./toolbar.ts";
import { totals } from "./totals.ts";

async function readReport(): Promise<Report> {
  const packed = atob(document.getElementById("report")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return parseJson(await new Response(unpacked).text()) as Report;
}

function masthead(report: Report): HTMLElement {
  const keys = Object.entries({ "↑ ↓": "tool", "← →": "target", "n p": "next, previous finding", "/": "filter" });
  return element("header", { class: "masthead" }, [
    element("h1", {}, report.title),
    element("p", {}, `${count(report.tools.length, "tool")} · toolshape ${report.version}`),
    element(
      "p",
      { class: "keys" },
      keys.flatMap(([key, action]) => [element("kbd", {}, key), action]),
    ),
    themeButton(),
  ]);
}

function missingServers({ missing }: Report): HTMLElement {
  const sentences = missing.flatMap(({ name, problem }) => [element("b", {}, name), ` ${problem}. `]);
  const advice = `${missing.length === 1 ? "Its" : "Their"} tools are missing here; the command's output says why.`;
  return element("p", { class: "notice missing" }, missing.length > 0 ? [...sentences, advice] : []);
}

function emptyLists({ withoutTools, tools }: Report): HTMLElement {
  const sentences = withoutTools.flatMap((name) => [element("b", {}, name), " lists no tools. "]);
  return element("p", { class: "notice unlisted" }, [...sentences, tools.length === 0 && "There is no tool to check."]);
}

function show(report: Report): void {
  const store = new Store<State>({
    query: "",
    severity: "fine",
    order: "listed",
    form: "toolshape",
    tool: report.tools[0],
    target: undefined,
    view: "original",
    showsMinor: false,
    rendering: "chatgpt",
    isDetailOpen: false,
  });
  const main = element("main", {}, [
    element("section", { class: "overview" }, [
      element("div", { class: "card tools" }, [toolbar(report, store), grid(report, store)]),
      totals(report, store),
    ]),
    detail(report, store),
  ]);
  document.title = `${report.title} · toolshape report`;
  document.body.append(masthead(report), missingServers(report), emptyLists(report), followLinks(report, store), main);
}

void readReport().then(show);
