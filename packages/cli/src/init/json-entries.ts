// jsonc-parser's own edits would reformat their neighbours, and drop the comments around an entry.
import { readJson } from "@toolshape/mcp-adapter/internal";
import * as jsonc from "jsonc-parser";
import { lineEndOf, withoutMark } from "./lines.ts";
import type { Block, Syntax, Table } from "./syntax.ts";

/** A table's text, in parts that give it again. */
interface Layout {
  before: string;
  blocks: Block[];
  hasTrailingComma: boolean;
  /** From the line after the last entry on. */
  after: string;
}

const BLOCK_COMMENT = String.raw`/\*(?:[^*]|\*(?!/))*\*/`;
const UP_TO_COMMA = new RegExp(String.raw`(?:\s|//.*$|${BLOCK_COMMENT})*(?=,)`, "my");
const REST_OF_LINE = new RegExp(String.raw`(?:[ \t]|${BLOCK_COMMENT})*(?://.*)?(?=[\r\n])`, "y");

export const json: Syntax = {
  extension: ".json",
  read: (text, path) => readJson(withoutMark(text), path),
  write: (document) => `${JSON.stringify(document, null, 2)}\n`,

  take(text, table, names) {
    const layout = layoutOf(text, table);
    if (!layout) return { rest: text, blocks: [] };
    const kept = layout.blocks.filter(({ name }) => !names.includes(name));
    return {
      rest: textOf({ ...layout, blocks: kept }),
      blocks: layout.blocks.filter((block) => !kept.includes(block)),
    };
  },

  put(text, table, blocks) {
    const layout = layoutOf(text, table);
    if (layout) return textOf({ ...layout, blocks: [...layout.blocks, ...blocks] });
    const formattingOptions = { insertSpaces: true, tabSize: 2, eol: lineEndOf(text) };
    return json.put(jsonc.applyEdits(text, jsonc.modify(text, table, {}, { formattingOptions })), table, blocks);
  },

  blockOf(text, table, name, entry) {
    const [, indent] = /[\r\n]([ \t]*)\S/.exec(layoutOf(text, table)?.blocks.at(-1)?.text ?? "") ?? [];
    if (indent === undefined) return { name, text: `${JSON.stringify(name)}:${JSON.stringify(entry)}` };
    const step = indent.slice(0, indent.length / (table.length + 1));
    const lines = `\n${JSON.stringify(name)}: ${JSON.stringify(entry, null, step)}`;
    return { name, text: lines.replaceAll("\n", lineEndOf(text) + indent) };
  },
};

function layoutOf(text: string, table: Table): Layout | undefined {
  const root = jsonc.parseTree(withoutMark(text), [], { allowTrailingComma: true });
  const node = root && jsonc.findNodeAtLocation(root, table);
  if (node?.type !== "object") return undefined;
  let at = node.offset + 1;
  const read = (expression: RegExp): string | undefined => {
    expression.lastIndex = at;
    const [found] = expression.exec(text) ?? [];
    at += found?.length ?? 0;
    return found;
  };
  read(REST_OF_LINE);
  const layout = { before: text.slice(0, at), blocks: [] as Block[], hasTrailingComma: false };
  for (const { offset, length, children } of node.children ?? []) {
    const start = at;
    at = offset + length;
    layout.hasTrailingComma = read(UP_TO_COMMA) !== undefined;
    const own = text.slice(start, at);
    if (layout.hasTrailingComma) at++;
    layout.blocks.push({ name: children?.[0]?.value, text: own, trail: read(REST_OF_LINE) });
  }
  return { ...layout, after: text.slice(at) };
}

function textOf({ before, blocks, hasTrailingComma, after }: Layout): string {
  const lineEnd = lineEndOf(before + after);
  const parts = blocks.map(({ text, trail = "" }, at) => ({
    text: text + (at < blocks.length - 1 || hasTrailingComma ? "," : "") + trail,
    endsItsLine: trail !== "",
  }));
  // A table that was `{}` closes on a line of its own once it has entries on theirs.
  const opensUp = before.endsWith("{") && after.startsWith("}") && /^[\r\n]/.test(blocks[0]?.text ?? "");
  const indent = /^[ \t]*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
  const all = [
    { text: before, endsItsLine: !before.endsWith("{") },
    ...parts,
    { text: opensUp ? lineEnd + indent + after : after, endsItsLine: false },
  ];
  return all
    .map(({ text }, at) => (all[at - 1]?.endsItsLine && !/^[\r\n]/.test(text) ? lineEnd + text : text))
    .join("");
}
