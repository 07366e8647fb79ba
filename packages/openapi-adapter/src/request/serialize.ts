// OpenAPI's parameter styles: https://spec.openapis.org/oas/v3.1.1#style-examples
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Serialization } from "../document/parameters.ts";

type Encode = (text: string) => string;
/** It has no value where the format cannot say what was given: `null`, an empty list or an empty object. */
type Pair = [name: string, value?: string];
/** Gives the pairs that have a value, and sees to it that the caller learns of the others. */
export type Sift = (pairs: Pair[]) => Required<Pair>[];

const DELIMITERS = new Map([
  ["spaceDelimited", " "],
  ["tabDelimited", "\t"],
  ["pipeDelimited", "|"],
]);

/** What `allowReserved` leaves as it is. The rest, such as `&`, `+` and `#`, would change what the URL says. */
const RESERVED_ESCAPE = /%(2F|3A|3F|40|24|2C|3B|3D|25(?=[\da-f]{2}))/gi;

export function encoderFor({ allowReserved }: Serialization): Encode {
  if (!allowReserved) return encodeURIComponent;
  return (text) => encodeURIComponent(text).replace(RESERVED_ESCAPE, decodeURIComponent);
}

/** A value of a path or header. */
export function toText(name: string, value: unknown, serialization: Serialization, encode: Encode): string {
  const { style, explode } = serialization;
  const pairs = (): Pair[] =>
    toPairs(name, value, serialization, encode).map(([key, text]) => [key, text ?? refuseGap()]);
  if (style === "matrix")
    return pairs()
      .map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`))
      .join("");
  const isKeyed = explode && isObject(value);
  const members = isKeyed ? pairs().map((pair) => pair.join("=")) : membersOf(value, serialization).map(encode);
  const prefix = style === "label" ? "." : "";
  return prefix + join(members, (explode && prefix) || delimiterOf(style, encode), value, style);
}

/** A value of a query, cookie or form. */
export function toPairs(name: string, value: unknown, serialization: Serialization, encode: Encode): Pair[] {
  const { style, explode } = serialization;
  if (value === undefined) return [];
  if (style !== "json" && isHollow(value)) return [[name]];
  if (style === "deepObject" && typeof value === "object") {
    if (Array.isArray(value) && value.includes(null)) refuseGap();
    // OpenAPI defines one level, `a[b]=1`. Deeper ones are written as Rails, PHP and qs read them.
    return Object.entries(value as object).flatMap(([key, member]) =>
      toPairs(`${name}[${key}]`, member, serialization, encode),
    );
  }
  if (explode && isObject(value)) {
    return Object.entries(value).flatMap(([key, member]) =>
      toPairs(key, member, { style: isObject(member) ? "deepObject" : style, explode }, encode),
    );
  }
  const members = membersOf(value, serialization).map(encode);
  if (explode) return members.map((member) => [encode(name), member]);
  return [[encode(name), join(members, delimiterOf(style, encode), value, style)]];
}

/** Whether it is `null` or an empty list or object, or has one at any depth. */
export function holdsEmpty(value: unknown): boolean {
  return isHollow(value) || (typeof value === "object" && Object.values(value as object).some(holdsEmpty));
}

function isHollow(value: unknown): boolean {
  return typeof value === "object" && Object.keys(value ?? {}).length === 0;
}

export function scalarText(value: unknown): string {
  if (typeof value !== "string") return stringifyJson(value) as string;
  if (value.isWellFormed()) return value;
  throw new Error("A text holds half of a character (a lone surrogate), which only JSON can carry.");
}

function membersOf(value: unknown, { style, items }: Serialization): string[] {
  if (style === "json") return [stringifyJson(value) as string];
  const given = isObject(value) ? Object.entries(value).filter(([, member]) => member !== undefined) : [value];
  return given
    .flat()
    .map((member) =>
      items && Array.isArray(member) ? toText("", member, items, String) : scalarText(member ?? refuseGap()),
    );
}

/** Only a comma in a URL is written differently within a member than between two. */
function join(members: string[], delimiter: string, value: unknown, style: string): string {
  const isList = typeof value === "object" && style !== "json";
  const ambiguous = isList && members.find((member) => member.includes(delimiter));
  if (!ambiguous) return members.join(delimiter);
  throw new Error(`The API would split the item ${JSON.stringify(ambiguous)} at ${JSON.stringify(delimiter)}.`);
}

function delimiterOf(style: string, encode: Encode): string {
  const delimiter = DELIMITERS.get(style);
  return delimiter ? encode(delimiter) : ",";
}

function refuseGap(): never {
  throw new Error("A list or an object holds null or an empty value, which only JSON can carry. Leave that out.");
}
