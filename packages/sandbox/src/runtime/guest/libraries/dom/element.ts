import { Element as LinkedElement } from "linkedom";

/** What is used here of an element. The package is compiled without the DOM's types. */
export interface Element {
  localName: string;
  tagName: string;
  textContent: string;
  children: Element[];
  childNodes: Element[];
  nodeType: number;
  parentElement: Element | null;
  getAttributeNames(): string[];
  getAttributeNode(name: string): { value: string } | null;
  closest(selector: string): Element | null;
  querySelectorAll(selector: string): Element[];
}

export const elementPrototype: object = LinkedElement.prototype;

export function defineGetters(owner: object, getters: Record<string, (element: Element) => unknown>): void {
  for (const [name, read] of Object.entries(getters)) {
    Object.defineProperty(owner, name, {
      get(this: Element) {
        return read(this);
      },
    });
  }
}

export function attributeOf(element: Element, name: string): string | null {
  return element.getAttributeNode(name)?.value ?? null;
}
