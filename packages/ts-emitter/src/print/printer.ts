import { Kind } from "../model/kinds.ts";
import { ANY, NEVER, NULL, type Property, type Shape, type Type } from "../model/type.ts";
import { quote } from "../quote.ts";
import { Comment, commentAbove, printComment } from "./comment.ts";
import { isInherited, widenedIndexType } from "./index-signature.ts";

/** What a type stands in, by how tightly that binds: a looser type needs parentheses there. */
export const Within = { declaration: 0, union: 1, intersection: 2, postfix: 3 } as const;
export type Within = (typeof Within)[keyof typeof Within];

const PLAIN_KEY = /^[A-Za-z_$][\w$]*$/;

/** Prints types as TypeScript. What a type has to say goes into the comment of the declaration that holds it. */
export class Printer {
  private readonly names: ReadonlyMap<Type, string>;
  private readonly exact: boolean;
  /**
   * The indentation of the innermost `A & B` that is being printed. An `any` anywhere in `A`, or an implied index
   * signature of `A` itself, would undo what `B` says.
   */
  private operandIndent: string | undefined;

  constructor(names: ReadonlyMap<Type, string>, exact: boolean) {
    this.names = names;
    this.exact = exact;
  }

  /** `type Name = …;` under its comment. */
  printAlias(name: string, type: Type, modifier: string, comment = new Comment()): string {
    const text = this.spellOut(type, "", comment, Within.declaration);
    return `${commentAbove(comment.text(), "")}${modifier}type ${name} = ${text};`;
  }

  print(type: Type, indent: string, comment: Comment, within: Within = Within.declaration): string {
    const name = type.children.length > 0 ? this.names.get(type) : undefined;
    return name ?? this.spellOut(type, indent, comment, within);
  }

  private spellOut(type: Type, indent: string, comment: Comment, within: Within): string {
    const { shape } = type;
    switch (shape.form) {
      case "atom":
        return type === ANY && this.operandIndent !== undefined ? "unknown" : shape.text;
      case "documented":
        comment.add(shape.doc);
        return this.print(type.inner, indent, comment, within);
      case "definition":
        return this.print(type.inner, indent, comment, within);
      case "object":
        return this.printObject(shape, indent);
      case "array":
        return this.printArray(shape, indent, comment);
      case "union":
        return parenthesise(this.printUnion(type.children, indent, comment), within > Within.union);
      case "intersection":
        return parenthesise(this.printIntersection(type.children, indent, comment), within > Within.intersection);
    }
  }

  private printObject({ properties, others }: Shape & { form: "object" }, indent: string): string {
    const inner = `${indent}  `;
    const newLine = `\n${inner}`;
    let lines = "";
    for (const property of properties) lines += this.printProperty(property, inner, newLine);
    if (others === NEVER && lines) return `{${lines}\n${indent}}`;
    if (!others && indent === this.operandIndent && !this.exact) return lines ? `{${lines}\n${indent}}` : "{}";

    const comment = new Comment();
    const signature = `[key: string]: ${this.printOthers(others ?? ANY, properties, inner, comment)}`;
    const above = commentAbove(comment.text(), inner);
    const isBlock = lines || above || signature.includes("\n");
    return isBlock ? `{${lines}\n${above}${inner}${signature};\n${indent}}` : `{ ${signature} }`;
  }

  private printProperty(property: Property, indent: string, newLine: string): string {
    const { name, type, isRequired } = property;
    const comment = new Comment();
    const text = this.print(type, indent, comment);
    const said = comment.text();
    const start = said ? newLine + printComment(said, indent) + newLine : newLine;
    return start + printKey(name) + (isRequired ? ": " : "?: ") + text + (isInherited(property) ? " | Function;" : ";");
  }

  private printOthers(others: Type, properties: readonly Property[], indent: string, comment: Comment): string {
    const text = this.print(others, indent, comment);
    // An array fits an index signature of `any`, but not one of `unknown`.
    if (others.core === ANY) return this.exact ? "unknown" : "any";
    return properties.length === 0 ? text : widenedIndexType(text, others, properties, this.names);
  }

  private printArray(
    { elements, required, rest }: Shape & { form: "array" },
    indent: string,
    comment: Comment,
  ): string {
    if (rest && elements.length === 0) return `${this.print(rest, indent, comment.items, Within.postfix)}[]`;
    const printElement = (element: Type, before: string, after: string): string => {
      const own = new Comment();
      const text = this.print(element, indent, own, after ? Within.postfix : Within.declaration);
      return `${commentBefore(own, indent)}${before}${text}${after}`;
    };
    const texts = elements.map((element, index) => printElement(element, "", index < required ? "" : "?"));
    if (rest) texts.push(printElement(rest, "...", "[]"));
    return `[${texts.join(", ")}]`;
  }

  /** A member's comment moves up where no reader could take it for another member's. */
  private printUnion(members: Type[], indent: string, comment: Comment): string {
    const isNullable = members.length === 2 && members.includes(NULL);
    let seenKinds = 0;
    let sharedKinds = 0;
    for (const { kinds } of members) {
      sharedKinds |= seenKinds & kinds & ~Kind.null;
      seenKinds |= kinds;
    }
    let text = "";
    for (const member of members) {
      if (text) text += " | ";
      if (isNullable || member.shape.form === "atom") {
        text += this.print(member, indent, comment, Within.union);
        continue;
      }
      const own = new Comment();
      const printed = this.print(member, indent, own, Within.union);
      own.dropProseOf(comment);
      const movesUp = !own.fitsAnyKind && !(member.kinds & sharedKinds);
      if (movesUp) comment.absorb(own);
      text += movesUp ? printed : `${commentBefore(own, indent)}${printed}`;
    }
    return text;
  }

  private printIntersection(members: Type[], indent: string, comment: Comment): string {
    const { operandIndent } = this;
    this.operandIndent = indent;
    const texts = members.map((member) => this.print(member, indent, comment, Within.intersection));
    this.operandIndent = operandIndent;
    return texts.join(" & ");
  }
}

export function printKey(name: string): string {
  return PLAIN_KEY.test(name) ? name : quote(name);
}

function commentBefore(comment: Comment, indent: string): string {
  const text = comment.text();
  return text ? `${printComment(text, indent)} ` : "";
}

function parenthesise(text: string, isNeeded: boolean): string {
  return isNeeded ? `(${text})` : text;
}
