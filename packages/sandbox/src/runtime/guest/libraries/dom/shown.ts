// What a page shows: its text, and the state of its forms. linkedom lacks these, or gives other values than a browser.
import { HTMLInputElement, HTMLOptionElement, HTMLSelectElement } from "linkedom";
import { attributeOf, defineGetters, type Element, elementPrototype } from "./element.ts";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const UNSEEN = /^(?:script|style|template|head)$/;
const CELL = /^t[dh]$/;
const BLOCK =
  /^(?:address|article|aside|blockquote|br|caption|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|li|main|nav|[ou]l|option|p|pre|section|summary|table|tr)$/;

export function addShownMembers(): void {
  defineGetters(elementPrototype, {
    innerText: (element) =>
      element.closest("pre") ? element.textContent : tidy(textWithin(element).replace(/\t ?$/, "")),
  });
  defineGetters(HTMLInputElement.prototype, { checked: (input) => attributeOf(input, "checked") !== null });
  defineGetters(HTMLOptionElement.prototype, { text: labelOf, value: optionValueOf });
  defineGetters(HTMLSelectElement.prototype, {
    value(select) {
      const option = select.querySelectorAll("option[selected]")[0] ?? select.querySelectorAll("option")[0];
      return option ? optionValueOf(option) : "";
    },
  });
}

/** With a tab after each cell, and blocks on lines of their own. */
function textWithin({ childNodes }: Element): string {
  let text = "";
  for (const node of childNodes) {
    if (node.nodeType === TEXT_NODE) text += node.textContent.replace(/[ \t\r\n]+/g, " ");
    if (node.nodeType !== ELEMENT_NODE || UNSEEN.test(node.localName)) continue;
    const inner = node.localName === "pre" ? node.textContent : textWithin(node);
    if (CELL.test(node.localName)) text += `${tidy(inner)}\t`;
    else text += BLOCK.test(node.localName) ? `\n${inner.replace(/\t ?$/, "")}\n` : inner;
  }
  return text;
}

function tidy(text: string): string {
  return text
    .replace(/ +/g, " ")
    .replace(/ ?\t ?/g, "\t")
    .replace(/ ?\n[ \n]*/g, "\n")
    .replace(/^[ \n]|[ \n]$/g, "");
}

function labelOf(option: Element): string {
  return tidy(textWithin(option));
}

function optionValueOf(option: Element): string {
  return attributeOf(option, "value") ?? labelOf(option);
}
