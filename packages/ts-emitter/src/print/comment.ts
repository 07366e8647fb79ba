import { type Doc, NO_TEXTS } from "../model/type.ts";

/** What would end a comment, make it a directive to the compiler, or break its line in an unusual way. */
const HARMFUL = /\*\/|@ts-|[\r\u2028\u2029]/;
const ODD_BREAK = /\r\n?|[\u2028\u2029]/g;
const TAG_OF_ANY_KIND = /^@(?:deprecated|readOnly|writeOnly|not|if)\b/;

/** Gathers what the layers of one type have to say, for the one comment above it. */
export class Comment {
  private paragraphs = NO_TEXTS;
  private tags = NO_TEXTS;
  private itemComment: Comment | undefined;

  /** What is said of an array's items. It comes last, after `@items`. */
  get items(): Comment {
    this.itemComment ??= new Comment();
    return this.itemComment;
  }

  /** Whether it could be read as said of a value of any kind, as prose or `@deprecated` could and `@maxLength` not. */
  get fitsAnyKind(): boolean {
    return this.hasProse || this.tags.some((tag) => TAG_OF_ANY_KIND.test(tag));
  }

  private get hasProse(): boolean {
    return this.paragraphs.length > 0 || (this.itemComment?.hasProse ?? false);
  }

  add({ paragraphs, tags }: Doc): void {
    this.paragraphs = merged(this.paragraphs, paragraphs);
    this.tags = merged(this.tags, tags);
  }

  absorb(other: Comment): void {
    this.add({ paragraphs: other.paragraphs, tags: other.tags });
    if (other.itemComment) this.items.absorb(other.itemComment);
  }

  /** Forgets the prose that an enclosing comment has already. */
  dropProseOf(enclosing: Comment): void {
    if (this.paragraphs.length === 0) return;
    this.paragraphs = this.paragraphs.filter((paragraph) => !enclosing.paragraphs.includes(paragraph));
  }

  text(): string {
    let prose = "";
    for (const paragraph of this.paragraphs) prose = joined(prose, "\n", tidy(paragraph));
    let rules = "";
    for (const tag of this.tags) rules = joined(rules, " ", tag);
    this.itemComment?.dropProseOf(this);
    const ofItems = this.itemComment?.text();
    if (ofItems) rules = joined(rules, " ", `@items ${ofItems}`);
    // After several lines, such as a list, tags on the last one would seem to belong to it alone.
    return rules ? joined(prose, prose.includes("\n") ? "\n" : " ", rules) : prose;
  }
}

function merged(first: readonly string[], second: readonly string[]): readonly string[] {
  return first.length === 0 ? second : first.concat(second.filter((text) => !first.includes(text)));
}

/** Both texts, or the second alone if the first is empty. */
export function joined(first: string, separator: string, second: string): string {
  return first ? `${first}${separator}${second}` : second;
}

/** Prose without the margin and the blank lines that a docstring brings along. */
function tidy(prose: string): string {
  const text = prose.trim();
  if (!text.includes("\n") || /\n\S/.test(text)) return text;
  const [first = "", ...lines] = text.split("\n");
  const marginOf = (line: string): number => (line.trim() ? line.search(/\S/) : text.length);
  const margin = lines.reduce((least, line) => Math.min(least, marginOf(line)), text.length);
  return [first, ...lines.map((line) => line.slice(margin))].join("\n");
}

/** Text as a doc comment that starts at `indent`. */
export function printComment(text: string, indent: string): string {
  const safe = HARMFUL.test(text)
    ? text.replaceAll("*/", "*\\/").replaceAll("@ts-", "\\@ts-").replace(ODD_BREAK, "\n")
    : text;
  if (!safe.includes("\n")) return `/** ${safe} */`;
  const margin = `\n${indent} *`;
  let comment = "/**";
  for (const line of safe.split("\n")) {
    const content = line.trimEnd();
    comment += content ? `${margin} ${content}` : margin;
  }
  return `${comment}${margin}/`;
}

/** The lines of a doc comment above a declaration, if there is anything to say. */
export function commentAbove(text: string, indent: string): string {
  return text ? `${indent}${printComment(text, indent)}\n` : "";
}
