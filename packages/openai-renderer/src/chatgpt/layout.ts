// How types and their comments are set on lines. Nothing is ever indented.

export interface Type {
  text: string;
  /** `inline` fits a line. A `block` spans lines, and a `list` is a block with each member behind `|` or `&`. */
  layout: "inline" | "block" | "list";
  /** Joins the members, where the type has several. */
  operator?: Operator;
}

export type Operator = "|" | "&";

/** A type with the comments of its schema. */
export interface Commented {
  type: Type;
  /** Whole comment lines, each with its newline. */
  above: string;
  /** The default and constraints. They trail an inline type, and stand above any other. */
  notes: readonly string[];
}

export const inline = (text: string): Type => ({ text, layout: "inline" });

export const ANY: Type = inline("any");

/** What ChatGPT shows for a schema that it gives up on. */
export const ANY_OBJECT = "{ [key: string]: any }";

export const bare = (type: Type): Commented => ({ type, above: "", notes: [] });

export function hasComments({ above, notes }: Commented): boolean {
  return above !== "" || notes.length > 0;
}

export function isPlain(value: Commented): boolean {
  return value.type.layout === "inline" && !hasComments(value);
}

function allAbove({ above, notes }: Commented): string {
  return notes.length > 0 ? `${above}// ${notes.join(", ")}\n` : above;
}

/** A commented type between two texts, without a final newline. */
function place(before: string, value: Commented, after = ""): string {
  const { type, above, notes } = value;
  if (type.layout === "inline") {
    return `${above}${before}${type.text}${after}${notes.length > 0 ? ` // ${notes.join(", ")}` : ""}`;
  }
  const comments = allAbove(value);
  if (type.layout === "block") return `${comments}${before}${type.text}${after}`;
  return `${comments}${before && `${before.trimEnd()}\n`}${type.text}${after && `\n${after}`}`;
}

/** The type of a whole schema, which a closing bracket follows on its last line. */
export function placeRoot(root: Commented): string {
  const { text, layout } = root.type;
  return allAbove(root) + (layout === "list" ? `\n${text}\n` : text);
}

export function objectOf(members: [key: string, value: Commented][]): Type {
  if (members.length === 0) return inline("object");
  if (members.every(([, value]) => isPlain(value))) {
    return inline(`{ ${members.map(([key, { type }]) => `${key}: ${type.text}`).join(", ")} }`);
  }
  let text = "{\n";
  for (const [key, value] of members) text += `${place(`${key}: `, value, ",")}\n`;
  return { text: `${text}}`, layout: "block" };
}

export function arrayOf(item: Commented): Type {
  if (isPlain(item)) return inline(`${item.type.operator ? grouped(item.type).text : item.type.text}[]`);
  return { text: `Array<\n${place("", item)}\n>`, layout: "block" };
}

export function joined(operator: Operator, members: Commented[]): Type {
  const [first] = members;
  if (first && members.length === 1 && !hasComments(first)) return first.type;
  const parts = members.map((member) =>
    needsGrouping(member.type, operator) ? { ...member, type: grouped(member.type) } : member,
  );
  return parts.every(isPlain)
    ? { text: parts.map(({ type }) => type.text).join(` ${operator} `), layout: "inline", operator }
    : { text: parts.map((part) => place(` ${operator} `, part)).join("\n"), layout: "list", operator };
}

export function needsGrouping(type: Type, within: Operator): boolean {
  return type.layout === "list" || (type.operator === "|" && within === "&");
}

export function orNull(type: Type): Type {
  if (type.operator === "|" && type.layout === "list") return { ...type, text: `${type.text}\n | null` };
  return joined("|", [bare(type), bare(inline("null"))]);
}

function grouped({ text, layout }: Type): Type {
  return layout === "list" ? { text: `(\n${text}\n)`, layout: "block" } : { text: `(${text})`, layout };
}
