import type { ASTNode } from "@toolshape/schema-ast";
import { canonicalJson, isObject } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf } from "../schema-document.ts";
import { replacing } from "./edit.ts";

const SILENT =
  /^(title|description|default|examples?|deprecated|readOnly|writeOnly|definitions|\$(defs|comment|schema|id))$/;

/** Whether a keyword has no say in which values a schema accepts. */
export function isSilent(node: ASTNode, keyword: string): boolean {
  return SILENT.test(keyword) || node.unknownKeywords?.has(keyword) === true;
}

/**
 * A schema in which `keyword`, such as `$ref`, is replaced by the keywords of the schema that it includes.
 * Its own annotations win. The result is undefined if it has assertions of its own.
 */
export function merged(node: ASTNode, keyword: string, included: unknown): Keywords | undefined {
  if (!isObject(included)) return undefined;
  const own = keywordsOf(node);
  const heldType = included.nullable || included.$ref ? undefined : included.type;
  const isRepeat = (key: string): boolean => key === "type" && canonicalJson(own.type) === canonicalJson(heldType);
  if (!Object.keys(own).every((key) => key === keyword || isSilent(node, key) || isRepeat(key))) return undefined;
  const taken = Object.entries(included).filter(([key]) => key === keyword || !Object.hasOwn(own, key));
  return replacing(own, keyword, Object.fromEntries(taken));
}
