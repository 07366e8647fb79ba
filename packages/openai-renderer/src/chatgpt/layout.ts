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
  notes: string;
}

export const inline = (text: string): Type => ({ text, layout: "inline" });

export const ANY: Type = inline("any");

/** What ChatGPT shows for a schema that it gives up on. */
export const ANY_OBJECT = "{ [key: string]: any }";

export const bare = (type: Type): Commented => ({ type, above: "", notes: "" });

export function isPlain({ type, above, notes }: Commented): boolean {
  return type.layout === "inline" && above === "" && notes === "";
}

/** A commented type between two texts, without a final newline. */
export function place(before: string, { type, above, notes }: Commented, after = ""): string {
  if (type.layout === "inline") return `${above}${before}${type.text}${after}${notes && ` // ${notes}`}`;
  const comments = notes ? `${above}// ${notes}\n` : above;
  if (type.layout === "block") return `${comments}${before}${type.text}${after}`;
  return `${comments}${before && `${before.trimEnd()}\n`}${type.text}${after && `\n${after}`}`;
}

/** The type of a whole schema, which a closing bracket follows on its last line. */
export function placeRoot({ type, above, notes }: Commented): string {
  return `${above}${notes && `// ${notes}\n`}${type.layout === "list" ? `\n${type.text}\n` : type.text}`;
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
  if (first && members.length === 1 && !first.above && !first.notes) return first.type;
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
