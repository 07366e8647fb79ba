import { FORMS, type Form, type Report } from "../model.ts";
import { bar, choice, element, formatNumber } from "./dom.ts";
import { mark } from "./grid.ts";
import type { Store } from "./state.ts";

/** The whole list's tokens in each form. Choosing a form puts it into the grid's chart. */
export function totals(report: Report, store: Store): HTMLElement {
  const forms = Object.keys(FORMS) as Form[];
  const totalOf = (form: Form): number => report.tools.reduce((sum, { tokens }) => sum + tokens[form], 0);
  const largest = Math.max(...forms.map(totalOf));
  const chart = choice(
    "Form",
    forms.map((form) => [
      form,
      [
        element("span", {}, FORMS[form]),
        element("span", { class: "figure" }, formatNumber(totalOf(form))),
        element("span", { class: "track" }, bar("ahead", totalOf(form) / largest)),
      ],
    ]),
    (form) => store.set({ form }),
    store.state.form,
  );
  const legend = element("ul", { class: "legend" }, [
    element("li", {}, [mark("fine"), "Fine: at most minor losses"]),
    element("li", {}, [mark("degraded"), "Degraded: loses a type, or may fail"]),
    element("li", {}, [mark("refused"), "Refused or dropped"]),
  ]);
  const note = element("p", {}, "o200k tokens, a tool at a time. A form may be small because it loses things.");
  return element("aside", { class: "card totals" }, [element("h2", {}, "Tokens for all tools"), chart, note, legend]);
}
