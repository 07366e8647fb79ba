// What tools and models wrote. It stays text, and what is invisible in it is spelled out.
import { stringifyJson } from "@toolshape/schema-ast";
import { count, hiddenPartsOf, isObject } from "@toolshape/schema-ast/internal";
import jsTokens from "js-tokens";
import { codePane } from "../ui/code-pane.ts";
import { element } from "../ui/dom.ts";

/** Longer code is shown without colours, which take an element a token. */
const MAX_COLOURED_LENGTH = 50_000;
/** Past so many, what is spelled out is no longer marked as well. */
const MAX_MARKS = 2000;
/** A value with more of either gets a pane that scrolls, so that it cannot push the next out of sight. */
const SHORT = { characters: 600, lines: 12 };
const KEYWORDS =
  /^(async|await|break|catch|const|continue|else|false|finally|for|from|function|if|import|in|let|new|null|of|return|throw|true|try|typeof|undefined|while)$/;

export function plain(text: string): (Node | string)[] {
  const parts = hiddenPartsOf(text);
  const marked = parts
    .splice(0, 2 * MAX_MARKS)
    .map((part, at) => (at % 2 === 0 ? part : element("mark", { title: "Spelled out by the console" }, part)));
  return [...marked, parts.join("")];
}

function* tokensOf(code: string): Generator<[text: string, kind?: string]> {
  if (code.length > MAX_COLOURED_LENGTH) return yield [code];
  let uncoloured = "";
  for (const { type, value } of jsTokens(code)) {
    const kind = kindOf(type, value);
    if (kind) yield* [[uncoloured], [value, kind]] as [string, string?][];
    uncoloured = kind ? "" : uncoloured + value;
  }
  yield [uncoloured];
}

function kindOf(type: string, value: string): string | undefined {
  if (/String|Template/.test(type)) return "string";
  if (type.endsWith("Comment")) return "comment";
  if (type === "NumericLiteral") return "number";
  return KEYWORDS.test(value) ? "keyword" : undefined;
}

function coloured(text: string, kind?: string): (Node | string)[] {
  return kind ? [element("span", { class: kind }, plain(text))] : plain(text);
}

export function scriptPane(code: string, faultyLine?: number): HTMLElement {
  const pane = codePane("Script", "script");
  const newLine = (): HTMLElement =>
    pane.appendChild(element("div", pane.childElementCount + 1 === faultyLine ? { class: "faulty" } : {}));
  let line = newLine();
  for (const [text, kind] of tokensOf(code.replaceAll("\r\n", "\n").trimEnd())) {
    for (const [at, piece] of text.split("\n").entries()) {
      if (at > 0) line = newLine();
      line.append(...coloured(piece, kind));
    }
  }
  return pane;
}

export function linesView(lines: string[], label: string): HTMLElement {
  const pane = codePane(label, "long");
  pane.append(...plain(lines.join("\n")));
  return pane;
}

/** All of a value. A text is shown as it reads, and anything else as JSON. */
export function valueView(value: unknown, label: string): HTMLElement {
  const isText = typeof value === "string";
  const text = isText ? value : jsonOf(value);
  const lines = text.split("\n").length;
  const isShort = text.length <= SHORT.characters && lines <= SHORT.lines;
  const shown = isShort ? element("div", { class: "code short" }) : codePane(label, "long");
  if (isText) shown.append(element("span", { class: lines === 1 && isShort ? "string quoted" : "" }, plain(text)));
  else for (const [token, kind] of tokensOf(text)) shown.append(...coloured(token, kind));
  if (isShort) return shown;
  const size = element("p", { class: "size" }, `${count(text.length, "character")}, ${count(lines, "line")}`);
  return element("div", {}, [shown, size]);
}

function jsonOf(value: unknown): string {
  const indented = stringifyJson(value, 2) ?? "undefined";
  const oneLine = indented.length < 200 ? indented.replace(/\n */g, " ") : indented;
  return oneLine.length <= 60 ? oneLine : indented;
}

export function argumentsView(args: unknown): HTMLElement {
  if (args !== undefined && !isObject(args)) return valueView(args, "Arguments");
  const rows = Object.entries(args ?? {}).flatMap(([name, value]) => [
    element("dt", {}, plain(name)),
    element("dd", {}, valueView(value, name)),
  ]);
  return rows.length > 0
    ? element("dl", { class: "arguments" }, rows)
    : element("p", { class: "muted" }, "No arguments");
}
