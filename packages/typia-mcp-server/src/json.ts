import { type ASTNode, type JSONSchema, parseSchema, walk } from "@toolshape/schema-ast";

export type Keywords = Record<string, unknown>;

/**
 * A value as its receiver will read it: dates as strings, `undefined` members gone.
 * @throws for a bigint or a cycle, which a transport would otherwise fail on without answering.
 */
export function asJson(value: unknown): unknown {
  const text: string | undefined = JSON.stringify(value);
  return text === undefined ? undefined : JSON.parse(text);
}

/** The value that a text spells in JSON, or else the text. */
export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Spells the schemas `true` and `false` as objects. */
export function toKeywords(schema: JSONSchema): Keywords {
  if (typeof schema !== "boolean") return schema;
  return schema ? {} : { not: {} };
}

/** A copy of a schema in which `edit` has been at every subschema, parents first. */
export function editSchema(schema: JSONSchema, edit: (keywords: Keywords, node: ASTNode) => void): Keywords {
  const root = parseSchema(asJson(toKeywords(schema)));
  walk(root, (node) => node.form === "keywords" && edit(node.source as Keywords, node));
  return root.source as Keywords;
}

/** Whether clients can compile a `pattern`. They read it in Unicode mode, where `\_` and `[\w-.]` are errors. */
export function isPortablePattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}
