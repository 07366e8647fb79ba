// Where the parts of a JSON or YAML file stand.
import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";

interface Lines {
  /** The line of a path, or of the nearest place above it that the text has. */
  lineOf(path: unknown[]): number;
  /** The keys that an object has for the second time. */
  repeatedKeys(): { line: number; key: string }[];
}

export function linesOf(text: string): Lines {
  const lineCounter = new LineCounter();
  // YAML's parser reads JSON too.
  const root = parseDocument(text, { lineCounter, uniqueKeys: false, logLevel: "silent" }).contents;
  return {
    lineOf(path) {
      let node: unknown = root;
      let offset = 0;
      for (const key of path) {
        const [start, value] = memberOf(node, String(key));
        if (!start?.range) break;
        [offset] = start.range;
        node = value;
      }
      return lineCounter.linePos(offset).line;
    },
    repeatedKeys() {
      const repeats: ReturnType<Lines["repeatedKeys"]> = [];
      visit(root, {
        Map(_, { items }) {
          const seen = new Set<unknown>();
          for (const { value, range } of items.flatMap(({ key }) => (isScalar(key) ? key : []))) {
            if (seen.has(value)) repeats.push({ line: lineCounter.linePos(range?.[0] ?? 0).line, key: String(value) });
            seen.add(value);
          }
        },
      });
      return repeats;
    },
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
