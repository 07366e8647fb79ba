import { toIdentifier } from "../identifiers.ts";
import type { Type } from "../model/type.ts";
import type { AliasPlan } from "./aliases.ts";

const MAX_WORDS = 8;
const WORD = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+\p{N}*|\p{N}+/gu;

/** What a type could be called: by its author, or else after the places that use it. */
interface Hint {
  text: string;
  isAuthored: boolean;
}

/** A PascalCase name for each alias, in the plan's order. Two may be equal. */
export function suggestNames({ types, aliased }: AliasPlan, rootNames: Iterable<[Type, string]>): string[] {
  if (aliased.length === 0) return [];
  const hints = new Map<Type, Hint>();
  const offer = (type: Type, text: string, isAuthored = false): void => {
    if (type.shape.form === "atom") return;
    const known = hints.get(type);
    if (!known || isAuthored) hints.set(type, { text, isAuthored });
    else if (!known.isAuthored && known.text !== text) known.text = commonName(known.text, text);
  };
  for (const [root, name] of rootNames) offer(root, name);
  // An opaque definition can be older than its children, so it cannot wait for its turn.
  const opaque = aliased.filter((type) => type.isOpaque);
  for (const type of [...opaque, ...types.toReversed()]) {
    const { shape } = type;
    if (shape.form === "definition" && shape.name) offer(type, shape.name, true);
    const hint = hints.get(type);
    if (shape.form === "object") for (const property of shape.properties) offer(property.type, property.name);
    if (!hint) continue;
    if (shape.form === "object") {
      if (shape.others) offer(shape.others, `${hint.text} value`);
    } else if (shape.form === "array") for (const child of type.children) offer(child, singular(hint.text));
    else for (const child of type.children) offer(child, hint.text, hint.isAuthored && type.children.length === 1);
  }
  return aliased.map((type) => toIdentifier(wordsOf(hints.get(type)?.text ?? "").join("") || "Shape"));
}

/** Makes names distinct by numbering them. A reserved one gets `_`, as a tool's name does. */
export class NameRegistry {
  private readonly nextNumbers = new Map<string, number>();
  private readonly isReserved: (name: string) => boolean;

  constructor(isReserved: (name: string) => boolean) {
    this.isReserved = isReserved;
  }

  claim(wish: string): string {
    const base = this.isReserved(wish) ? `${wish}_` : wish;
    const separator = /\d$/.test(base) ? "_" : "";
    let name = base;
    let number = this.nextNumbers.get(base) ?? 2;
    while (this.nextNumbers.has(name) || this.isReserved(name)) name = `${base}${separator}${number++}`;
    this.nextNumbers.set(name, 2).set(base, number);
    return name;
  }
}

/** `Address` for `billingAddress` and `shipping_address`. Names with no ending in common give the shorter one. */
function commonName(first: string, second: string): string {
  const [a = [], b = []] = [first, second].map((name) => wordsOf(name.replace(/(?<=\D)\d$/, "")));
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  if (length > 0) return a.slice(-length).join("");
  return first.length < second.length ? first : second;
}

function singular(name: string): string {
  if (name.endsWith("ies")) return `${name.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh)es$/.test(name)) return name.slice(0, -2);
  if (/[^sui]s$/.test(name)) return name.slice(0, -1);
  return name.endsWith(" item") ? name : `${name} item`;
}

function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).slice(-MAX_WORDS).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
}
