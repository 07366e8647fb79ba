// OpenAPI's parameter styles: https://spec.openapis.org/oas/v3.1.1#style-examples
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Serialization } from "../document/parameters.ts";

type Encode = (text: string) => string;
type Pair = [name: string, value: string];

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
  if (style === "matrix")
    return toPairs(name, value, serialization, encode)
      .map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`))
      .join("");
  const isKeyed = explode && isObject(value);
  const members = isKeyed
    ? toPairs(name, value, serialization, encode).map((pair) => pair.join("="))
    : membersOf(value, serialization).map(encode);
  return style === "label" ? `.${members.join(explode ? "." : ",")}` : members.join(delimiterOf(style, encode));
}

/** A value of a query, cookie or form. */
export function toPairs(name: string, value: unknown, serialization: Serialization, encode: Encode): Pair[] {
  const { style, explode } = serialization;
  if (value === undefined || value === null) return [];
  if (style === "deepObject") return bracketed(name, value).map(([key, member]) => [encode(key), encode(member)]);
  if (explode && isObject(value)) {
    return Object.entries(value).flatMap(([key, member]) =>
      toPairs(key, member, { style: isObject(member) ? "deepObject" : style, explode }, encode),
    );
  }
  const members = membersOf(value, serialization).map(encode);
  if (explode || members.length === 0) return members.map((member) => [encode(name), member]);
  return [[encode(name), members.join(delimiterOf(style, encode))]];
}

export function scalarText(value: unknown): string {
  if (typeof value !== "string") return stringifyJson(value) as string;
  if (value.isWellFormed()) return value;
  throw new Error("A text holds half of a character (a lone surrogate), which only JSON can carry.");
}

function membersOf(value: unknown, { style, explode, items }: Serialization): string[] {
  if (style === "json") return [stringifyJson(value) as string];
  const members = (isObject(value) ? Object.entries(value).flat() : [value].flat()).map((member) =>
    items && Array.isArray(member) ? toText("", member, items, String) : scalarText(member),
  );
  // Unlike a comma, these delimiters are escaped just as they are within a member.
  const delimiter = typeof value === "object" && !explode && DELIMITERS.get(style);
  const ambiguous = delimiter && members.find((member) => member.includes(delimiter));
  if (!ambiguous) return members;
  throw new Error(`The API would split the item ${JSON.stringify(ambiguous)} at ${JSON.stringify(delimiter)}.`);
}

function delimiterOf(style: string, encode: Encode): string {
  const delimiter = DELIMITERS.get(style);
  return delimiter ? encode(delimiter) : ",";
}

/** OpenAPI defines one level, `a[b]=1`. Deeper ones are written as Rails, PHP and qs read them. */
function bracketed(name: string, value: unknown): Pair[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== "object") return [[name, scalarText(value)]];
  return Object.entries(value).flatMap(([key, member]) => bracketed(`${name}[${key}]`, member));
}
