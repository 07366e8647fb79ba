import { choice, element, formatNumber } from "@toolshape/console/internal/ui";
import { FORMS, type Form, type Report } from "../model.ts";
import { bar } from "./chart.ts";
import type { ReportStore } from "./state.ts";

/** The whole list's tokens in each form. Choosing a form puts it into the grid's chart. */
export function totals(report: Report, store: ReportStore): HTMLElement {
  const forms = Object.keys(FORMS) as Form[];
  // A target without a form of its own is sent the JSON.
  store.onChange(["target"], () => {
    const { target } = store.state;
    store.set({ form: target ? (forms.find((form) => form === target) ?? "json") : "toolshape" });
  });
  const totalOf = (form: Form): number => report.tools.reduce((sum, { tokens }) => sum + tokens[form], 0);
  const largest = Math.max(...forms.map(totalOf));
  const chart = choice(
    store,
    "form",
    "Form",
    forms.map((form) => [
      form,
      [
        element("span", {}, FORMS[form]),
        element("span", { class: "figure" }, formatNumber(totalOf(form))),
        element("span", { class: "track" }, bar("ahead", totalOf(form) / largest)),
      ],
    ]),
  );
  const note = element("p", {}, "o200k, a tool at a time. A form may be small because it loses things.");
  const heading = element("header", {}, [element("h2", {}, "Tokens for all tools"), note]);
  return element("aside", { class: "card totals" }, [heading, chart]);
}
