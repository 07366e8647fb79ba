import { element } from "@toolshape/console/internal/ui";
import type { Verdict } from "../model.ts";

export function mark(verdict: Verdict): HTMLElement {
  return element("span", { class: `mark ${verdict}`, role: "img", "aria-label": verdict });
}

export function bar(className: string, share = 0): HTMLElement {
  const made = element("span", { class: `bar ${className}` });
  setShare(made, share);
  return made;
}

export function setShare(target: HTMLElement, share: number): void {
  target.style.width = `${(share || 0) * 100}%`;
}
