import { at, readToml } from "@toolshape/mcp-adapter/internal";
import { stringify } from "smol-toml";
import { type AST, parseTOML } from "toml-eslint-parser";
import { lineEndOf, withoutMark } from "./lines.ts";
import type { Block, Syntax, Table } from "./syntax.ts";

/** Whole lines that belong to one entry. It may have several such parts. */
interface Part {
  name: string;
  start: number;
  end: number;
  /** Only a `[table]` means the same wherever it stands. */
  isTable: boolean;
  comments: string[];
}

/** The comments right below go with it, unless they stand right above something else. */
const BELOW = /.*(?:\r?\n|$)(?:(?:[ \t]*#.*(?:\r?\n|$))*(?:(?:[ \t]*\r?\n)+|$))?/y;

export const toml: Syntax = {
  extension: ".toml",
  read: (text, path) => readToml(withoutMark(text), path),
  write: stringify,

  take(text, table, names) {
    const parts = partsOf(text, table).filter(({ name }) => names.includes(name));
    const rest = parts.reduceRight((kept, { start, end }) => kept.slice(0, start) + kept.slice(end), text);
    const blocks = [...new Set(parts.map(({ name }) => name))].map((name): Block => {
      const own = parts.filter((part) => part.name === name);
      if (own.every(({ isTable }) => isTable))
        return { name, text: own.map(({ start, end }) => text.slice(start, end)).join("") };
      const { text: written } = toml.blockOf(text, table, name, at(toml.read(text, ""), ...table, name) as object);
      return { name, text: [...own.flatMap(({ comments }) => comments), written].join(lineEndOf(text)) };
    });
    return { rest, blocks };
  },

  put(text, _table, blocks) {
    const lineEnd = lineEndOf(text);
    const withEmptyLine = (before: string): string =>
      /(^\uFEFF?|\n\r?\n)$/.test(before) ? before : before + lineEnd.repeat(before.endsWith("\n") ? 1 : 2);
    return blocks.reduce((all, block) => withEmptyLine(all) + block.text.trimEnd() + lineEnd, text);
  },

  blockOf(text, table, name, entry) {
    const document = [...table, name].reduceRight((inner, key) => ({ [key]: inner }), entry);
    return { name, text: stringify(document).replaceAll("\n", lineEndOf(text)) };
  },
};

function partsOf(text: string, table: Table): Part[] {
  const { body, comments } = parseTOML(withoutMark(text), { tomlVersion: "1.1" });
  const keysOf = ({ key }: AST.TOMLKeyValue): string[] => key.keys.map((one) => ("name" in one ? one.name : one.value));
  const statements = body[0].body.flatMap((node): { node: AST.TOMLNode; keys: unknown[] }[] => {
    if (node.type === "TOMLKeyValue") return [{ node, keys: keysOf(node) }];
    if (node.resolvedKey.length > table.length) return [{ node, keys: node.resolvedKey }];
    return node.body.map((pair) => ({ node: pair, keys: [...node.resolvedKey, ...keysOf(pair)] }));
  });
  return statements
    .filter(({ keys }) => keys.length > table.length && table.every((key, index) => keys[index] === key))
    .map(({ node, keys }) => {
      const start = startOf(text, node.range[0], comments);
      BELOW.lastIndex = node.range[1];
      const end = node.range[1] + (BELOW.exec(text)?.[0].length ?? 0);
      const within = comments.filter(({ range }) => range[0] >= start && range[0] < end);
      const written = within.map(({ range }) => text.slice(...range).trimEnd());
      return { name: String(keys[table.length]), start, end, isTable: node.type === "TOMLTable", comments: written };
    });
}

/** With the comments right above, unless they open the file, and so are about all of it. */
function startOf(text: string, offset: number, comments: AST.Comment[]): number {
  const first = text.startsWith("\uFEFF") ? 1 : 0;
  const lineAt = (place: number): number => Math.max(first, text.lastIndexOf("\n", place - 1) + 1);
  const alone = comments.map(({ range }) => range[0]).filter((place) => text.slice(lineAt(place), place).trim() === "");
  const commentLines = new Set(alone.map(lineAt));
  let start = lineAt(offset);
  while (start > first && commentLines.has(lineAt(start - 1))) start = lineAt(start - 1);
  return start === first ? lineAt(offset) : start;
}
