import { element } from "@toolshape/console/internal/ui";

// One capture a class: comments, strings, the start of the arguments, and the types that stand for a lost one.
const TOKENS =
  /(\/\/.*|\/\*[\s\S]*?\*\/)|("(?:[^"\\\n]|\\.)*")|(\((?:args\??|_)(?=:))|(?<!\]: |=> |Promise<)\b(any|unknown)\b/g;
const CLASSES = ["comment", "string", "signature", "untyped"];

/** A rendering or declaration, lightly coloured. Prose before a `ts` fence is set as a comment. */
export function colouredText(text: string): (Node | string)[] {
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
  return parts;
}
