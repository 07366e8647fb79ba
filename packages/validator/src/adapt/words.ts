// What a description says in place of the keywords that a target refuses.

import { type ASTNode, type Reference, stringifyJson } from "@toolshape/schema-ast";
import { forEachChild, referencesOf } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf } from "../schema-document.ts";
import { cut } from "../values.ts";

/** Of one schema or keyword in a description. A list of allowed values is never cut. */
const MAX_LENGTH = 8_000;
/** Of a schema that an earlier description has spelled out. */
const REPEATED_LENGTH = 200;
const NOT_PART_OF_SHAPE = ["title", "description", "$schema", "$id", "$defs", "definitions"];

/** `minimum: 1, format: "uri"` */
export function sayKeywords(keywords: Keywords): string {
  let words = "";
  for (const keyword in keywords) {
    const value = keywords[keyword];
    words += `${words && ", "}${keyword}: ${keyword === "enum" ? stringifyJson(value) : shortJson(value)}`;
  }
  return words;
}

/**
 * Writes the schemas of one document as JSON, followed by those that they refer to. The text is empty for a schema that
 * allows anything. A definition or a long schema is spelled out once, so the texts grow no faster than the document.
 */
export function createShapeWriter(): (choices: ASTNode[][]) => string {
  const written = new Map<ASTNode, string>();
  const defined = new Set<ASTNode>();
  return (choices) => {
    const definitions = new Map<ASTNode, string>();
    const write = (schema: ASTNode): string => {
      const earlier = written.get(schema);
      if (earlier) return earlier.length > REPEATED_LENGTH ? `${cut(earlier, REPEATED_LENGTH)} (as above)` : earlier;
      const text = shortJson(ownKeywords(schema));
      written.set(schema, text);
      for (const { target, written: address } of referencesWithin(schema)) {
        if (target && !defined.has(target)) definitions.set(target, address);
        if (target) defined.add(target);
      }
      return text;
    };
    const texts = choices.map((parts) => parts.map(write).filter((text) => text !== "{}"));
    if (texts.some((parts) => parts.length === 0)) return "";
    let shape = texts.map((parts) => parts.join(" and ")).join(" or ");
    // The loop also visits the definitions that its own turns add.
    for (const [definition, address] of definitions) shape += `, where ${address} is ${write(definition)}`;
    return shape;
  };
}

function referencesWithin(schema: ASTNode, found: Reference[] = []): Reference[] {
  found.push(...referencesOf(schema));
  forEachChild(schema, (child, keyword) => {
    if (!NOT_PART_OF_SHAPE.includes(keyword)) referencesWithin(child, found);
  });
  return found;
}

function ownKeywords(node: ASTNode): unknown {
  return Object.fromEntries(Object.entries(keywordsOf(node)).filter(([key]) => !NOT_PART_OF_SHAPE.includes(key)));
}

/** A long one loses its descriptions first, and then its end. */
function shortJson(value: unknown): string {
  const whole = stringifyJson(value) ?? "";
  if (whole.length <= MAX_LENGTH) return whole;
  const isProse = (key: string, member: unknown): boolean =>
    /^(title|description)$/.test(key) && typeof member === "string";
  return cut(
    stringifyJson(value, undefined, (key, member) => (isProse(key, member) ? undefined : member)),
    MAX_LENGTH,
  );
}
