import type { Doc } from "../model/type.ts";

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;
// What would end the comment, break its line, or make it a directive such as @ts-expect-error.
const NEEDS_CARE = /\*\/|@ts-|[\n\r\u2028\u2029]/;
const NOTHING: readonly string[] = [];

/** Gathers what the layers of one type have to say, for the one comment above it. */
export class Comment {
  private paragraphs: readonly string[] = NOTHING;
  private tags: readonly string[] = NOTHING;
  private itemComment: Comment | undefined;

  /** What is said of an array's items. It comes last, after `@items`. */
  get items(): Comment {
    this.itemComment ??= new Comment();
    return this.itemComment;
  }

  get hasProse(): boolean {
    return this.paragraphs.length > 0 || (this.itemComment?.hasProse ?? false);
  }

  add({ paragraphs, tags }: Doc): void {
    this.paragraphs = withoutRepeats(this.paragraphs, paragraphs);
    this.tags = withoutRepeats(this.tags, tags);
  }

  absorb(other: Comment): void {
    this.add({ paragraphs: other.paragraphs, tags: other.tags });
    if (other.itemComment) this.items.absorb(other.itemComment);
  }

  /** Forgets the prose that an enclosing comment has already. */
  dropProseOf(enclosing: Comment): void {
    this.paragraphs = this.paragraphs.filter((paragraph) => !enclosing.paragraphs.includes(paragraph));
  }

  text(): string {
    const { paragraphs, tags, itemComment } = this;
    let text = paragraphs.length === 1 ? tidy(paragraphs[0] as string) : paragraphs.map(tidy).join("\n");
    for (const tag of tags) text = text ? `${text} ${tag}` : tag;
    itemComment?.dropProseOf(this);
    const ofItems = itemComment?.text();
    return ofItems ? `${text}${text ? " " : ""}@items ${ofItems}` : text;
  }
}

function withoutRepeats(first: readonly string[], second: readonly string[]): readonly string[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : [...new Set([...first, ...second])];
}

/** Prose without the margin and the blank lines that a docstring brings along. */
export function tidy(prose: string): string {
  if (!prose.includes("\n")) return prose.trim();
  const [first = "", ...lines] = prose.split(LINE_BREAK).map((line) => line.trimEnd());
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), prose.length);
  return [first, ...lines.map((line) => line.slice(margin))].join("\n").trim();
}

/** Text as a doc comment that starts at `indent`. */
export function printComment(text: string, indent: string): string {
  if (!NEEDS_CARE.test(text)) return `/** ${text} */`;
  const lines = text.replaceAll("*/", "*\\/").replaceAll("@ts-", "\\@ts-").split(LINE_BREAK);
  if (lines.length === 1) return `/** ${lines[0]} */`;
  let comment = "/**\n";
  for (const line of lines) comment += line ? `${indent} * ${line}\n` : `${indent} *\n`;
  return `${comment}${indent} */`;
}

/** The lines of a doc comment above a declaration, if there is anything to say. */
export function commentAbove(text: string, indent: string): string {
  return text ? `${indent}${printComment(text, indent)}\n` : "";
}
