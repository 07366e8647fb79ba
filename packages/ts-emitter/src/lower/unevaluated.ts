import type { ASTNode } from "@toolshape/schema-ast";
import { forEachApplied } from "@toolshape/schema-ast/internal";
import { ALL_KINDS } from "../model/kinds.ts";
import { ANY, type Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";

/** The most schemas that are searched for what they evaluate. */
const MAX_APPLIED = 200;

type Keyword = "unevaluatedProperties" | "unevaluatedItems";

export function hasUnevaluated(node: ASTNode): boolean {
  return Boolean(node.unevaluatedProperties ?? node.unevaluatedItems);
}

/** The keyword's schema, where no branch can evaluate anything: it then acts as `additionalProperties` or `items`. */
export function plainUnevaluated(node: ASTNode, keyword: Keyword, lowering: Lowering): ASTNode | undefined {
  const schema = node[keyword];
  return schema && lowering.reads(node, keyword) && !node.contains && appliedSchemas(node)?.length === 1
    ? schema
    : undefined;
}

/** Applies both keywords to whatever no branch of the schema could evaluate. */
export function lowerUnevaluated(node: ASTNode, lowering: Lowering): Type[] {
  const applied = appliedSchemas(node);
  return (["unevaluatedProperties", "unevaluatedItems"] as const).flatMap((keyword) => {
    const schema = node[keyword];
    if (!schema || !lowering.reads(node, keyword) || plainUnevaluated(node, keyword, lowering)) return [];
    const mayEvaluateAnything = (other: ASTNode): unknown =>
      (other !== node && other[keyword]) ||
      (keyword === "unevaluatedItems"
        ? (other.items ?? other.additionalItems ?? other.contains)
        : (other.additionalProperties ?? other.patternProperties));
    if (!applied || applied.some(mayEvaluateAnything)) {
      lowering.warnLoose(node, keyword);
      return [];
    }
    const type = (keyword === "unevaluatedItems" ? limitItems : limitProperties)(
      applied,
      lowering.lower(schema),
      lowering,
    );
    return lowering.table.union([type, lowering.table.ofKinds(ALL_KINDS & ~type.kinds)]);
  });
}

function limitProperties(applied: ASTNode[], others: Type, { table, exact }: Lowering): Type {
  const names = new Set(applied.flatMap(({ properties }) => [...(properties?.keys() ?? [])]));
  // As an author means them, listed properties are closed already.
  if (!exact && names.size > 0 && others.kinds === 0) return ANY;
  const properties = [...names].map((name) => ({ name, type: ANY, isRequired: false }));
  return table.object(properties, others);
}

function limitItems(applied: ASTNode[], rest: Type, { table }: Lowering): Type {
  const length = Math.max(...applied.map(({ prefixItems, tupleItems }) => (tupleItems ?? prefixItems)?.length ?? 0));
  return table.array(new Array(length).fill(ANY), 0, rest);
}

/** A schema and all that apply to the very same value, unless they are too many. */
function appliedSchemas(node: ASTNode): ASTNode[] | undefined {
  const applied = new Set([node]);
  for (const schema of applied) {
    if (applied.size > MAX_APPLIED) return undefined;
    forEachApplied(schema, (other) => applied.add(other));
  }
  return [...applied];
}
