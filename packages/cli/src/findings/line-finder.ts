import { splitPointer } from "@toolshape/schema-ast/internal";
import { linesOf } from "../lines-of.ts";
import type { ToolFile } from "../source/tool-file.ts";

/** Finds the line of a place in a tool, or of the nearest place above it that the file has. */
export function createLineFinder({ text, entries }: ToolFile): (toolIndex: number, place: string) => number {
  const { lineOf } = linesOf(text);
  return (toolIndex, place) => {
    const { keys = [], spelling } = entries[toolIndex] ?? {};
    const [field = "", ...pointer] = splitPointer(`/${place}`);
    const ownField = field === "inputSchema" || field === "outputSchema" ? spelling?.[field] : field;
    return lineOf([...keys, ownField, ...pointer]);
  };
}
