import { stringifyJson } from "@toolshape/schema-ast";
import { appendPointer } from "@toolshape/schema-ast/internal";

export interface JsonLine {
  /** The place of the value that starts on this line, as findings spell it. A closing bracket has none. */
  place?: string;
  depth: number;
  key?: string;
  value: string;
  isLast: boolean;
}

const LONGEST_INLINE_LIST = 80;

/** Lays a value out as indented JSON, a line at a time. */
export function jsonLines(root: object): JsonLine[] {
  const lines: JsonLine[] = [];
  function add(value: unknown, line: Omit<JsonLine, "value">): void {
    const members = typeof value === "object" && value !== null ? Object.entries(value) : [];
    const isList = Array.isArray(value);
    const isFlatList = isList && value.every((member) => typeof member !== "object");
    const inline = isFlatList ? `[${value.map((member) => stringifyJson(member)).join(", ")}]` : undefined;
    if (members.length === 0 || (inline && inline.length <= LONGEST_INLINE_LIST)) {
      lines.push({ ...line, value: inline ?? stringifyJson(value) });
      return;
    }
    lines.push({ ...line, value: isList ? "[" : "{", isLast: true });
    for (const [index, [key, member]] of members.entries()) {
      const pointer = appendPointer(line.place ?? "", key);
      add(member, {
        place: line.depth === 0 ? pointer.slice(1) : pointer,
        depth: line.depth + 1,
        key: isList ? undefined : key,
        isLast: index === members.length - 1,
      });
    }
    lines.push({ depth: line.depth, value: isList ? "]" : "}", isLast: line.isLast });
  }
  add(root, { place: "", depth: 0, isLast: true });
  return lines;
}

/** Gives a place itself if a line has it, or else the nearest one above: a missing keyword is marked on its schema. */
export function placeFinder(lines: JsonLine[]): (place: string) => string {
  const known = new Set(lines.map((line) => line.place));
  return (place) => {
    let nearest = place;
    while (!known.has(nearest)) nearest = nearest.slice(0, Math.max(0, nearest.lastIndexOf("/")));
    return nearest;
  };
}
