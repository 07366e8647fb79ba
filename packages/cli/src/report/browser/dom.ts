type Child = Node | string | false | undefined;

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

/** A row of radio buttons, which the arrow keys work as in any form. */
export function choice<Value extends string>(
  name: string,
  options: [value: Value, label: Child | Child[]][],
  onChoose: (value: Value) => void,
  chosen: Value | undefined = options[0]?.[0],
): HTMLElement {
  const labels = options.map(([value, label]) => {
    const input = element("input", { type: "radio", name, value });
    input.checked = value === chosen;
    input.addEventListener("change", () => onChoose(value));
    return element("label", {}, [input, ...[label].flat()]);
  });
  return element("div", { class: "choice", role: "radiogroup", "aria-label": name }, labels);
}

/** Once a pane is on the page, scrolls it to its first match unless that is near the top already. */
export function revealIn(pane: HTMLElement, selector: string): void {
  requestAnimationFrame(() => {
    const top = pane.querySelector<HTMLElement>(selector)?.offsetTop ?? 0;
    if (top > pane.clientHeight * 0.6) pane.scrollTop = top - pane.clientHeight / 4;
  });
}

export function bar(className: string, share = 0): HTMLElement {
  const made = element("span", { class: `bar ${className}` });
  setShare(made, share);
  return made;
}

export function setShare(target: HTMLElement, share: number): void {
  target.style.width = `${(share || 0) * 100}%`;
}

export const formatNumber: (value: number) => string = new Intl.NumberFormat("en-US").format;
