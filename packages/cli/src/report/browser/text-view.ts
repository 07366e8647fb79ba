import { element, revealIn } from "./dom.ts";

// One capture a class: comments, strings, the start of the arguments, and the types that stand for a lost one.
const TOKENS =
  /(\/\/.*|\/\*[\s\S]*?\*\/)|("(?:[^"\\\n]|\\.)*")|(\((?:args\??|_)(?=:))|(?<!\]: |=> |Promise<)\b(any|unknown)\b/g;
const CLASSES = ["comment", "string", "signature", "untyped"];

/** A rendering or declaration, lightly coloured. Prose before a `ts` fence is set as a comment. */
export function textView(text: string, label: string): HTMLElement {
  const fence = text.lastIndexOf("```ts\n");
  const code = text.slice(Math.max(0, fence));
  const parts: (Node | string)[] = [element("span", { class: "comment" }, text.slice(0, Math.max(0, fence)))];
  let position = 0;
  for (const match of code.matchAll(TOKENS)) {
    const className = CLASSES[match.slice(1).findIndex(Boolean)] ?? "";
    parts.push(code.slice(position, match.index), element("span", { class: className }, match[0]));
    position = match.index + match[0].length;
  }
  parts.push(code.slice(position));
  const view = element("pre", { class: "code", tabindex: "0", role: "region", "aria-label": label }, parts);
  // A long description would hide the signature, which is what the panes are there to compare.
  revealIn(view, ".signature");
  return view;
}
