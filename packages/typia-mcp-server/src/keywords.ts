import { type ASTNode, type JSONSchema, parseSchema, stringifyJson, walk } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";

export type Keywords = Record<string, unknown>;

/** Spells the schemas `true` and `false` as objects. */
export function toKeywords(schema: JSONSchema): Keywords {
  if (typeof schema !== "boolean") return schema;
  return schema ? {} : { not: {} };
}

/** A copy of a schema in which `edit` has been at every subschema, parents first. */
export function editSchema(schema: JSONSchema, edit: (keywords: Keywords, node: ASTNode) => void): Keywords {
  const root = parseSchema(parseJson(stringifyJson(toKeywords(schema))));
  walk(root, (node) => node.form === "keywords" && edit(node.source as Keywords, node));
  return root.source as Keywords;
}
