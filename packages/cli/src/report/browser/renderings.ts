// What each model sees of the chosen tool.

import { choice, codePane, copyButton, element, revealIn } from "@toolshape/console/internal/ui";
import { count } from "@toolshape/schema-ast/internal";
import { FORMS } from "../model.ts";
import { colouredText } from "./coloured-text.ts";
import type { ReportStore, State } from "./state.ts";

const TITLES: Record<State["rendering"], string> = {
  chatgpt: "What ChatGPT sees",
  codex: "What Codex sees",
  harmony: "What gpt-oss sees",
  toolshape: "toolshape's declaration",
};

export function renderings(store: ReportStore): HTMLElement {
  const forms = Object.keys(TITLES) as State["rendering"][];
  store.onChange(["target"], () => {
    store.set({ rendering: forms.find((form) => form === store.state.target) ?? store.state.rendering });
  });
  const tabs = choice(
    store,
    "rendering",
    "Rendering",
    forms.map((form) => [form, FORMS[form]]),
  );
  return element("div", { class: "renderings" }, [tabs, ...forms.map((form) => renderingCard(form, store))]);
}

function renderingCard(form: State["rendering"], store: ReportStore): HTMLElement {
  const { state } = store;
  const pane = codePane(TITLES[form]);
  const size = element("span", { class: "figure" });
  const copy = copyButton(pane, () => state.tool?.texts[form] ?? "");
  const header = element("header", {}, [element("h3", {}, TITLES[form]), size, copy]);
  const card = element("article", { class: "card" }, [header, pane]);

  store.watch(["tool", "view"], () => {
    size.textContent = `${state.view === "original" ? "" : "original · "}${count(state.tool?.tokens[form] ?? 0, "token")}`;
  });
  store.watch(["tool"], () => {
    const text = state.tool?.texts[form];
    copy.disabled = !text;
    const dropped = element("p", { class: "empty" }, `${FORMS[form]} drops this tool.`);
    pane.replaceChildren(text ? element("div", {}, colouredText(text)) : dropped);
  });
  store.watch(["tool", "rendering", "isDetailOpen"], () => {
    card.classList.toggle("chosen", state.rendering === form);
    // A long description would hide the signature, which is what the panes are there to compare.
    revealIn(pane, ".signature");
  });
  return card;
}
