/** How a text is laid out, which tells a model how to take it apart. */
export type TextKind = "table" | "html" | "csv" | "markdown" | "lines" | "plain";

export const TEXT_KIND_NAMES: Record<TextKind, string> = {
  table: "a Markdown table",
  html: "HTML",
  csv: "CSV",
  markdown: "Markdown",
  lines: "lines of text",
  plain: "plain text",
};

const MAX_READ_CHARACTERS = 4000;
const TABLE_RULE = /^(?=.*\|)(?=.*--)[ |:-]+\r?$/m;
const HTML = /^\s*<(!doctype html|html|head|body|div|span|p|h[1-6]|table|ul|ol|a|section|article|main)[\s>]/i;
const MARKDOWN = /^(#{1,6} |```)/m;

export function textKindOf(whole: string): TextKind {
  const text = whole.slice(0, MAX_READ_CHARACTERS).trimEnd();
  if (HTML.test(text)) return "html";
  if (!text.includes("\n")) return "plain";
  if (TABLE_RULE.test(text)) return "table";
  if (MARKDOWN.test(text)) return "markdown";
  return isCsv(text, whole.length > MAX_READ_CHARACTERS) ? "csv" : "lines";
}

/** Every row has as many commas as the first, outside of quotes. Prose has a space after each. */
function isCsv(text: string, isCut: boolean): boolean {
  const rows = text.replace(/"[^"]*("|$)/g, "").split("\n");
  const [header = "", ...others] = isCut ? rows.slice(0, -1) : rows;
  const width = (row: string): number => row.split(",").length;
  return /,\S|,$/.test(header) && others.length > 0 && others.every((row) => width(row) === width(header));
}
