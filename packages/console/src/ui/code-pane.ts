// A scrolling pane of code, and the ways to copy it.
import { button, element } from "./dom.ts";

const CONFIRMATION_MS = 2000;

export function codePane(label: string, className = ""): HTMLElement {
  const pane = element("div", { class: `code ${className}`, tabindex: "0", role: "region", "aria-label": label });
  // The browser would select the whole page.
  pane.addEventListener("keydown", (event) => {
    if (event.key !== "a" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    select(pane);
  });
  return pane;
}

export function copyButton(pane: HTMLElement, textOf: () => string): HTMLButtonElement {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(textOf());
      made.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      select(pane);
      made.textContent = "Press Ctrl+C";
    }
    setTimeout(() => made.replaceChildren("Copy"), CONFIRMATION_MS);
  }
  const made = button("Copy", copy, { class: "copy", "aria-live": "polite" });
  return made;
}

function select(pane: HTMLElement): void {
  pane.focus();
  getSelection()?.selectAllChildren(pane);
}
