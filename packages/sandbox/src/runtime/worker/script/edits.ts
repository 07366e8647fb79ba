import type { Node } from "@babel/types";
import { LINE_BREAK } from "../../wire/place.ts";
import { blank } from "./fence.ts";

/** Changes to a source, by the offsets of the original. None adds or removes a line within it. */
export class Edits {
  readonly source: string;
  private readonly changes: { start: number; end: number; text: string }[] = [];

  constructor(source: string) {
    this.source = source;
  }

  textOf(node: Node): string {
    return this.source.slice(startOf(node), endOf(node));
  }

  insert(offset: number, text: string): void {
    this.changes.push({ start: offset, end: offset, text });
  }

  /** Writes a text over the start of a range, and blanks the rest. */
  overwrite(start: number, end: number, text: string): void {
    const blanked = blank(this.source.slice(start, end));
    this.changes.push({ start, end, text: text + blanked.replace(new RegExp(`^ {0,${text.length}}`), "") });
  }

  append(statement: string): void {
    this.insert(this.source.length, `\n;${statement}`);
  }

  toString(): string {
    let result = "";
    let offset = 0;
    for (const { start, end, text } of this.inOrder()) {
      result += this.source.slice(offset, start) + text;
      offset = end;
    }
    return result + this.source.slice(offset);
  }

  /** The place in the source that has become this one. New text counts as where it was inserted. */
  placeBefore({ line, column }: { line: number; column?: number }): { line: number; column?: number } {
    if (column === undefined) return { line };
    const linesAndBreaks = this.source.split(new RegExp(`(${LINE_BREAK.source})`), 2 * (line - 1));
    const lineStart = linesAndBreaks.join("").length;
    let offset = lineStart + column - 1;
    for (const { start, end, text } of this.inOrder()) {
      if (start >= lineStart && start <= offset) offset = Math.max(offset - text.length + end - start, start);
    }
    return { line, column: offset - lineStart + 1 };
  }

  private inOrder(): Edits["changes"] {
    return this.changes.toSorted((a, b) => a.start - b.start);
  }
}

export function startOf(node: Node): number {
  return node.start as number;
}

export function endOf(node: Node): number {
  return node.end as number;
}
