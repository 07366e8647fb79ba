import type { Store } from "./store.ts";

export type Child = Node | string | false | undefined;

const TYPED_IN = "[type=search], [type=text], [type=password], select, [type=datetime-local]";

/** Makes an element. Strings become text nodes, so nothing that a server wrote is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  children: Child | Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of [children].flat()) if (child) made.append(child);
  return made;
}

export function button(label: Child | Child[], onPress: () => void, attributes = {}): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onPress);
  return made;
}

export function themeButton(): HTMLButtonElement {
  return button("Light / dark", () => document.documentElement.classList.toggle("other-theme"));
}

/** A row of radio buttons for one key of the state. The arrow keys work them as in any form. */
export function choice<State extends object, Key extends keyof State>(
  store: Store<State>,
  key: Key,
  name: string,
  options: [value: State[Key], label: Child | Child[]][],
): HTMLElement {
  const labels = options.map(([value, label]) => {
    const input = element("input", { type: "radio", name });
    input.addEventListener("change", () => store.set({ [key]: value } as unknown as Partial<State>));
    store.watch([key], () => {
      input.checked = store.state[key] === value;
    });
    return element("label", {}, [input, ...[label].flat()]);
  });
  return element("div", { class: "choice", role: "radiogroup", "aria-label": name }, labels);
}

/** Keys with Alt, Ctrl or Meta belong to the browser. */
export function isPlainKey({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !altKey && !ctrlKey && !metaKey;
}

/** A key that works anywhere on the page, except while typing. */
export function onShortcut(key: string, act: () => void): void {
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || !isPlainKey(event) || (event.target as Element).matches(TYPED_IN)) return;
    event.preventDefault();
    act();
  });
}

/** Once a pane is on the page, scrolls it to the first selector that matches, or to the top if that is near. */
export function revealIn(pane: HTMLElement, ...selectors: string[]): void {
  requestAnimationFrame(() => {
    const top = selectors.map((selector) => pane.querySelector<HTMLElement>(selector)).find(Boolean)?.offsetTop ?? 0;
    pane.scrollTop = top > pane.clientHeight * 0.6 ? top - pane.clientHeight / 4 : 0;
  });
}

export const formatNumber: (value: number) => string = new Intl.NumberFormat("en-US").format;
