import type { Overview } from "../api.ts";
import type { RunRef } from "../desk.ts";
import { type Child, element } from "../ui/dom.ts";
import type { Store } from "../ui/store.ts";

interface ViewContext {
  /** What the address's fragment says. */
  place: URLSearchParams;
  shared: Store<{ overview: Overview }>;
  /** Asks for the overview at once. */
  refresh(): void;
  /** Aborts when the view is left. */
  signal: AbortSignal;
}

export type View = (context: ViewContext) => HTMLElement;

export function linkTo({ id, caller }: RunRef): string {
  return `#${new URLSearchParams({ run: id, ...(caller !== "local" && { caller }) })}`;
}

export function heading(title: Child | Child[], ...beside: Child[]): HTMLElement {
  return element("header", { class: "heading" }, [element("h1", { tabindex: "-1" }, title), ...beside]);
}

export function emptyState(title: string, ...lines: (Child | Child[])[]): HTMLElement {
  const paragraphs = lines.map((line) => element("p", {}, line));
  return element("div", { class: "card empty" }, [element("h2", {}, title), ...paragraphs]);
}

export function section(title: string, content: Child | Child[], beside?: Child): HTMLElement {
  const header = element("header", {}, [element("h3", {}, title), beside]);
  return element("section", { class: "part" }, [header, ...[content].flat()]);
}

export function badge(text: string, tone = ""): HTMLElement {
  return element("span", { class: `badge ${tone}` }, text);
}

/** Replaces the children. Panes that are used again keep their place, and the focus stays with its `data-key`. */
export function redraw(parent: HTMLElement, children: Child[]): void {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const scrolled = Array.from(parent.querySelectorAll(".script"), (pane) => [pane, pane.scrollTop] as const);
  parent.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
  for (const [pane, top] of scrolled) pane.scrollTop = top;
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
