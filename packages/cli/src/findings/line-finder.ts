import { splitPointer } from "@toolshape/schema-ast/internal";
import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import type { ToolFile } from "../source/tool-file.ts";

/** Finds the line of a place in a tool, or of the nearest place above it that the file has. */
export function createLineFinder({ text, entries }: ToolFile): (toolIndex: number, place: string) => number {
  const lineCounter = new LineCounter();
  // YAML's parser reads JSON too.
  const root = parseDocument(text, { lineCounter, uniqueKeys: false, logLevel: "silent" }).contents;
  return (toolIndex, place) => {
    const { keys = [], spelling } = entries[toolIndex] ?? {};
    const [field = "", ...pointer] = splitPointer(`/${place}`);
    const ownField = field === "inputSchema" || field === "outputSchema" ? spelling?.[field] : field;
    let node: unknown = root;
    let offset = 0;
    for (const key of [...keys, ownField, ...pointer]) {
      const [start, value] = memberOf(node, String(key));
      if (!start?.range) break;
      [offset] = start.range;
      node = value;
    }
    return lineCounter.linePos(offset).line;
  };
}

function memberOf(node: unknown, key: string): [start?: Node, value?: unknown] {
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    return pair ? [pair.key as Node, pair.value] : [];
  }
  const member = isSeq(node) ? node.items[Number(key)] : undefined;
  return isNode(member) ? [member, member] : [];
}
