import type { Node } from "@babel/types";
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
    for (const { start, end, text } of this.changes.toSorted((a, b) => a.start - b.start)) {
      result += this.source.slice(offset, start) + text;
      offset = end;
    }
    return result + this.source.slice(offset);
  }
}

export function startOf(node: Node): number {
  return node.start as number;
}

export function endOf(node: Node): number {
  return node.end as number;
}
